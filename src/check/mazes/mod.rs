//! The mazes that cases and experiments are made of, what a search of one involves, and the
//! searches that get some of them wrong.

pub mod cells;
pub mod features;
pub mod symmetry;
pub mod thin;
pub mod wrong_search;
