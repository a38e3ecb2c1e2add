//! What the command adds to the generator: sets of mazes, and a maze as data.

pub mod data;
pub mod records;
pub mod sets;
