//! Why a command could not do its job.

use std::fmt;
use std::path::Path;

use crate::MazeError;
use crate::text::shown;

pub type Result<T, E = CommandError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct CommandError(pub String);

impl CommandError {
    /// Something wrong with a file or folder.
    pub fn at(path: &Path, problem: impl fmt::Display) -> CommandError {
        CommandError(format!("{}: {problem}", shown(path)))
    }
}

impl From<MazeError> for CommandError {
    fn from(error: MazeError) -> CommandError {
        CommandError(error.to_string())
    }
}

/// Names the file in an error.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: fmt::Display> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| CommandError::at(path, error))
    }
}
