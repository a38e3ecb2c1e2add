//! Making a failing case smaller, as proptest asks for it.
//!
//! The shrinker tries one step at a time, and keeps it if the test still fails. It goes round and
//! round the list of simple steps, until it keeps none in a whole round. It then tries the double
//! steps once, and stops if none of those helps either.

use proptest::strategy::ValueTree;

use super::case::Case;
use super::steps::{Minimum, Step, double_steps, simple_steps};
use crate::judge::Task;

/// One random case, and how far it has been shrunk.
#[derive(Clone, Debug)]
pub struct Shrinker {
    minimum: Minimum,
    /// The smallest task that is known to fail, or the random one before any test has run.
    failing: Task,
    /// The steps from `failing`. Most cases pass, so these are listed only after a failure.
    simple_steps: Vec<Step>,
    double_steps: Vec<Step>,
    /// The place in `simple_steps` of the one to try now.
    position: usize,
    /// How many steps in a row have made the test pass.
    misses: usize,
    /// The smaller task that is being tested.
    trial: Option<Task>,
}

impl Shrinker {
    /// It gives `task` as it is, until proptest asks for something simpler.
    pub fn new(task: Task, minimum: Minimum) -> Shrinker {
        Shrinker {
            minimum,
            failing: task,
            simple_steps: Vec::new(),
            double_steps: Vec::new(),
            position: 0,
            misses: 0,
            trial: None,
        }
    }

    /// The next task to test, or `None` once every step has missed.
    fn next_trial(&self) -> Option<Task> {
        let round = self.simple_steps.len();
        let step = if self.misses < round {
            &self.simple_steps[self.position % round]
        } else {
            self.double_steps.get(self.misses - round)?
        };
        Some(step.apply(&self.failing))
    }
}

impl ValueTree for Shrinker {
    type Value = Case;

    fn current(&self) -> Case {
        Case::of(self.trial.as_ref().unwrap_or(&self.failing))
    }

    /// proptest calls this when the current case has failed. It gives `false` if none is smaller.
    fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            self.failing = trial;
            self.misses = 0;
            // The earlier steps have just missed, so it goes on from the same place in the new list.
            self.position %= self.simple_steps.len();
        }

        self.simple_steps = simple_steps(&self.failing, self.minimum);
        self.double_steps = double_steps(&self.failing, self.minimum);
        self.trial = self.next_trial();
        self.trial.is_some()
    }

    /// proptest calls this when the current case has passed.
    fn complicate(&mut self) -> bool {
        if self.trial.is_none() {
            return false;
        }

        self.position += 1;
        self.misses += 1;
        self.trial = self.next_trial();
        // Even with no step left, the current case has changed: it is the failing one again.
        true
    }
}
