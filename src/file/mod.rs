//! Maze files: what one holds, and how it is read, converted and written.

mod convert;
mod doors;
mod ends;
mod format;
mod maze_file;
mod notes;
mod read;
pub(crate) mod write;

pub(crate) use ends::{Overrides, Puzzle};
pub use format::Format;
pub use maze_file::MazeFile;
pub use read::{MAX_INPUT_BYTES, Reader};
