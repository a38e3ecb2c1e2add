//! Making a failing case smaller.
//!
//! The shrinker tries one edit at a time, and keeps it if the test still fails. It goes round and
//! round the list of edits, until it keeps none in a whole round. It then tries the double
//! edits once, and stops if none of those helps either.

use proptest::strategy::ValueTree;

use super::case::Case;
use super::edit::{Edit, Minimum, double_edits, edits};

#[derive(Clone, Debug)]
pub struct Shrinker {
    minimum: Minimum,
    /// The smallest case that is known to fail.
    failing: Case,
    edits: Vec<Edit>,
    double_edits: Vec<Edit>,
    /// The place in `edits` of the one to try now.
    position: usize,
    /// How many edits in a row have made the test pass.
    misses: usize,
    /// The edited case that is being tested.
    trial: Option<Case>,
}

impl Shrinker {
    pub fn new(case: Case, minimum: Minimum) -> Shrinker {
        Shrinker {
            minimum,
            failing: case,
            edits: Vec::new(),
            double_edits: Vec::new(),
            position: 0,
            misses: 0,
            trial: None,
        }
    }

    fn next_trial(&self) -> Option<Case> {
        let edit = match self.misses.checked_sub(self.edits.len()) {
            None => &self.edits[self.position % self.edits.len()],
            Some(misses_since_round) => self.double_edits.get(misses_since_round)?,
        };
        Some(edit.apply(&self.failing))
    }
}

impl ValueTree for Shrinker {
    type Value = Case;

    fn current(&self) -> Case {
        self.trial.as_ref().unwrap_or(&self.failing).clone()
    }

    /// proptest calls this when the current case has failed.
    fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            self.position %= self.edits.len();
            (self.failing, self.misses) = (trial, 0);
        }
        self.edits = edits(&self.failing, self.minimum);
        self.double_edits = double_edits(&self.failing, self.minimum);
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
        true
    }
}
