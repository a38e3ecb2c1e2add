//! Starting other programs: solvers and compilers.

mod group;
mod launch;
mod stopwatch;

pub(crate) use group::ProcessGroup;
pub(crate) use launch::{Launch, Restriction};
pub(crate) use stopwatch::Stopwatch;
