//! The problems that solvers are checked on.

pub mod contest;
mod shared;
pub mod superpower;
