//! Running the cases of one skill, until one fails.
//!
//! A solver that hangs must not make the check take all day. So after it has once used the whole time
//! limit, or all the memory, it gets shorter limits, and large mazes are no longer tried. A solver that
//! needs very nearly a limit can therefore get different marks on two runs, or on a faster machine.

use std::mem;

use super::exclusion::RemainingCases;
use super::mended::Mended;
use crate::check::drive::{Driver, Settings};
use crate::check::problems::{Rules, Skill};
use crate::judge::call::most_rooms;
use crate::judge::{Answer, Aspect, Call, Finding, SMALL_ROOMS};

/// Small cases are sent together, up to about this many rooms, to save waiting between processes.
const BATCH_ROOMS: usize = 500;
/// Even the tiniest case takes some calls, so in a batch it counts as this many rooms.
const FEWEST_ROOMS_IN_A_BATCH: usize = 8;
/// After a hang on a large maze, a maze with a third of its rooms is too large as well. The solver might
/// get through that one, but only after a long wait.
const TOO_LARGE_DIVISOR: usize = 3;

/// Why the cases of a skill did not all pass.
pub enum Stop {
    Failed(FailedCase),
    /// A case is too costly to try, after a hang.
    AfterHang,
    /// The time for the whole check has run out.
    OutOfTime,
}

/// A failure as it was first seen.
pub struct FailedCase {
    pub finding: Finding,
    /// The calls that the same process had answered before this case.
    pub history: Vec<Call>,
}

/// Runs one skill after another on the same solver, and remembers where it has hung.
pub struct SkillRunner<'a> {
    pub rules: &'a dyn Rules,
    pub driver: Mended<'a>,
    pub settings: &'a Settings,
    /// The solver needs a fresh process for each case, and its problem allows that.
    pub isolate: bool,
    /// Some search has ended with an answer, right or wrong.
    pub has_answered: bool,
    /// What the solver had printed by its last failure.
    pub log: String,

    /// The calls since the solver's process started.
    history: Vec<Call>,
    /// Calls that ran away. A case that starts with them fails without another wait.
    runaways: Vec<Finding>,
    /// After a hang, mazes of this many rooms or more are no longer tried. Each part of the assignment
    /// has its own search, and so its own size.
    too_large: [Option<usize>; 2],
    /// The part of the skill that is running: 1 or 2.
    part: usize,
    /// The solver computed all through its latest failure, so the machine did not hold it up.
    was_computing: bool,
}

impl<'a> SkillRunner<'a> {
    pub fn new(rules: &'a dyn Rules, driver: Mended<'a>, settings: &'a Settings) -> Self {
        SkillRunner {
            rules,
            driver,
            settings,
            isolate: false,
            has_answered: false,
            log: String::new(),
            history: Vec::new(),
            runaways: Vec::new(),
            too_large: [None; 2],
            part: 1,
            was_computing: false,
        }
    }

    /// Whether some call has been late.
    pub fn has_timed_out(&self) -> bool {
        self.runaways.iter().any(|runaway| runaway.fault.is_late())
    }

    /// Whether the solver has already been given the full time, or all the memory, in vain.
    fn has_hung(&self) -> bool {
        self.runaways
            .iter()
            .any(|runaway| runaway.fault.is_costly())
    }

    /// The fewest rooms that are too many, in the part that is running.
    fn too_large(&self) -> Option<usize> {
        self.too_large[self.part - 1]
    }

    /// Runs what remains of a skill's controls and cases, in order. It gives `None` if they all pass.
    pub fn run(&mut self, skill: &Skill, remaining: &RemainingCases) -> Option<Stop> {
        self.part = skill.part;
        if skill.needs_speed && self.too_large().is_some() {
            return Some(Stop::AfterHang);
        }

        // The controls have a batch to themselves, since they often fail.
        self.run_cases(&remaining.controls, skill.judged)
            .or_else(|| self.run_cases(&remaining.cases, skill.judged))
    }

    /// Runs cases in batches, until one has a failure that counts.
    fn run_cases(&mut self, mut cases: &[&[Call]], judged: &[Aspect]) -> Option<Stop> {
        while let Some(first) = cases.first() {
            if let Some(stop) = self.known_outcome(first) {
                return Some(stop);
            }

            let batch = &cases[..self.batch_size(cases)];
            let Some((index, finding)) = self.run_batch(batch, judged) else {
                cases = &cases[batch.len()..];
                continue;
            };

            let history = mem::take(&mut self.history);
            self.log = self.driver.restart();
            let confirmed = self.confirm(batch[index], finding, judged);
            // The solver may have failed only because the check's own time cut it short.
            if self.settings.is_out_of_time() {
                return Some(Stop::OutOfTime);
            }
            if let Some(finding) = confirmed {
                self.remember_if_runaway(&finding);
                return Some(Stop::Failed(FailedCase { finding, history }));
            }
            cases = &cases[index + 1..];
        }
        None
    }

