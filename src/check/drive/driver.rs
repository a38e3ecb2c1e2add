//! Running calls on a solver, and what that gives.

use std::time::Duration;

use crate::check::call::{Answer, Call};
use crate::check::fault::{CallError, Fault};
use crate::grid::Position;

/// The most looks that are recorded in one run.
pub const MOST_LOOKS: usize = 50_000;

/// Somewhere that a solver runs: a thread, or a child process.
pub trait Driver {
    /// Makes the calls in order, up to the first error, with a time limit for each.
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run;

    /// The same, and records the solver's looks if it can report them.
    fn run_with_looks(&mut self, calls: &[Call], limit: Duration) -> Run {
        self.run(calls, limit)
    }

    /// Makes the next run start afresh, and gives what the solver has printed.
    fn restart(&mut self) -> String;

    /// Ends the solver, and gives advice on bad behaviour that is no fault in its answers.
    fn finish(&mut self) -> Option<&'static str> {
        None
    }

    /// Whether a solver that never answers is really gone afterwards, and so may be tried again.
    fn can_kill(&self) -> bool;
}

/// An answer for each call, or for those before the error.
#[derive(Default)]
pub struct Run {
    pub answers: Vec<Answer>,
    pub error: Option<CallError>,
    /// The fault that ended the process, which may have come after an earlier error.
    pub ended_by: Option<Fault>,
    /// For each call that was made, the rooms whose walls it read, if those were recorded.
    pub looks: Option<Vec<Vec<Position>>>,
}

impl Run {
    /// The run, after this error has ended the solver's process or thread.
    pub fn ended(mut self, error: CallError) -> Run {
        self.ended_by = Some(error.fault);
        self.error.get_or_insert(error);
        self
    }
}
