//! Why a command could not do its job.

use std::path::Path;
use std::{fmt, io};

use crate::MazeError;

use crate::text::visible;

pub type Result<T> = std::result::Result<T, CommandError>;

#[derive(Clone, Debug)]
pub struct CommandError(pub String);

impl CommandError {
    /// Something wrong with a file or folder.
    pub fn at(path: &Path, problem: impl fmt::Display) -> CommandError {
        CommandError(format!("{}: {problem}", shown(path)))
    }
}

impl fmt::Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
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

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| CommandError::at(path, error))
    }
}

impl<T> At<T> for std::result::Result<T, MazeError> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| CommandError::at(path, error))
    }
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    visible(&path.to_string_lossy())
}