    /// The outcome of a case, if it need not or may not be run.
    fn known_outcome(&self, case: &[Call]) -> Option<Stop> {
        let mut runaways = self.runaways.iter();
        if let Some(runaway) = runaways.find(|runaway| case.starts_with(&runaway.calls)) {
            Some(Stop::Failed(FailedCase {
                finding: runaway.clone(),
                history: Vec::new(),
            }))
        } else if self
            .too_large()
            .is_some_and(|rooms| most_rooms(case) >= rooms)
        {
            Some(Stop::AfterHang)
        } else if self.settings.is_out_of_time() {
            Some(Stop::OutOfTime)
        } else {
            None
        }
    }

    /// How many of these cases to send together. It is at least one.
    fn batch_size(&self, cases: &[&[Call]]) -> usize {
        if self.isolate {
            return 1;
        }

        let mut total = 0;
        for (index, case) in cases.iter().enumerate() {
            let rooms = most_rooms(case);
            total += rooms.max(FEWEST_ROOMS_IN_A_BATCH);
            if rooms > SMALL_ROOMS || total > BATCH_ROOMS || self.known_outcome(case).is_some() {
                return index.max(1);
            }
        }
        cases.len()
    }

    /// Runs some cases in one go. It gives the index of the first that fails, and what was wrong there.
    fn run_batch(&mut self, batch: &[&[Call]], judged: &[Aspect]) -> Option<(usize, Finding)> {
        if self.isolate {
            self.driver.restart();
        }
        let calls = batch.concat();
        let limit = if self.has_hung() {
            self.settings.limit_after_hang(&calls)
        } else {
            self.settings.limit
        };

        let run = self.driver.run(&calls, limit);
        self.was_computing = run.was_computing;
        self.has_answered |= run.answers.iter().any(|answer| *answer != Answer::Done);
        let Some(mut finding) = Finding::of(&calls, &run, judged) else {
            self.history.extend(calls);
            return None;
        };

        // The finding starts with the cases that passed. Those are moved to the history.
        let mut index = 0;
        while finding.calls.len() > batch[index].len() {
            let passed = batch[index].len();
            self.history.extend(finding.calls.drain(..passed));
            finding.answers.drain(..passed);
            index += 1;
        }
        Some((index, finding))
    }

    /// The failure that counts, or `None` if it was not the solver's fault.
    ///
    /// A wrong answer counts even if it never comes back, unless the solver only needed the fresh
    /// process that its problem promises.
    fn confirm(&mut self, case: &[Call], finding: Finding, judged: &[Aspect]) -> Option<Finding> {
        // On a thread there is no fresh process to try again in.
        if !self.driver.can_kill() {
            return Some(finding);
        }
        if finding.fault.is_late() {
            return self.confirm_lateness(case, finding, judged);
        }
        if self.rules.shares_process() || self.isolate || finding.fault.is_runaway() {
            return Some(finding);
        }

        let run = self.driver.run(case, self.settings.limit);
        let again = Finding::of(case, &run, judged);
        // If it passes alone, it relies on fresh globals, and gets them from now on.
        self.isolate = again.is_none();
        again
    }

    /// A late answer counts only if it is late again, since the machine may have stalled.
    fn confirm_lateness(
        &mut self,
        case: &[Call],
        first: Finding,
        judged: &[Aspect],
    ) -> Option<Finding> {
        // A solver that was computing all the time was not held up, and is not worth a second long wait.
        let mut limit = self.settings.limit_after_hang(case);
        if self.was_computing {
            limit = limit.min(self.settings.short_limit(case));
        }

        let run = self.driver.run(case, limit);
        self.log = self.driver.restart();
        let again = Finding::of(case, &run, judged)?;

        // The first try had the limit that the report should quote.
        Some(if again.fault.is_late() { first } else { again })
    }

    /// Notes what no longer needs trying, after the solver has run out of time, memory or stack.
    fn remember_if_runaway(&mut self, finding: &Finding) {
        if !finding.fault.is_runaway() {
            return;
        }
        self.runaways.push(finding.clone());

        let rooms = most_rooms(&finding.calls);
        let is_a_large_search = rooms > SMALL_ROOMS && finding.aspect != Aspect::Counts;
        if finding.fault.is_late() && !self.driver.can_kill() {
            // Its thread is still running and cannot be stopped, so nothing more is tried.
            self.too_large = [Some(0); 2];
        } else if finding.fault.is_costly() && is_a_large_search {
            // Small mazes are always tried.
            let too_large = (rooms / TOO_LARGE_DIVISOR).max(SMALL_ROOMS + 1);
            self.too_large[self.part - 1] = Some(too_large);
        }
    }
}
