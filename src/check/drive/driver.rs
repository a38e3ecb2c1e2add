//! Running calls on a solver, wherever it is.

use std::time::Duration;

use crate::judge::{Call, Run};

/// Somewhere that a solver runs: a thread, or a child process.
pub trait Driver {
    /// Makes the calls in order, up to the first error, with a time limit for each.
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run;

    /// The same, and records the solver's looks if it can report them. A *look* is one reading of a
    /// room's walls.
    fn run_with_looks(&mut self, calls: &[Call], limit: Duration) -> Run {
        self.run(calls, limit)
    }

    /// Gives the next run a solver that remembers nothing, and returns what the old one has printed.
    fn restart(&mut self) -> String;

    /// Ends the solver. It returns advice if the solver behaved badly in a way that fails no skill, such
    /// as leaving a process running.
    fn finish(&mut self) -> Option<&'static str> {
        None
    }

    /// Whether a solver that hangs can be stopped. If not, it keeps a core busy for ever, so the checker
    /// must not risk a second hang.
    fn can_kill(&self) -> bool;
}
