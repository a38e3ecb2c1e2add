//! The engine's settings, and how long it waits for an answer.

use std::time::{Duration, Instant};

use crate::check::rules::SolverName;

pub(in crate::check) struct Settings {
    /// For one call.
    pub limit: Duration,
    /// For the whole check.
    pub deadline: Option<Instant>,
    pub solver: SolverName,
    pub record_looks: bool,
}

impl Settings {
    pub(super) fn is_out_of_time(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// A part of the limit, but never so little that a busy machine would often miss it.
    pub(super) fn shortened(&self, parts: u32) -> Duration {
        (self.limit / parts)
            .max(Duration::from_millis(200))
            .min(self.limit)
    }

    /// The limits for a case's first try, and for its second if the first was late.
    ///
    /// A right answer on a small maze takes far less than a millisecond. So the first try need not
    /// wait long, and once a solver is known to hang, neither need the second.
    pub(super) fn limits(&self, is_small: bool, has_hung: bool) -> [Duration; 2] {
        match (is_small, has_hung) {
            (false, _) => [self.limit, self.limit],
            (true, false) => [self.shortened(20), self.limit],
            (true, true) => [self.shortened(40), self.shortened(20)],
        }
    }
}
