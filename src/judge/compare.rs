//! Comparing one answer with the right one.

use super::call::{Answer, Call, SearchCall};
use super::fault::Fault;
use super::task::Task;

/// One thing about an answer that is judged apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// The length from a search that crosses no walls.
    PlainLength,
    /// The length from a search that may cross walls.
    PowerLength,
    /// The rooms that a search flags.
    Flags,
    /// The results of `num_reachable`.
    Counts,
}

// The sets of aspects that a skill may judge.
pub const EVERY_ASPECT: &[Aspect] = &[
    Aspect::PlainLength,
    Aspect::PowerLength,
    Aspect::Flags,
    Aspect::Counts,
];
pub const LENGTHS: &[Aspect] = &[Aspect::PlainLength, Aspect::PowerLength];
pub const ONLY_FLAGS: &[Aspect] = &[Aspect::Flags];
pub const ONLY_COUNTS: &[Aspect] = &[Aspect::Counts];

impl Aspect {
    /// The aspect that the number from this call belongs to. A crash in the call counts against the
    /// same aspect.
    pub fn of(call: &Call) -> Aspect {
        match call {
            Call::Search(SearchCall { power: Some(_), .. }) => Aspect::PowerLength,
            // A contest has only one call, so the task decides which kind of search it tests.
            Call::Solve(task, _) if task.needs_walls() => Aspect::PowerLength,
            Call::Reachable(_) => Aspect::Counts,
            _ => Aspect::PlainLength,
        }
    }

    /// The aspect that a fault in this call counts against.
    pub fn of_fault(fault: Fault, call: &Call) -> Aspect {
        match fault {
            Fault::WrongFlags => Aspect::Flags,
            _ => Aspect::of(call),
        }
    }
}

impl Task {
    /// What is wrong with the `judged` aspects of an answer. The call must be this task's search, or
    /// a count that follows that search.
    pub fn faults(&self, call: &Call, answer: &Answer, judged: &[Aspect]) -> Vec<Fault> {
        let mut faults = Vec::new();
        let number_is_judged = judged.contains(&Aspect::of(call));

        match (call, answer) {
            // The length is all that a contest's call gives, so it is always judged.
            (Call::Solve(..), Answer::Path { length, .. }) if !self.has_length(*length) => {
                faults.push(Fault::WrongLength);
            }
            (Call::Search(_), Answer::Path { length, flags }) => {
                if number_is_judged && !self.has_length(*length) {
                    faults.push(Fault::WrongLength);
                }
                if judged.contains(&Aspect::Flags) && !self.has_flags(flags) {
                    faults.push(Fault::WrongFlags);
                }
            }
            (&Call::Reachable(k), &Answer::Count(count)) if number_is_judged => {
                let right = self.count(k) as i128;
                if count != right {
                    faults.push(Fault::WrongCount);
                }
            }
            _ => {}
        }
        faults
    }
}
