//! What `check` and `grade` share.
//!
//! A [`plan::Plan`] holds the user's choices: what to check, how to build it, and what it is worth.
//! [`one_solver`] follows a plan for `check`, from one solver's folder to its marks and its files.

pub mod one_solver;
pub mod plan;
