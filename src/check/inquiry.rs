//! From a failure as it was first seen to one that is small and stands by itself.

use std::time::Duration;

use super::call::{Call, Case, most_rooms, reuses};
use super::drive::Driver;
use super::fault::Fault;
use super::group::Group;
use super::judge::{Finding, Verdict, judge};
use super::shrink::{Shrinker, TINY_ROOMS};

/// A failure that needs more rooms than this is a matter of scale.
pub(super) const SMALL_ROOMS: usize = 64;
/// The largest maze on which a runaway may still be an endless loop, and worth shrinking.
const RUNAWAY_ROOMS: usize = 25;
/// The largest maze that a test can spell out.
const PASTED_ROOMS: usize = 600;

pub(super) struct Evidence {
    pub finding: Finding,
    pub log: String,
    /// It happened only once, and not again in a fresh process.
    pub unconfirmed: bool,
}

impl Evidence {
    /// Whether it depends on what the process did before its solver was made.
    pub fn outlives_solver(&self) -> bool {
        self.unconfirmed || self.finding.calls[1..].contains(&Call::New)
    }

    /// The group that the fault belongs to, wherever it was found.
    pub fn owner(&self) -> Group {
        let Finding { calls, fault, part, .. } = &self.finding;
        if self.unconfirmed || reuses(calls) {
            Group::Reuse
        } else if most_rooms(calls) > if fault.is_runaway() { TINY_ROOMS } else { SMALL_ROOMS } {
            Group::Scale
        } else {
            *part
        }
    }
}

pub(super) struct Inquiry<'a> {
    pub driver: &'a mut dyn Driver,
    pub judged: &'a [Group],
    pub limit: Duration,
    /// The cases that ran just before, in case the process remembers them.
    pub earlier: &'a [Case],
}

impl Inquiry<'_> {
    pub fn investigate(mut self, first: Finding) -> Evidence {
        let runaway = first.fault.is_runaway();
        let large = most_rooms(&first.calls) > RUNAWAY_ROOMS;
        let slow_to_repeat = match first.fault {
            Fault::NotListening => true,
            Fault::Timeout | Fault::Flood => large || !self.driver.can_kill(),
            _ => false,
        };
        if slow_to_repeat {
            return Evidence { finding: first, log: self.driver.stop().log, unconfirmed: false };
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
            if shrunk.calls == first.calls || most_rooms(&shrunk.calls) > largest {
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
    fn with_history(&mut self, first: Finding) -> Evidence {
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

    fn shrink(&mut self, finding: &Finding, isolate: bool) -> Finding {
        let limit = if finding.fault.is_runaway() {
            shortened(self.limit, 40)
        } else {
            shortened(self.limit, 5)
        };
        let shrinker = Shrinker::new(self.driver, self.judged, limit, finding.clone());
        if isolate { shrinker.isolating().shrink() } else { shrinker.shrink() }
    }

    /// Repeats a failure in a fresh process.
    fn confirm(&mut self, finding: &Finding) -> Option<Evidence> {
        let limit =
            if finding.fault == Fault::Timeout { shortened(self.limit, 10) } else { self.limit };
        self.driver.stop();
        let run = self.driver.run(&finding.calls, limit);
        let log = self.driver.stop().log;
        match judge(&finding.calls, run, self.judged) {
            Verdict::Wrong(again) if again.fault.is_like(finding.fault) => {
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
