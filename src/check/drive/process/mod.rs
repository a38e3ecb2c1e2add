//! Starting other programs: solvers and compilers.

mod group;
mod launch;

pub(crate) use group::{ProcessGroup, Started};
pub(crate) use launch::{Launch, Restriction, find_program};
