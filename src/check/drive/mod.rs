//! Running calls on a solver, in this process or in a child.

mod child;
mod listen;
mod program;
mod thread;

pub(super) use child::ChildDriver;
pub use program::Program;
pub(super) use thread::ThreadDriver;

use std::time::Duration;

use super::call::{Answer, Call};
use super::fault::{Fault, Mishap};

pub(super) trait Driver {
    /// Makes the calls in order, up to the first mishap, with a time limit for each.
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run;

    /// Ends the solver's process or thread, so that the next run has a fresh one.
    fn stop(&mut self) -> Remains;

    /// Whether a solver that never answers is really gone afterwards, and so may be tried again.
    fn can_kill(&self) -> bool;
}

/// An answer for each call, or for those before the mishap.
#[derive(Default)]
pub(super) struct Run {
    pub answers: Vec<Answer>,
    pub mishap: Option<Mishap>,
    /// The fault that ended the process, which may have come after an earlier mishap.
    pub ended_by: Option<Fault>,
}

/// What a process leaves behind.
#[derive(Default)]
pub(super) struct Remains {
    /// What it printed beside its answers, shortened and safe to show.
    pub log: String,
    /// Bad manners that are no fault of the solver's answers.
    pub advice: Option<&'static str>,
}
