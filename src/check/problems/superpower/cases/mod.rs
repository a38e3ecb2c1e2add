//! The skills of each group, with their cases.

mod controls;
pub mod large;
pub mod pool;
pub mod reuse;
pub mod rubric;
pub mod small;
