//! Putting one more task to a solver that has failed.

use crate::check::call::{Answer, Call, Search, lengths_to_count, one_search};
use crate::check::group::Group;
use crate::check::problems::shared::survey::Sample;
use crate::check::report::Attempt;
use crate::check::rules::{Finding, Prober};
use crate::check::task::Task;

pub struct Sampler<'a> {
    pub finding: &'a Finding,
    /// Whether the search that failed had superpowers. Experiments use the same method.
    pub with_power: bool,
    prober: &'a mut dyn Prober,
}

impl<'a> Sampler<'a> {
    pub fn new(finding: &'a Finding, search: Search, prober: &'a mut dyn Prober) -> Sampler<'a> {
        Sampler {
            finding,
            with_power: search.power.is_some(),
            prober,
        }
    }

    /// Asks for the part of the answer that failed. It gives `None` after another kind of failure.
    pub fn sample(&mut self, task: &Task) -> Option<Sample> {
        let mut lengths = Vec::new();
        if self.finding.part == Group::Reachable {
            lengths = lengths_to_count(task, 60);
            // A wrong count may spill over. A crash out there would be another bug.
            lengths.extend(self.finding.error.is_none().then_some(task.counts().len()));
        }
        self.sample_with_counts(task, lengths)
    }

    pub fn sample_with_counts(&mut self, task: &Task, lengths: Vec<usize>) -> Option<Sample> {
        let calls = one_search(task, self.with_power, lengths);
        let run = self.prober.run(&calls)?;
        let is_wrong = match &run.error {
            Some(error) => (error.fault == self.finding.fault
                && calls[run.answers.len()].part() == self.finding.part)
                .then_some(true)?,
            None => {
                self.finding.error.is_none()
                    && Finding::of(&calls, &run, &[self.finding.part]).is_some()
            }
        };
        Some(Sample::new(task, is_wrong, &run.answers))
    }

    /// Whether the solver fails on a task in the same way, if that can be told.
    pub fn fails(&mut self, task: &Task) -> Option<bool> {
        self.sample(task).map(|sample| sample.is_wrong)
    }

    /// The length that it gives, if it answers.
    pub fn length(&mut self, task: &Task, with_power: bool) -> Option<Option<i128>> {
        match self.answers(&one_search(task, with_power, []))?.pop()? {
            Answer::Path { length, .. } => Some(length),
            _ => None,
        }
    }

    /// Its answers, if it gives them all.
    pub fn answers(&mut self, calls: &[Call]) -> Option<Vec<Answer>> {
        self.prober
            .run(calls)
            .filter(|run| run.error.is_none())
            .map(|run| run.answers)
    }

    /// Whether the last of these calls fails as the finding's did, if that can be told.
    pub fn fails_at_last(&mut self, calls: &[Call]) -> Option<bool> {
        let run = self.prober.run(calls)?;
        match Finding::of(calls, &run, &[self.finding.part]) {
            Some(found) => (found.calls.len() == calls.len()).then_some(true),
            None => Some(false),
        }
    }

    /// Records the looks of one search and, if a count failed, of one count.
    pub fn watch(&mut self, task: &Task) -> Option<Attempt> {
        let counted = (self.finding.part == Group::Reachable).then(|| task.counts().len() - 1);
        let calls = one_search(task, self.with_power, counted);
        Attempt::of(&calls, &self.prober.run_with_looks(&calls)?)
    }
}
