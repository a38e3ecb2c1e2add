//! The problems that solvers are checked on.

pub mod bomb_man;
pub mod contest;
pub mod obstacles;
mod shared;
pub mod superpower;
