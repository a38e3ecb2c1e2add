//! Running calls on a solver, wherever it is.

use std::time::Duration;

use crate::judge::{Call, Run};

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
