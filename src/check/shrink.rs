//! Making a failure as small as it will go.

use std::time::{Duration, Instant};

use super::call::{Call, is_fair, most_rooms, searches};
use super::cases::counts_after;
use super::drive::Driver;
use super::group::Group;
use super::judge::{Finding, Verdict, judge};
use super::simpler::{self, Candidates};

/// A maze that anyone can trace by hand.
pub(super) const TINY_ROOMS: usize = 8;

/// The allowance is counted in work, roughly rooms searched, so that the result does not depend on
/// the machine. The clock only stops a solver that is very slow.
const WORK: usize = 1_500_000;
const WORK_FOR_A_RUN: usize = 100;
const WORK_FOR_A_PROCESS: usize = WORK / 100;
const WORK_FOR_A_RUNAWAY: usize = WORK / 12;
const LONGEST: Duration = Duration::from_secs(15);

type Step = fn(&[Call]) -> Candidates<'_>;

pub(super) struct Shrinker<'a> {
    driver: &'a mut dyn Driver,
    judged: &'a [Group],
    limit: Duration,
    /// Start a process for each attempt, because the solver keeps state outside its objects.
    isolate: bool,
    best: Finding,
    work: usize,
    started: Instant,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        driver: &'a mut dyn Driver,
        judged: &'a [Group],
        limit: Duration,
        best: Finding,
    ) -> Self {
        Shrinker { driver, judged, limit, isolate: false, best, work: 0, started: Instant::now() }
    }

    pub fn isolating(self) -> Self {
        Shrinker { isolate: true, ..self }
    }

    pub fn shrink(mut self) -> Finding {
        self.descend();
        let stuck = (TINY_ROOMS + 1..=100).contains(&most_rooms(&self.best.calls));
        if stuck && self.take_step(simpler::on_tiny_mazes) {
            self.descend();
        }
        self.best
    }

    /// Takes the first step that works, again and again, until none does.
    fn descend(&mut self) {
        let steps: [Step; 4] = [
            simpler::fewer_calls,
            simpler::smaller_mazes,
            simpler::smaller_numbers,
            simpler::tidier,
        ];
        while steps.into_iter().any(|step| self.take_step(step)) {}
    }

    fn take_step(&mut self, step: Step) -> bool {
        let calls = self.best.calls.clone();
        for candidate in step(&calls).filter(|candidate| is_fair(candidate)) {
            if self.work > WORK || self.started.elapsed() > LONGEST {
                break;
            }
            let smaller_maze = most_rooms(&candidate) < most_rooms(&calls);
            let found = self.attempt(&candidate);
            if let Some(found) =
                found.or_else(|| smaller_maze.then(|| self.with_other_counts(&candidate))?)
            {
                self.best = found;
                return true;
            }
        }
        false
    }

    /// In a smaller maze, a count that goes wrong does so at another length.
    fn with_other_counts(&mut self, calls: &[Call]) -> Option<Finding> {
        let (Call::Reachable(_), before) = calls.split_last()? else {
            return None;
        };
        let (search, maze) = searches(calls).next_back()?;
        self.attempt(
            &before.iter().cloned().chain(counts_after(search, maze, 30)).collect::<Vec<_>>(),
        )
    }

    /// Runs some calls, and gives their failure if it is of the same kind.
    fn attempt(&mut self, calls: &[Call]) -> Option<Finding> {
        if self.isolate {
            self.driver.stop();
        }
        let run = self.driver.run(calls, self.limit);
        self.work += WORK_FOR_A_RUN + most_rooms(calls);
        self.work += match run.ended_by {
            Some(fault) if fault.is_runaway() && !self.driver.can_kill() => WORK,
            Some(fault) if fault.is_runaway() => WORK_FOR_A_RUNAWAY,
            Some(_) => WORK_FOR_A_PROCESS,
            None => usize::from(self.isolate) * WORK_FOR_A_PROCESS,
        };
        let Verdict::Wrong(found) = judge(calls, run, self.judged) else {
            return None;
        };
        let stays_in_group = found.part == self.best.part || self.judged.len() > 1;
        (found.fault.is_like(self.best.fault) && stays_in_group).then_some(found)
    }
}
