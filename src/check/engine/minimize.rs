//! From a failure as it was first seen to one that is small and stands by itself.

use std::time::Duration;

use super::shrink::{Shrinker, TINY_ROOMS};
use crate::check::drive::Driver;
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::rules::{Case, Evidence, Finding, Rules};

/// The largest maze on which a runaway may still be an endless loop, and worth shrinking.
const RUNAWAY_ROOMS: usize = 25;
/// The largest maze that a test can spell out.
const PASTED_ROOMS: usize = 600;

pub(super) struct Minimizer<'a, R: Rules> {
    pub rules: &'a R,
    pub driver: &'a mut dyn Driver<R::Call>,
    pub judged: &'a [Group],
    pub limit: Duration,
    /// The cases that ran just before, in case the process remembers them.
    pub earlier: &'a [Case<R::Call>],
}

impl<R: Rules> Minimizer<'_, R> {
    pub fn investigate(mut self, first: Finding<R::Call>) -> Evidence<R::Call> {
        let runaway = first.fault.is_runaway();
        let large = self.rules.rooms(&first.calls) > RUNAWAY_ROOMS;
        let slow_to_repeat = match first.fault {
            Fault::NotListening => true,
            Fault::Timeout | Fault::Flood => large || !self.driver.can_kill(),
            _ => false,
        };
        if slow_to_repeat {
            return Evidence { finding: first, log: self.driver.restart(), unconfirmed: false };
        }

        let Some(alone) = self.confirm(&first) else {
            return self.with_history(first);
        };
        if runaway && large {
            return alone;
        }
        for isolate in [false, true] {
            let shrunk = self.shrink(&first, isolate);
            // How far a runaway shrinks depends on the machine, unless it gets really small. And a
            // large maze is easier to rebuild from its recipe than from a cut-down copy.
            let largest = if runaway { TINY_ROOMS } else { PASTED_ROOMS };
            if shrunk.calls == first.calls || self.rules.rooms(&shrunk.calls) > largest {
                break;
            }
            if let Some(evidence) = self.confirm(&shrunk) {
                return evidence;
            }
        }
        // For a timeout, the first finding names the full limit.
        if first.fault == Fault::Timeout { Evidence { finding: first, ..alone } } else { alone }
    }

    /// Puts ever more of the earlier cases in front, until the failure comes back.
    fn with_history(&mut self, first: Finding<R::Call>) -> Evidence<R::Call> {
        for count in [1, 4, 16, 256, usize::MAX] {
            let earlier = &self.earlier[self.earlier.len().saturating_sub(count)..];
            let calls =
                earlier.iter().flat_map(|case| &case.calls).chain(&first.calls).cloned().collect();
            if let Some(long) = self.confirm(&Finding { calls, ..first.clone() }) {
                let shrunk = self.shrink(&long.finding, true);
                return self.confirm(&shrunk).unwrap_or(long);
            }
        }
        Evidence { finding: first, log: String::new(), unconfirmed: true }
    }

    fn shrink(&mut self, finding: &Finding<R::Call>, isolate: bool) -> Finding<R::Call> {
        let limit = if finding.fault.is_runaway() {
            shortened(self.limit, 40)
        } else {
            shortened(self.limit, 5)
        };
        Shrinker { rules: self.rules, driver: self.driver, judged: self.judged, limit, isolate }
            .shrink(finding.clone())
    }

    /// Repeats a failure in a fresh process.
    fn confirm(&mut self, finding: &Finding<R::Call>) -> Option<Evidence<R::Call>> {
        let limit =
            if finding.fault == Fault::Timeout { shortened(self.limit, 10) } else { self.limit };
        self.driver.restart();
        let run = self.driver.run(&finding.calls, limit);
        let log = self.driver.restart();
        match Finding::of(self.rules, &finding.calls, run, self.judged) {
            Ok(again) if again.fault.is_like(finding.fault) => {
                Some(Evidence { finding: again, log, unconfirmed: false })
            }
            _ => None,
        }
    }
}

/// A part of the time limit, for when a hang is already known. A tiny maze takes far less still.
pub(super) fn shortened(limit: Duration, parts: u32) -> Duration {
    (limit / parts).max(Duration::from_millis(200)).min(limit)
}
