//! Whose fault a failure is, and how serious.
//!
//! A check runs *skills* in order, and each skill is a list of cases. A failing case is *shrunk*:
//! cut down for as long as it still fails. A student should read about each bug once, so for each
//! failure the first rule that applies decides:
//!
//! 1. An earlier fault is *in the way* if the failure could well be that one again. The skill's
//!    points go to that fault, with no experiments.
//! 2. The failure *repeats* an earlier fault if the experiments find the same cause.
//! 3. Otherwise it is a new fault, and is shown in full.

use crate::check::mazes::features::{cannot_finish, is_special};
use crate::check::report::{Cause, Charge, Diagnosis, Group, Kind, Loss, Seriousness, Tasks};
use crate::judge::call::{most_rooms, reuses, tasks};
use crate::judge::{Fault, Finding, SMALL_ROOMS};

/// What blame needs to know about a failure that has been explained.
#[derive(Clone, Debug)]
pub struct KnownFailure {
    /// The number of its fault in the report. Several failures may share one.
    pub fault: usize,
    pub seriousness: Seriousness,
    /// The tasks that later skills leave out because of it. A failure outside them is another fault.
    pub suspects: Option<Tasks>,

    /// The group that its shrunk case is about. That need not be the group whose case showed it.
    home: Group,
    /// How it showed, such as by a wrong length or a panic.
    symptom: Fault,
    cause: Option<Cause>,
    /// The message of its panic or error.
    error: Option<String>,
    /// The group whose wrong answers it only passes on, as flags do when they follow a wrong path.
    follows_from: Option<Group>,
}

impl KnownFailure {
    /// A failure that a case of `found_by` showed. `fault` is its number, unless it repeats another.
    pub fn new(
        fault: usize,
        found_by: Group,
        finding: &Finding,
        diagnosis: &Diagnosis,
    ) -> KnownFailure {
        let mut error = finding.error.as_ref().map(|error| error.message.clone());
        if diagnosis.cause.is_some() {
            // One cause gives other numbers in other cases, such as the index that is out of bounds.
            error = error.map(|message| message.replace(char::is_numeric, ""));
        }

        KnownFailure {
            fault,
            seriousness: seriousness(finding, diagnosis),
            suspects: None,
            home: found_by.home_of(finding),
            symptom: finding.fault,
            cause: diagnosis.cause,
            error,
            follows_from: diagnosis.follows_from.map(Group::about),
        }
    }

    /// What a skill is charged for meeting this failure.
    pub fn charge(&self) -> Charge {
        Charge {
            loss: Loss::Fault(self.fault),
            seriousness: self.seriousness,
        }
    }

    /// Rule 1: whether a new failure, which a case of `found_by` showed, could well be this one again.
    fn is_in_the_way(&self, found_by: Group, finding: &Finding) -> bool {
        let is_elsewhere = self
            .suspects
            .is_some_and(|suspects| !tasks(&finding.calls).any(|task| suspects.contains(&task)));

        if finding.fault.is_runaway() {
            // These are too slow to shrink, so two of one kind cannot be told apart.
            let is_alike =
                self.symptom.is_runaway() && self.symptom.is_costly() == finding.fault.is_costly();
            return is_alike && (!is_elsewhere || self.seriousness == Seriousness::Algorithm);
        }
        // A slip has been undone or left out, so it is in the way of nothing.
        if self.seriousness == Seriousness::Slip || is_elsewhere {
            return false;
        }

        // A group such as `flags` is about one aspect, so any two failures there may be one bug. But
        // `scale`, `reuse` and `own` meet bugs of every kind. There the symptom must be the same, unless
        // the lengths were wrong, which makes everything else wrong too.
        let home = found_by.home_of(finding);
        let could_be_the_same = home == Group::about(finding.aspect)
            || self.symptom == finding.fault
            || self.symptom == Fault::WrongLength;
        self.home == home && could_be_the_same
    }

    /// Rule 2: whether the experiments show that this is an `earlier` fault again.
    pub fn repeats(&self, earlier: &KnownFailure) -> bool {
        if self.follows_from == Some(earlier.home) {
            return true;
        }
        if self.cause.is_some() || self.error.is_some() {
            return self.cause == earlier.cause && self.error == earlier.error;
        }

        // With nothing to tell them apart, two wrong answers of one kind are one fault. But an earlier
        // slip is out of the way, and so can match only another slip that has no cause either.
        let could_be_it = earlier.seriousness != Seriousness::Slip
            || (earlier.cause.is_none() && self.seriousness == Seriousness::Slip);
        could_be_it && self.home == earlier.home && self.symptom == earlier.symptom
    }
}

