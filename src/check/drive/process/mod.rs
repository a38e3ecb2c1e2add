//! Starting other programs: solvers and compilers.

mod group;
mod launch;
mod observe;
mod stopwatch;

pub(crate) use group::ProcessGroup;
pub(crate) use launch::{Launch, Restriction};
pub(crate) use observe::Process;
pub(crate) use stopwatch::Stopwatch;
