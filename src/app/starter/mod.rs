//! Starters: the files of a solver for someone to fill in. Their text is in `template/`.

mod assignment;
mod contest;
mod folder;
mod framework;
mod library;

pub use assignment::{java, python, rust};
pub use contest::{contest, parameters};
pub use folder::{Starter, write};
pub use framework::{JAVA_FRAMEWORK, PYTHON_MAZE};
pub use library::LIBRARY_FOLDER;
