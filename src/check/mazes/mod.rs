//! The mazes that cases and experiments are made of, and what a search of one involves.

pub mod cells;
pub mod features;
pub mod thin;
