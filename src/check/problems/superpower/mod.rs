//! The assignment: lengths, flags and counts in mazes of thin walls.

mod cases;
mod rules;
mod simpler;

pub use rules::Superpower;
