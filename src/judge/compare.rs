//! Comparing one answer with the right one.

use super::call::{Answer, Call, SearchCall};
use super::fault::Fault;
use super::task::Task;

/// One thing about an answer that is judged apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    PlainLength,
    PowerLength,
    Flags,
    Counts,
}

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
    /// What a call's number is about. A crash in the call counts against that too.
    pub fn of(call: &Call) -> Aspect {
        match call {
            Call::Search(SearchCall { power: Some(_), .. }) => Aspect::PowerLength,
            Call::Solve(task, _) if task.needs_walls() => Aspect::PowerLength,
            Call::Reachable(_) => Aspect::Counts,
            _ => Aspect::PlainLength,
        }
    }

    /// What a fault in the answer to a call is about.
    pub fn of_fault(fault: Fault, call: &Call) -> Aspect {
        match fault {
            Fault::WrongFlags => Aspect::Flags,
            _ => Aspect::of(call),
        }
    }
}

impl Task {
    /// What is wrong with the `judged` aspects of an answer. The call is this task's search, or a
    /// count after it.
    pub fn faults(&self, call: &Call, answer: &Answer, judged: &[Aspect]) -> Vec<Fault> {
        let mut faults = Vec::new();
        let is_judged = judged.contains(&Aspect::of(call));
        match (call, answer) {
            // The length is all that a contest's call gives, so it always counts.
            (Call::Solve(..), Answer::Path { length, .. }) if !self.has_length(*length) => {
                faults.push(Fault::WrongLength);
            }
            (Call::Search(_), Answer::Path { length, flags }) => {
                if is_judged && !self.has_length(*length) {
                    faults.push(Fault::WrongLength);
                }
                if judged.contains(&Aspect::Flags) && !self.has_flags(flags) {
                    faults.push(Fault::WrongFlags);
                }
            }
            (&Call::Reachable(k), &Answer::Count(count))
                if is_judged && count != self.count(k) as i128 =>
            {
                faults.push(Fault::WrongCount);
            }
            _ => {}
        }
        faults
    }
}
