//! Why a command could not do its job.

use std::any::Any;
use std::fmt;
use std::path::Path;

use crate::MazeError;
use crate::text::{Message, shown};

/// The result of a step of a command.
pub type Result<T, E = CommandError> = std::result::Result<T, E>;

/// A message for the user. Nothing handles these errors, so they need no kinds: the command prints
/// the message, and exits with 2.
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
        // The library's own `Display` would name methods, but this user needs flags.
        CommandError(error.worded(Message::with_flags))
    }
}

/// Names the file in an error.
pub trait At<T> {
    /// Puts the path in front of the error, if there is one.
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: fmt::Display + 'static> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        // A `MazeError` must be worded with flags, as above. Rust allows no separate `impl` for
        // it beside this general one, so its type is tested here.
        self.map_err(|error| match <dyn Any>::downcast_ref::<MazeError>(&error) {
            Some(ours) => CommandError::at(path, CommandError::from(ours.clone())),
            None => CommandError::at(path, error),
        })
    }
}
