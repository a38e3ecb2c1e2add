//! Putting one more task to a solver that has failed.
//!
//! Each experiment gives `None` if it cannot tell: the allowance for extra runs is spent, or the solver
//! has failed in some other way than the one that is being studied.

use std::mem::discriminant;

use super::sample::Sample;
use crate::check::drive::Prober;
use crate::check::report::{Attempt, Language};
use crate::judge::call::{last_search, lengths_and_beyond, lengths_to_count, one_search, solve};
use crate::judge::{Answer, Aspect, Call, Finding, SearchMethod, Task};

/// About the most counts that one sample asks for. A small maze has fewer, and so is asked for all.
const MOST_COUNTS: usize = 60;

/// Runs the experiments on one failure.
pub struct Sampler<'a, 'b> {
    /// The failure that is being studied.
    pub finding: &'a Finding,
    /// The task of its last search.
    pub task: Task,
    /// The method of that search. The experiments call the same one.
    pub method: SearchMethod,
    prober: &'a mut Prober<'b>,
}

impl<'a, 'b> Sampler<'a, 'b> {
    /// It is `None` if the solver failed before any search.
    pub fn new(finding: &'a Finding, prober: &'a mut Prober<'b>) -> Option<Self> {
        let search = last_search(&finding.calls)?;
        Some(Sampler {
            finding,
            task: search.task,
            method: search.call.method(),
            prober,
        })
    }

    /// The language that the solver is written in.
    pub fn language(&self) -> Language {
        self.prober.settings.language
    }

    /// Asks for a search, and for its counts if it was a count that failed.
    pub fn sample(&mut self, task: &Task) -> Option<Sample> {
        let has_crashed = self.finding.error.is_some();
        let lengths = match self.finding.aspect {
            // A crash beyond the farthest room would be another bug.
            Aspect::Counts if has_crashed => lengths_to_count(task, MOST_COUNTS),
            // A wrong count may spill over into the first length that has no rooms.
            Aspect::Counts => lengths_and_beyond(task, MOST_COUNTS),
            _ => Vec::new(),
        };
        self.sample_with_counts(task, lengths)
    }

    /// Asks for a search, and then for the counts at these lengths.
    pub fn sample_with_counts(&mut self, task: &Task, lengths: Vec<usize>) -> Option<Sample> {
        let failed = self.finding.calls.last()?;
        let calls = match *failed {
            Call::Solve(_, rows) => solve(task, rows),
            _ => one_search(task, self.method, lengths),
        };
        let run = self.prober.run(&calls)?;

        let mut sample = Sample::new(task, &run.answers);
        if let Some(error) = &run.error {
            let is_same_method = discriminant(&calls[run.answers.len()]) == discriminant(failed);
            if !is_same_method || error.fault != self.finding.fault {
                return None;
            }
            sample.is_wrong = true;
        } else if self.finding.error.is_none() {
            // When a crash is being studied, a wrong answer is not the fault in question.
            sample.is_wrong = Finding::of(&calls, &run, &[self.finding.aspect]).is_some();
        }
        Some(sample)
    }

    /// Whether the solver fails on a task in the same way.
    pub fn fails(&mut self, task: &Task) -> Option<bool> {
        self.sample(task).map(|sample| sample.is_wrong)
    }

    /// What it answers for one search with this method. The answer is not judged.
    pub fn search(&mut self, task: &Task, method: SearchMethod) -> Option<Sample> {
        let answers = self.answers(&one_search(task, method, []))?;
        Some(Sample::new(task, &answers))
    }

    /// Its answers, if it gives them all.
    pub fn answers(&mut self, calls: &[Call]) -> Option<Vec<Answer>> {
        let run = self.prober.run(calls)?;
        match run.error {
            None => Some(run.answers),
            Some(_) => None,
        }
    }

    /// Whether the last of these calls fails. If an earlier one does, that cannot be told.
    pub fn fails_at_last(&mut self, calls: &[Call]) -> Option<bool> {
        let run = self.prober.run(calls)?;
        match Finding::of(calls, &run, &[self.finding.aspect]) {
            None => Some(false),
            Some(found) if found.calls.len() == calls.len() => Some(true),
            Some(_) => None,
        }
    }

    /// Records the looks of one search and, if a count failed, of one count.
    pub fn watch(&mut self, task: &Task) -> Option<Attempt> {
        let lengths = match self.finding.aspect {
            Aspect::Counts => vec![task.farthest()],
            _ => Vec::new(),
        };
        let calls = one_search(task, self.method, lengths);

        let run = self
            .prober
            .run_by(&calls, |driver, limit| driver.run_with_looks(&calls, limit))?;
        Attempt::of(&calls, &run)
    }
}
