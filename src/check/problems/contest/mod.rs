//! What the two contest problems share: one call, which gives a grid and a budget and gets a length.

mod cases;
mod grid;
mod hints;
mod rules;
mod simpler;

pub use rules::ContestRules;
