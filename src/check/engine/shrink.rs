//! Making a failure as small as it will go.

use std::time::{Duration, Instant};

use crate::check::drive::Driver;
use crate::check::group::Group;
use crate::check::rules::{Finding, Rules};

/// A maze that anyone can trace by hand.
pub(super) const TINY_ROOMS: usize = 8;

/// The allowance is counted in work, roughly rooms searched, so that the result does not depend on
/// the machine. The clock only stops a solver that is very slow.
const WORK: usize = 1_500_000;
const WORK_FOR_A_RUN: usize = 100;
const WORK_FOR_A_PROCESS: usize = WORK / 100;
const WORK_FOR_A_RUNAWAY: usize = WORK / 12;
const LONGEST: Duration = Duration::from_secs(15);

pub struct Shrinker<'a, R: Rules> {
    pub rules: &'a R,
    pub driver: &'a mut dyn Driver<R::Call>,
    pub judged: &'a [Group],
    pub limit: Duration,
    /// Start a process for each attempt, because the solver keeps state outside its objects.
    pub isolate: bool,
}

impl<R: Rules> Shrinker<'_, R> {
    /// Takes the first simpler case that fails in the same way, again and again, until none does.
    pub fn shrink(self, mut best: Finding<R::Call>) -> Finding<R::Call> {
        let (mut work, started) = (0, Instant::now());
        loop {
            let mut simpler = None;
            for calls in self.rules.simpler(&best.calls) {
                if work > WORK || started.elapsed() > LONGEST {
                    break;
                }
                if self.isolate {
                    self.driver.restart();
                }
                let run = self.driver.run(&calls, self.limit);
                work += WORK_FOR_A_RUN + self.rules.rooms(&calls);
                work += match run.ended_by {
                    Some(fault) if fault.is_runaway() && !self.driver.can_kill() => WORK,
                    Some(fault) if fault.is_runaway() => WORK_FOR_A_RUNAWAY,
                    Some(_) => WORK_FOR_A_PROCESS,
                    None => usize::from(self.isolate) * WORK_FOR_A_PROCESS,
                };
                simpler = Finding::of(self.rules, &calls, run, self.judged).ok().filter(|found| {
                    found.fault.is_like(best.fault)
                        && (found.part == best.part || self.judged.len() > 1)
                });
                if simpler.is_some() {
                    break;
                }
            }
            match simpler {
                Some(simpler) => best = simpler,
                None => return best,
            }
        }
    }
}
