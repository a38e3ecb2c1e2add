//! The ways to make a failing search smaller, so that a person can trace it by hand.
//!
//! A [`Cut`] takes rows or columns out of a maze, and an [`Edit`] changes one wall, one end or the
//! budget. The checker and the strategies for property tests both shrink with these. Each of them
//! decides for itself in which order to try them, and which results it may ask a solver.

mod cut;
mod edit;
mod numbers;

pub use cut::Cut;
pub use edit::Edit;
pub use numbers::{lower, ranges};
