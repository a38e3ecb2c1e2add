//! Finding out how widely a fault occurs, by trying the solver on many small tasks.
//!
//! On one tiny maze, many different bugs give the same wrong answer. So a cause is offered only if
//! it fits every answer of a survey, the right ones included.

use super::sampler::{Sample, Sampler};
use crate::check::mazes::features::{large_budget, no_path, not_square, same_ends};
use crate::check::report::{Cause, Kind};
use crate::judge::Task;

/// With fewer wrong answers than this, a pattern may well be chance.
pub const FEWEST_WRONG: usize = 3;

/// A bug, and whether a sample of a survey is what a solver with that bug would give.
pub struct Model {
    /// Those of its [`Cause`].
    pub words: &'static str,
    pub kind: Kind,
    pub predicts: fn(&Sample, &Survey) -> bool,
}

/// The first sample is the failure that is being studied.
pub struct Survey(Vec<Sample>);

impl Survey {
    /// Leaves out special cases that the failure is not one of, since those may show a second bug.
    pub fn take(sampler: &mut Sampler, tasks: &[Task]) -> Option<Survey> {
        let failing = &sampler.task.clone();
        let special = [same_ends, no_path, not_square];
        let absent: Vec<_> = special
            .into_iter()
            .filter(|holds| !holds(failing))
            .collect();
        let alike = tasks
            .iter()
            .filter(|task| !absent.iter().any(|holds| holds(task)));
        let alike = alike.filter(|task| failing.budget() > 1 || !large_budget(task));
        let mut samples = vec![sampler.sample(failing).filter(|sample| sample.is_wrong)?];
        samples.extend(alike.filter_map(|task| sampler.sample(task)));
        Some(Survey(samples))
    }

    pub fn failing(&self) -> &Sample {
        &self.0[0]
    }

    pub fn samples(&self) -> &[Sample] {
        &self.0
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Sample> {
        self.0.iter().filter(|sample| sample.is_wrong)
    }

    pub fn has_enough_wrong(&self) -> bool {
        self.wrong().count() >= FEWEST_WRONG
    }

    pub fn all(&self, holds: impl Fn(&Sample) -> bool) -> bool {
        self.0.iter().all(holds)
    }

    /// The cause of the first model that predicts every sample.
    pub fn fitting(&self, models: &[Model]) -> Option<Cause> {
        if !self.has_enough_wrong() {
            return None;
        }
        let model = models
            .iter()
            .find(|model| self.all(|sample| (model.predicts)(sample, self)))?;
        Some(Cause {
            kind: model.kind,
            ..Cause::new(model.words)
        })
    }
}
