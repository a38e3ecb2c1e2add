//! Reading a maze, in five steps.
//!
//! 1. [`decode`] turns bytes into text.
//! 2. [`clean`] finds the maze's rows among titles, headers and code.
//! 3. [`layout`] tells how the rows are laid out, and calls the parser for that.
//! 4. If the parser meets symbols that the [`legend`] lacks, [`guess`] suggests other legends, and
//!    [`attempt`] takes one if only one fits.
//! 5. If that fails too, [`advice`] tries other settings, and offers those that work.
//!
//! The parsers never guess. Every step works on slices of the one text, so a slice is all that an
//! error needs to say where.

mod advice;
mod alphabet;
mod attempt;
mod boxes;
mod cells;
mod clean;
mod decode;
mod diagnostic;
mod fields;
mod grid;
mod guess;
mod items;
mod lattice_fit;
mod layout;
mod legend;
mod line_kind;
mod lines;
mod literal;
mod markers;
mod metadata;
mod reader;
mod rooms;
mod rows;
mod symbols;
mod thin;
mod tiles;
mod underscores;
mod unsupported;

pub(crate) use decode::decode_text;
pub use reader::{MAX_INPUT_BYTES, Reader};
