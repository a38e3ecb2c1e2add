//! Why a command could not do its job.

use std::any::Any;
use std::fmt;
use std::path::Path;

use crate::MazeError;
use crate::text::{Message, shown};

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
        CommandError(error.worded(Message::with_flags))
    }
}

/// Names the file in an error.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: fmt::Display + 'static> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        // The library's own `Display` would name methods where the user needs flags.
        self.map_err(|error| match <dyn Any>::downcast_ref::<MazeError>(&error) {
            Some(ours) => CommandError::at(path, CommandError::from(ours.clone())),
            None => CommandError::at(path, error),
        })
    }
}
