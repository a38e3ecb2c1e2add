//! Calls to a solver, whatever the problem, and what running them gives.

use std::fmt::Display;
use std::time::Duration;

use crate::check::fault::{CallError, Fault};
use crate::grid::Position;

/// The most looks that are recorded in one run.
pub(in crate::check) const MOST_LOOKS: usize = 50_000;

/// A call to a solver. `Display` writes it for the line protocol, without the final newline.
pub(in crate::check) trait Request:
    Clone + PartialEq + Display + Send + 'static
{
    type Answer: Clone + Send + 'static;

    /// Drop the solver, and make a fresh one.
    const NEW: Self;

    /// Reads what follows the `@ ` in the answer to this call.
    fn read_answer(&self, text: &str) -> Option<Self::Answer>;
}

/// Somewhere that a solver runs: a thread, or a child process.
pub(in crate::check) trait Driver<C: Request> {
    /// Makes the calls in order, up to the first error, with a time limit for each.
    fn run(&mut self, calls: &[C], limit: Duration) -> Run<C>;

    /// The same, and records the solver's looks if it can report them.
    fn run_with_looks(&mut self, calls: &[C], limit: Duration) -> Run<C> {
        self.run(calls, limit)
    }

    /// Makes the next run start afresh, and gives what the solver has printed.
    fn restart(&mut self) -> String;

    /// Ends the solver, and gives advice on bad behaviour that is no fault in its answers.
    fn finish(&mut self) -> Option<&'static str>;

    /// Whether a solver that never answers is really gone afterwards, and so may be tried again.
    fn can_kill(&self) -> bool;
}

/// An answer for each call, or for those before the error.
pub(in crate::check) struct Run<C: Request> {
    pub answers: Vec<C::Answer>,
    pub error: Option<CallError>,
    /// The fault that ended the process, which may have come after an earlier error.
    pub ended_by: Option<Fault>,
    /// For each call that was made, the rooms whose walls it read, if those were recorded.
    pub looks: Option<Vec<Vec<Position>>>,
}

impl<C: Request> Default for Run<C> {
    fn default() -> Run<C> {
        Run {
            answers: Vec::new(),
            error: None,
            ended_by: None,
            looks: None,
        }
    }
}
