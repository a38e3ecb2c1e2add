//! What the command adds to the generator.
//!
//! `sets` makes many mazes on every core. `data` writes a maze as JSON or as a table, and `records`
//! reads our own JSON back.

pub mod data;
pub mod records;
pub mod sets;
