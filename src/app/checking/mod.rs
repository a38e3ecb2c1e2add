//! What `check` and `grade` share: the plan of a check, and one solver from its folder to its marks.

pub mod one_solver;
pub mod plan;
