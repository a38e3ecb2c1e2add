//! The skills of each group, with their points and their cases.
//!
//! The points of each part add up to 100. `docs/grading.md` shows them in one table.

mod controls;
pub mod large;
pub mod pool;
pub mod reuse;
pub mod small;
