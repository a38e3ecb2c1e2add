//! The assignment: lengths, flags and counts in mazes of thin walls.
//!
//! [`cases`] makes the skills, and [`simpler`] shrinks a case that fails. [`rules`] offers both to the
//! engine.

mod cases;
mod rules;
mod simpler;

pub use rules::Superpower;
