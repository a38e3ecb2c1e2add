//! Reading a maze, as one line of steps. [`steps`] runs them.
//!
//! | Step | Does |
//! |---|---|
//! | [`split`] | Splits a line into cells |
//! | [`block`] | Finds the lines that are the maze. The others go to [`labels`]. |
//! | [`layout`] | Turns those lines into rows of [`symbols`] |
//! | [`roles`] | Says which symbols are the wall, the floor and the ends |
//! | [`build`] | Makes the walls, the ends and the budget |
//!
//! What `powermaze solve` prints needs no search for the block or the layout, so [`solved`] reads it.
//!
//! No step goes back. One that cannot go on names settings that might help, and the error offers those
//! that do. Every step works on slices of the one text, so a slice is all that an error needs to say
//! where.

mod block;
mod build;
mod diagnostic;
mod labels;
mod layout;
mod reader;
mod roles;
mod settings;
mod solved;
mod split;
mod steps;
mod symbols;

pub use reader::{MAX_INPUT_BYTES, Reader};
