//! Starting other programs: solvers and compilers.
//!
//! A [`Launch`] says how to start a program, and with which limits. Starting it gives a
//! [`ProcessGroup`], which can kill the program and all that it started. [`Process`] reads what a
//! program is using, and [`Stopwatch`] turns that into the time that a call has taken.

mod group;
mod launch;
mod observe;
mod stopwatch;

pub(crate) use group::ProcessGroup;
pub(crate) use launch::{Launch, Restriction};
pub(crate) use observe::Process;
pub(crate) use stopwatch::Stopwatch;
