//! From a failure as it was first seen to one that is small and stands by itself.

use std::time::{Duration, Instant};

use super::settings::Settings;
use crate::check::call::{Call, most_rooms};
use crate::check::drive::Driver;
use crate::check::group::Group;
use crate::check::rules::{Finding, Rules};

/// Shrinking has an allowance of work, counted roughly in rooms searched, so that its result does
/// not depend on the machine. The clock only stops a solver that is very slow.
const WORK: usize = 600_000;
const WORK_FOR_A_RUN: usize = 100;
const WORK_FOR_A_PROCESS: usize = WORK / 60;
const WORK_FOR_A_RUNAWAY: usize = WORK / 2;
const LONGEST: Duration = Duration::from_secs(15);
const MOST_ROOMS_FOR_PAIRS: usize = 16;
const MOST_PAIRS: usize = 500;
/// A larger maze is easier to rebuild from its recipe than from a cut-down copy.
const MOST_ROOMS_TO_PASTE: usize = 600;

/// A failure after it was shrunk, and repeated in a fresh process.
pub struct Evidence {
    pub finding: Finding,
    pub log: String,
    /// It happened once, and not again.
    pub unconfirmed: bool,
}

pub struct Minimizer<'a> {
    pub rules: &'a dyn Rules,
    pub driver: &'a mut dyn Driver,
    pub settings: &'a Settings,
    pub judged: &'a [Group],
    /// Each try needs a fresh process, because the solver keeps state outside its objects.
    pub isolate: bool,
    /// Whether a failure is already known to be another group's, so that shrinking can stop.
    pub is_blocked: &'a dyn Fn(&Finding) -> bool,
}

impl Minimizer<'_> {
    /// `history` is what the same process had answered before, in case it remembers, and `log`
    /// what it had printed.
    pub fn minimize(mut self, first: Finding, history: &[Call], log: String) -> Evidence {
        // A runaway is slow to repeat, and how far it shrinks would depend on the machine.
        if first.fault.is_costly() || self.settings.is_out_of_time() {
            return Evidence {
                finding: first,
                log,
                unconfirmed: false,
            };
        }
        let Some(whole) = self
            .repeat(&first.calls, &first)
            .or_else(|| self.with_history(&first, history))
        else {
            return Evidence {
                finding: first,
                log: String::new(),
                unconfirmed: true,
            };
        };
        if first.fault.is_runaway() {
            return whole;
        }
        loop {
            let shrunk = self.shrink(whole.finding.clone());
            let is_useful = most_rooms(&shrunk.calls) <= MOST_ROOMS_TO_PASTE
                || shrunk.calls.len() < whole.finding.calls.len();
            if shrunk.calls == whole.finding.calls || !is_useful {
                return whole;
            }
            match self.repeat(&shrunk.calls, &shrunk) {
                Some(evidence) => return evidence,
                None if self.isolate => return whole,
                // It failed only because of what earlier tries left behind.
                None => self.isolate = true,
            }
        }
    }

    /// Puts more and more of the earlier cases in front, until the failure comes back.
    fn with_history(&mut self, first: &Finding, history: &[Call]) -> Option<Evidence> {
        self.isolate = true;
        let starts: Vec<usize> = (0..history.len())
            .filter(|&index| history[index] == Call::New)
            .collect();
        [1, 4, 16, 256, usize::MAX].into_iter().find_map(|cases| {
            let start = *starts.get(starts.len().saturating_sub(cases))?;
            self.repeat(&[&history[start..], &first.calls].concat(), first)
        })
    }

    /// Runs calls in a fresh process, to see whether they fail as `earlier` did.
    fn repeat(&mut self, calls: &[Call], earlier: &Finding) -> Option<Evidence> {
        self.driver.restart();
        let run = self.driver.run(calls, self.settings.limit);
        let log = self.driver.restart();
        let finding = Finding::of(calls, &run, self.judged)?;
        (finding.fault == earlier.fault).then_some(Evidence {
            finding,
            log,
            unconfirmed: false,
        })
    }

    /// Takes the first simpler case that fails in the same way, again and again, until none does.
    fn shrink(&mut self, mut best: Finding) -> Finding {
        let (mut work, started) = (0, Instant::now());
        while !(self.is_blocked)(&best) {
            let rules = self.rules;
            // In a small case, two changes together may keep a failure that neither keeps alone.
            let once = rules
                .simpler(&best.calls)
                .filter(|_| most_rooms(&best.calls) <= MOST_ROOMS_FOR_PAIRS);
            let twice = once
                .flat_map(|calls| rules.simpler(&calls).collect::<Vec<_>>())
                .take(MOST_PAIRS);
            let simpler = rules.simpler(&best.calls).chain(twice).find_map(|calls| {
                let is_spent =
                    work > WORK || started.elapsed() > LONGEST || self.settings.is_out_of_time();
                if is_spent {
                    Some(None)
                } else {
                    self.try_case(&calls, &best, &mut work).map(Some)
                }
            });
            match simpler.flatten() {
                Some(simpler) => best = simpler,
                None => break,
            }
        }
        best
    }

    fn try_case(&mut self, calls: &[Call], best: &Finding, work: &mut usize) -> Option<Finding> {
        if self.isolate {
            self.driver.restart();
        }
        let run = self.driver.run(calls, self.settings.short_limit(calls));
        *work += WORK_FOR_A_RUN + most_rooms(calls) + calls.len();
        *work += match run.ended_by {
            Some(fault) if fault.is_runaway() => WORK_FOR_A_RUNAWAY,
            Some(_) => WORK_FOR_A_PROCESS,
            None => usize::from(self.isolate) * WORK_FOR_A_PROCESS,
        };
        let found = Finding::of(calls, &run, self.judged)?;
        (found.fault == best.fault && found.part == best.part).then_some(found)
    }
}
