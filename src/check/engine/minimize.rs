//! From a failure as it was first seen to one that is small and stands by itself.

use super::blame::{Sighting, in_the_way};
use crate::check::drive::{Prober, WORK_FOR_A_PROCESS};
use crate::check::hints::Evidence;
use crate::check::problems::{Rules, Skill};
use crate::check::report::Tasks;
use crate::judge::call::{most_rooms, searches};
use crate::judge::{Call, Finding};

const MOST_ROOMS_FOR_PAIRS: usize = 16;
const MOST_PAIRS: usize = 500;
/// A larger maze is easier to rebuild from its recipe than from a cut-down copy.
const MOST_ROOMS_TO_PASTE: usize = 600;

pub struct Minimizer<'a, 'b> {
    pub rules: &'a dyn Rules,
    pub prober: &'a mut Prober<'b>,
    pub skill: &'a Skill,
    /// Shrinking can stop once a failure is known to be one of these.
    pub earlier: &'a [Sighting],
    /// Tasks in which an earlier slip would show. A case must not shrink into those.
    pub spoilt: &'a [Tasks],
}

impl Minimizer<'_, '_> {
    /// `history` is what the same process had answered before, in case it remembers, and `log`
    /// what it had printed.
    pub fn minimize(mut self, first: Finding, history: &[Call], log: String) -> Evidence {
        // A runaway is slow to repeat, and how far it shrinks would depend on the machine.
        if first.fault.is_costly() || self.prober.settings.is_out_of_time() {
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
                None if self.prober.isolate => return whole,
                // It failed only because of what earlier tries left behind.
                None => self.prober.isolate = true,
            }
        }
    }

    /// Puts more and more of the earlier cases in front, until the failure comes back.
    fn with_history(&mut self, first: &Finding, history: &[Call]) -> Option<Evidence> {
        self.prober.isolate = true;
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
        let driver = &mut self.prober.driver;
        driver.restart();
        let run = driver.run(calls, self.prober.settings.limit);
        let log = driver.restart();
        let finding = Finding::of(calls, &run, self.skill.judged)?;
        (finding.fault == earlier.fault).then_some(Evidence {
            finding,
            log,
            unconfirmed: false,
        })
    }

    /// Takes the first simpler case that fails in the same way, again and again, until none does.
    fn shrink(&mut self, mut best: Finding) -> Finding {
        self.prober.renew();
        while in_the_way(self.earlier, self.skill.group, &best).is_none() {
            match self.simpler(&best) {
                Some(simpler) => best = simpler,
                None => break,
            }
        }
        best
    }

    fn simpler(&mut self, best: &Finding) -> Option<Finding> {
        let rules = self.rules;
        // In a small case, two changes together may keep a failure that neither keeps alone.
        let once = rules
            .simpler(&best.calls)
            .take_while(|_| most_rooms(&best.calls) <= MOST_ROOMS_FOR_PAIRS);
        let twice = once.flat_map(|calls| rules.simpler(&calls).collect::<Vec<_>>());
        for calls in rules.simpler(&best.calls).chain(twice.take(MOST_PAIRS)) {
            if searches(&calls)
                .any(|(.., task)| self.spoilt.iter().any(|tasks| tasks.contains(&task)))
            {
                continue;
            }
            let found = Finding::of(&calls, &self.prober.run(&calls)?, self.skill.judged);
            self.prober.work += usize::from(self.prober.isolate) * WORK_FOR_A_PROCESS;
            if found
                .as_ref()
                .is_some_and(|found| found.fault == best.fault && found.aspect == best.aspect)
            {
                return found;
            }
        }
        None
    }
}
