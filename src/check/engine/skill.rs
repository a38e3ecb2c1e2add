//! Running the cases of one skill, until one fails.

use std::mem;

use super::mended::Mended;
use crate::check::drive::{Driver, Settings};
use crate::check::problems::{Rules, Skill};
use crate::judge::call::most_rooms;
use crate::judge::{Answer, Aspect, Call, Finding, SMALL_ROOMS};

/// Small cases are sent together, up to about this many rooms, to save waiting between processes.
const BATCH_ROOMS: usize = 500;

/// Why the cases of a skill did not all pass.
pub enum Stop {
    /// With the calls that the same process had answered before the case.
    Failed(Finding, Vec<Call>),
    /// A case is too costly to try, after a hang.
    AfterHang,
    OutOfTime,
}

pub struct SkillRunner<'a> {
    pub rules: &'a dyn Rules,
    pub driver: Mended<'a>,
    pub settings: &'a Settings,
    /// The calls since the solver's process started.
    history: Vec<Call>,
    /// Calls that ran away. A case that starts with them fails without another wait.
    runaways: Vec<Finding>,
    /// After a hang, mazes of this many rooms or more are no longer tried. Each part has its own
    /// search, and so its own size.
    too_large: [usize; 2],
    /// That of the skill that is running.
    part: usize,
    /// The solver needs a fresh process for each case, and its problem allows that.
    pub isolate: bool,
    /// Some search has ended with an answer, right or wrong.
    pub has_answered: bool,
    /// What the solver had printed by its last failure.
    pub log: String,
    /// The solver computed all through its latest failure, so the machine did not hold it up.
    was_computing: bool,
}

impl<'a> SkillRunner<'a> {
    pub fn new(rules: &'a dyn Rules, driver: Mended<'a>, settings: &'a Settings) -> Self {
        SkillRunner {
            rules,
            driver,
            settings,
            history: Vec::new(),
            runaways: Vec::new(),
            too_large: [usize::MAX; 2],
            part: 1,
            isolate: false,
            has_answered: false,
            log: String::new(),
            was_computing: false,
        }
    }

    /// Whether it has already been given the full time, or all the memory, in vain.
    fn has_run_away(&self) -> bool {
        self.runaways
            .iter()
            .any(|runaway| runaway.fault.is_costly())
    }

    pub fn has_timed_out(&self) -> bool {
        self.runaways.iter().any(|runaway| runaway.fault.is_late())
    }

    /// Runs some of a skill's controls and cases in order, and gives `None` if they pass.
    pub fn run(&mut self, skill: &Skill, controls: &[&[Call]], cases: &[&[Call]]) -> Option<Stop> {
        self.part = skill.part;
        if skill.needs_speed && self.too_large() < usize::MAX {
            return Some(Stop::AfterHang);
        }
        // The controls go alone, since they often fail.
        self.run_cases(controls, skill.judged)
            .or_else(|| self.run_cases(cases, skill.judged))
    }

    fn too_large(&self) -> usize {
        self.too_large[self.part - 1]
    }

    fn run_cases(&mut self, cases: &[&[Call]], judged: &[Aspect]) -> Option<Stop> {
        let mut done = 0;
        while let Some(first) = cases.get(done) {
            if let Some(stop) = self.known_outcome(first) {
                return Some(stop);
            }
            let rest = &cases[done..];
            let batch = &rest[..self.batch_size(rest)];
            let Some((index, finding)) = self.run_batch(batch, judged) else {
                done += batch.len();
                continue;
            };
            let history = mem::take(&mut self.history);
            self.log = self.driver.restart();
            match self.second_try(batch[index], finding, judged) {
                _ if self.settings.is_out_of_time() => return Some(Stop::OutOfTime),
                Some(finding) => {
                    self.remember(&finding);
                    return Some(Stop::Failed(finding, history));
                }
                None => done += index + 1,
            }
        }
        None
    }

    /// The outcome of a case, if it need not or may not be run.
    fn known_outcome(&self, case: &[Call]) -> Option<Stop> {
        let mut runaways = self.runaways.iter();
        if let Some(runaway) = runaways.find(|runaway| case.starts_with(&runaway.calls)) {
            return Some(Stop::Failed(runaway.clone(), Vec::new()));
        }
        if most_rooms(case) >= self.too_large() {
            return Some(Stop::AfterHang);
        }
        self.settings.is_out_of_time().then_some(Stop::OutOfTime)
    }

    fn batch_size(&self, cases: &[&[Call]]) -> usize {
        let mut rooms = 0;
        let fits = |case: &&&[Call]| {
            let size = most_rooms(case);
            rooms += size.max(8);
            !self.isolate
                && size <= SMALL_ROOMS
                && rooms <= BATCH_ROOMS
                && self.known_outcome(case).is_none()
        };
        cases.iter().take_while(fits).count().max(1)
    }

    /// The first case that fails, by its index.
    fn run_batch(&mut self, batch: &[&[Call]], judged: &[Aspect]) -> Option<(usize, Finding)> {
        if self.isolate {
            self.driver.restart();
        }
        let calls = batch.concat();
        let limit = if self.has_run_away() {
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
        let mut index = 0;
        while finding.calls.len() > batch[index].len() {
            self.history
                .extend(finding.calls.drain(..batch[index].len()));
            finding.answers.drain(..batch[index].len());
            index += 1;
        }
        Some((index, finding))
    }

    /// Whether a failure counts. A late answer counts only if it is late again, since the machine
    /// may have stalled. A wrong answer counts even if it never comes back, unless the solver only
    /// needed the fresh process that its problem promises.
    fn second_try(
        &mut self,
        case: &[Call],
        finding: Finding,
        judged: &[Aspect],
    ) -> Option<Finding> {
        if !self.driver.can_kill() {
            return Some(finding);
        } else if finding.fault.is_late() {
            // Only a verdict that may rest on the machine is worth a second long wait.
            let mut limit = self.settings.limit_after_hang(case);
            if self.was_computing {
                limit = limit.min(self.settings.short_limit(case));
            }
            let run = self.driver.run(case, limit);
            self.log = self.driver.restart();
            let again = Finding::of(case, &run, judged)?;
            // The first try had the limit that the report should quote.
            return Some(if again.fault.is_late() {
                finding
            } else {
                again
            });
        } else if self.rules.shares_process() || self.isolate || finding.fault.is_runaway() {
            return Some(finding);
        }
        let again = Finding::of(case, &self.driver.run(case, self.settings.limit), judged);
        self.isolate = again.is_none();
        again
    }

    fn remember(&mut self, finding: &Finding) {
        if !finding.fault.is_runaway() {
            return;
        }
        self.runaways.push(finding.clone());
        let rooms = most_rooms(&finding.calls);
        if finding.fault.is_late() && !self.driver.can_kill() {
            self.too_large = [0; 2];
        } else if finding.fault.is_costly()
            && rooms > SMALL_ROOMS
            && finding.aspect != Aspect::Counts
        {
            // That its search runs away on mazes of this size need not be proved again.
            self.too_large[self.part - 1] = (rooms / 3).max(SMALL_ROOMS + 1);
        }
    }
}
