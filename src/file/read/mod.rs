//! Reading a maze, in one pass of five stages.
//!
//! | Stage | Takes | Gives |
//! |---|---|---|
//! | 1. [`decode`] | Bytes | Text |
//! | 2. [`block`] | Text | The `Block` of lines that is the maze, and the text around it |
//! | 3. [`symbols`] | A `Block` | Rows of `Symbols` |
//! | 4. [`legend`] | `Symbols` | The role of each, from the settings or one of the [`conventions`] |
//! | 5. [`build`] | Both, and the [`labels`] around the maze | Walls, ends and budget |
//!
//! No stage guesses, and none goes back. One that cannot go on names settings that might help, and
//! [`stages`] offers those that do. Every stage works on slices of the one text, so a slice is all
//! that an error needs to say where.

mod block;
mod build;
mod conventions;
mod decode;
mod diagnostic;
mod drawing;
mod labels;
mod legend;
mod literal;
mod offers;
mod reader;
mod rooms;
mod settings;
mod stages;
mod symbols;

pub(crate) use decode::decode_text;
pub use reader::{MAX_INPUT_BYTES, Reader};
