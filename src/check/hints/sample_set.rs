//! The solver's answers for many small tasks, and the models that are held against them.
//!
//! On one tiny maze, many different bugs give the same wrong answer. So a cause is offered only if
//! it fits every answer of the set, the right ones included.

use super::sample::Sample;
use super::sampler::Sampler;
use crate::check::mazes::features::{large_budget, no_path, not_square, same_ends};
use crate::check::report::{Cause, Kind};
use crate::judge::Task;

/// With fewer wrong answers than this, a pattern may well be chance.
pub const FEWEST_WRONG: usize = 3;

/// Kinds of task that often have a bug of their own.
const SPECIAL_CASES: [fn(&Task) -> bool; 3] = [same_ends, no_path, not_square];

/// A bug, and what a solver with that bug would answer.
pub struct Model {
    /// The words and the kind of its [`Cause`].
    pub words: &'static str,
    pub kind: Kind,
    /// Whether such a solver would give this sample. It also gets the set that the sample is from.
    pub predicts: fn(&Sample, &SampleSet) -> bool,
}

/// The samples for one failure. The first is that failure itself.
pub struct SampleSet(Vec<Sample>);

impl SampleSet {
    /// Asks the failing task again, and then those of `tasks` that are like it. It is `None` if the
    /// failure does not come back.
    pub fn take(sampler: &mut Sampler, tasks: &[Task]) -> Option<SampleSet> {
        let failing = sampler.task.clone();
        let first = sampler.sample(&failing)?;
        if !first.is_wrong {
            return None;
        }

        let mut samples = vec![first];
        for task in tasks {
            if !may_show_another_bug(task, &failing) {
                samples.extend(sampler.sample(task));
            }
        }
        Some(SampleSet(samples))
    }

    /// The failure that is being studied.
    pub fn failing(&self) -> &Sample {
        &self.0[0]
    }

    /// All of them, right and wrong.
    pub fn samples(&self) -> &[Sample] {
        &self.0
    }

    /// The samples that fail in the same way.
    pub fn wrong(&self) -> impl Iterator<Item = &Sample> {
        self.0.iter().filter(|sample| sample.is_wrong)
    }

    /// Whether a pattern in the wrong samples can be trusted.
    pub fn has_enough_wrong(&self) -> bool {
        self.wrong().count() >= FEWEST_WRONG
    }

    /// Whether something holds for every sample, right or wrong.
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

/// Whether a task is special in a way that the failing one is not. A second bug could show there, and
/// then no model would fit.
fn may_show_another_bug(task: &Task, failing: &Task) -> bool {
    let is_newly_special = SPECIAL_CASES
        .iter()
        .any(|is_special| is_special(task) && !is_special(failing));
    // A failure that has shrunk to a budget of 0 or 1 is not about large budgets.
    is_newly_special || (large_budget(task) && failing.budget() <= 1)
}
