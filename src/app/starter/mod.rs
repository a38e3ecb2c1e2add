//! Starters: the files of a solver for someone to fill in. Their text is in `template/`.

mod assignment;
mod contest;
mod folder;
mod library;

pub use assignment::{PYTHON_MAZE, assignment, java_framework};
pub use contest::{contest, parameters};
pub use folder::Starter;
