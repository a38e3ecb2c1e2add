//! From a failure as it was first seen to one that is small, and that fails in a fresh process.

use super::blame::{KnownFailure, in_the_way};
use super::runner::FailedCase;
use crate::check::drive::{Prober, WORK_FOR_A_PROCESS};
use crate::check::hints::Evidence;
use crate::check::problems::{Rules, Skill};
use crate::check::report::Tasks;
use crate::judge::call::{most_rooms, tasks};
use crate::judge::{Call, Finding};

/// In a small case, two changes together may keep a failure that neither keeps alone. There are very
/// many such pairs, so they are tried only up to this size, and only so many of them.
const MOST_ROOMS_FOR_PAIRS: usize = 16;
const MOST_PAIRS: usize = 500;
/// A larger maze is easier to rebuild from its recipe than from a cut-down copy.
const MOST_ROOMS_TO_PASTE: usize = 600;
/// How many earlier cases to put in front of a failure that does not come back alone. The last is all.
const HISTORY_LENGTHS: [usize; 5] = [1, 4, 16, 256, usize::MAX];

/// Shrinks one failure of one skill.
pub struct Minimizer<'a, 'b> {
    pub rules: &'a dyn Rules,
    pub prober: &'a mut Prober<'b>,
    pub skill: &'a Skill,
    /// Shrinking can stop once one of these is in the way of the failure.
    pub known: &'a [KnownFailure],
    /// Tasks in which an earlier slip would show. A case must not shrink into those.
    pub excluded: &'a [Tasks],
}

impl Minimizer<'_, '_> {
    /// The smallest case that is worth showing. `log` is what the solver printed when it first failed.
    pub fn minimize(mut self, failed: &FailedCase, log: String) -> Evidence {
        let first = &failed.finding;
        // A hang is slow to repeat, and how far it shrinks would depend on the machine.
        if first.fault.is_costly() || self.prober.settings.is_out_of_time() {
            return Evidence {
                finding: first.clone(),
                log,
                unconfirmed: false,
            };
        }

        let repeated = self
            .repeat(&first.calls, first)
            .or_else(|| self.repeat_with_history(failed));
        match repeated {
            None => Evidence {
                finding: first.clone(),
                log: String::new(),
                unconfirmed: true,
            },
            // The size at which a stack overflows depends on the machine too.
            Some(whole) if first.fault.is_runaway() => whole,
            Some(whole) => self.shrink_and_confirm(whole),
        }
    }

    /// A smaller case that fails in a fresh process too, or else the `whole` one.
    fn shrink_and_confirm(&mut self, whole: Evidence) -> Evidence {
        loop {
            let shrunk = self.shrink(whole.finding.clone());
            let is_useful = most_rooms(&shrunk.calls) <= MOST_ROOMS_TO_PASTE
                || shrunk.calls.len() < whole.finding.calls.len();
            if shrunk.calls == whole.finding.calls || !is_useful {
                return whole;
            }

            match self.repeat(&shrunk.calls, &shrunk) {
                Some(evidence) => return evidence,
                None if self.prober.isolate => return whole,
                // It failed only because of what earlier tries left behind. So the shrinking starts
                // again, with a fresh process for each try.
                None => self.prober.isolate = true,
            }
        }
    }

    /// Puts more and more of the earlier cases in front, until the failure comes back. That finds a
    /// solver which keeps something in a static or global variable.
    fn repeat_with_history(&mut self, failed: &FailedCase) -> Option<Evidence> {
        let FailedCase { finding, history } = failed;
        self.prober.isolate = true;
        let case_starts: Vec<usize> = (0..history.len())
            .filter(|&index| history[index] == Call::New)
            .collect();

        for cases in HISTORY_LENGTHS {
            let start = *case_starts.get(case_starts.len().saturating_sub(cases))?;
            let calls = [&history[start..], &finding.calls].concat();
            if let Some(evidence) = self.repeat(&calls, finding) {
                return Some(evidence);
            }
        }
        None
    }

    /// Runs calls in a fresh process. It gives `None` unless they fail as `earlier` did.
    fn repeat(&mut self, calls: &[Call], earlier: &Finding) -> Option<Evidence> {
        let driver = &mut self.prober.driver;
        driver.restart();
        let run = driver.run(calls, self.prober.settings.limit);
        let log = driver.restart();

        let finding = Finding::of(calls, &run, self.skill.judged)?;
        if finding.fault != earlier.fault {
            return None;
        }
        Some(Evidence {
            finding,
            log,
            unconfirmed: false,
        })
    }

    /// Takes the first simpler case that fails in the same way, again and again, until none does.
    fn shrink(&mut self, mut best: Finding) -> Finding {
        self.prober.renew();
        while in_the_way(self.known, self.skill.group, &best).is_none() {
            match self.simpler_failure(&best) {
                Some(simpler) => best = simpler,
                None => break,
            }
        }
        best
    }

    /// The first simpler case that fails as `best` does. It is `None` too once the allowance is spent.
    fn simpler_failure(&mut self, best: &Finding) -> Option<Finding> {
        for calls in candidates(self.rules, &best.calls) {
            if self.is_excluded(&calls) {
                continue;
            }

            let run = self.prober.run(&calls)?;
            if self.prober.isolate {
                self.prober.work += WORK_FOR_A_PROCESS;
            }

            let Some(found) = Finding::of(&calls, &run, self.skill.judged) else {
                continue;
            };
            if found.fault == best.fault && found.aspect == best.aspect {
                return Some(found);
            }
        }
        None
    }

    /// Whether an earlier slip would show in some search of a case.
    fn is_excluded(&self, calls: &[Call]) -> bool {
        tasks(calls).any(|task| self.excluded.iter().any(|tasks| tasks.contains(&task)))
    }
}

/// The cases that are one change simpler, and then some that are two changes simpler.
fn candidates<'a>(rules: &'a dyn Rules, calls: &'a [Call]) -> impl Iterator<Item = Vec<Call>> {
    let pairs = if most_rooms(calls) <= MOST_ROOMS_FOR_PAIRS {
        MOST_PAIRS
    } else {
        0
    };
    let twice = rules
        .simpler(calls)
        .flat_map(|once| rules.simpler(&once).collect::<Vec<_>>());
    rules.simpler(calls).chain(twice.take(pairs))
}