/// The charge to the first known fault that is in the way of a failure, which a case of `found_by` showed.
pub fn in_the_way(known: &[KnownFailure], found_by: Group, finding: &Finding) -> Option<Charge> {
    let blocking = known
        .iter()
        .find(|earlier| earlier.is_in_the_way(found_by, finding));
    blocking.map(KnownFailure::charge)
}

/// How serious a fault is. That decides the least and the most that it can cost.
fn seriousness(finding: &Finding, diagnosis: &Diagnosis) -> Seriousness {
    match diagnosis.cause.map(|cause| cause.kind) {
        Some(Kind::Slip(_)) => return Seriousness::Slip,
        Some(Kind::Algorithm) => return Seriousness::Algorithm,
        Some(Kind::Other) | None => {}
    }

    let has_no_excuse = diagnosis.cause.is_none() && is_an_ordinary_wrong_length(finding);
    if diagnosis.only_in.is_some() {
        Seriousness::Slip
    } else if has_no_excuse || cannot_finish(finding) {
        Seriousness::Algorithm
    } else if finding.fault.is_costly() {
        Seriousness::TooSlow
    } else {
        Seriousness::Ordinary
    }
}

/// A wrong length that neither a special case, nor size, nor an earlier search explains.
fn is_an_ordinary_wrong_length(finding: &Finding) -> bool {
    finding.fault == Fault::WrongLength
        && !reuses(&finding.calls)
        && most_rooms(&finding.calls) <= SMALL_ROOMS
        && finding.task().is_some_and(|task| !is_special(&task))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::call::one_search;
    use crate::judge::{Aspect, SearchMethod, Task};
    use crate::maze::Maze;

    /// A failure in a plain search along a corridor.
    fn finding(rooms: usize, fault: Fault) -> Finding {
        let task = Task::corner_to_corner(Maze::open(1, rooms).unwrap(), 0);
        Finding {
            calls: one_search(&task, SearchMethod::Plain, []),
            answers: Vec::new(),
            error: None,
            fault,
            aspect: Aspect::PlainLength,
        }
    }

    fn known(finding: &Finding, cause: Option<Cause>) -> KnownFailure {
        KnownFailure::new(0, Group::Scale, finding, &cause.into())
    }

    #[test]
    fn a_fault_is_in_the_way_only_of_what_it_could_cause() {
        let small = finding(4, Fault::WrongLength);
        let mut earlier = known(&small, None);
        assert!(earlier.is_in_the_way(Group::Flags, &finding(5, Fault::Panic)));
        assert!(!earlier.is_in_the_way(Group::Scale, &finding(65, Fault::WrongLength)));

        earlier.suspects = Some(Tasks::OfSize((1, 4)));
        assert!(earlier.is_in_the_way(Group::Plain, &small));
        assert!(!earlier.is_in_the_way(Group::Plain, &finding(5, Fault::WrongLength)));
    }

    #[test]
    fn a_hang_and_a_stack_overflow_are_two_faults() {
        let hang = known(&finding(100, Fault::Timeout), None);
        assert!(hang.is_in_the_way(Group::Power, &finding(4, Fault::OutOfMemory)));
        assert!(!hang.is_in_the_way(Group::Scale, &finding(100, Fault::StackOverflow)));
    }

    #[test]
    fn one_cause_is_one_fault() {
        let [small, large] = [4, 100].map(|rooms| finding(rooms, Fault::WrongLength));
        let first = known(&small, Some(Cause::new("a")));
        assert!(known(&large, Some(Cause::new("a"))).repeats(&first));
        assert!(!known(&small, Some(Cause::new("b"))).repeats(&first));
        assert!(known(&small, None).repeats(&first));
        assert!(!known(&large, None).repeats(&first));
    }

    fn seriousness_of_hang(rooms: usize) -> Seriousness {
        known(&finding(rooms, Fault::Timeout), None).seriousness
    }

    #[test]
    fn a_hang_is_a_wrong_algorithm_only_in_a_small_maze() {
        assert_eq!(seriousness_of_hang(400), Seriousness::Algorithm);
        assert_eq!(seriousness_of_hang(25_600), Seriousness::TooSlow);
        // Its start is its end, which solvers treat apart.
        assert_eq!(seriousness_of_hang(1), Seriousness::TooSlow);
    }
}
