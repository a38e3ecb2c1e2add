//! What the contest problems share: one call, which gives a grid and a budget and gets a length.
//!
//! [`pool`] makes the small tasks, [`cases`] makes the skills, and [`simpler`] shrinks a case that
//! fails. [`rules`] offers all of that to the engine.

mod cases;
mod pool;
mod rules;
mod simpler;

pub use rules::ContestRules;
