//! The skills of each group, with their points and their cases.
//!
//! [`small`] shares out the tasks of the [`pool`] among `plain`, `power`, `flags` and `reachable`.
//! [`reuse`] and [`large`] make the other two groups. Every skill starts with some [`controls`].
//!
//! The points of each part add up to 100. `docs/grading.md` shows them in one table.

mod controls;
pub mod large;
pub mod pool;
pub mod reuse;
pub mod small;
