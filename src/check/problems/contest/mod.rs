//! What the contest problems share: one call, which gives a grid and a budget and gets a length.

mod cases;
mod rules;
mod simpler;

pub use rules::ContestRules;
