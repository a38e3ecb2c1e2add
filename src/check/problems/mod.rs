//! The problems that solvers are checked on.

pub mod superpower;
