//! The mazes that cases and experiments are made of.
//!
//! [`thin`] builds mazes for the assignment, and [`cells`] builds grids for the contest problems.
//! [`symmetry`] turns one task every way round. [`features`] says what a task involves, and
//! [`wrong_search`] says what a solver with a common bug answers for it.

pub mod cells;
pub mod features;
pub mod symmetry;
pub mod thin;
pub mod wrong_search;
