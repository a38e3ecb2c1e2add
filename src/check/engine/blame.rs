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
use crate::judge::call::{most_rooms, reuses, searches};
use crate::judge::{Fault, Finding, SMALL_ROOMS};

/// What blame needs to know about a failure that has been explained.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// The number of its fault in the report. Several sightings may share one.
    pub fault: usize,
    /// The group that its shrunk case is about.
    home: Group,
    kind: Fault,
    cause: Option<Cause>,
    error: Option<String>,
    follows_from: Option<Group>,
    pub seriousness: Seriousness,
    /// The tasks that later skills do without because of it.
    pub avoided: Option<Tasks>,
}

impl Sighting {
    pub fn new(
        fault: usize,
        found_by: Group,
        finding: &Finding,
        diagnosis: &Diagnosis,
    ) -> Sighting {
        let mut error = finding.error.as_ref().map(|error| error.message.clone());
        if diagnosis.cause.is_some() {
            // One cause gives other numbers in other cases.
            error = error.map(|message| message.replace(char::is_numeric, ""));
        }
        Sighting {
            fault,
            home: found_by.home_of(finding),
            kind: finding.fault,
            cause: diagnosis.cause,
            error,
            follows_from: diagnosis.follows_from.map(Group::about),
            seriousness: seriousness(finding, diagnosis),
            avoided: None,
        }
    }

    pub fn charge(&self) -> Charge {
        Charge {
            loss: Loss::Fault(self.fault),
            seriousness: self.seriousness,
        }
    }

    fn is_in_the_way(&self, found_by: Group, finding: &Finding) -> bool {
        let mut tasks = searches(&finding.calls).map(|(.., task)| task);
        let is_elsewhere = self
            .avoided
            .is_some_and(|avoided| !tasks.any(|task| avoided.contains(&task)));
        if finding.fault.is_runaway() {
            // These are too slow to shrink, so two of one kind cannot be told apart.
            let is_alike =
                self.kind.is_runaway() && self.kind.is_costly() == finding.fault.is_costly();
            return is_alike && (!is_elsewhere || self.seriousness == Seriousness::Algorithm);
        } else if self.seriousness == Seriousness::Slip || is_elsewhere {
            return false;
        }

        let home = found_by.home_of(finding);
        // Bugs of every kind are at home in the groups for size, for several searches and for the
        // user's mazes. Wrong lengths spoil all the rest.
        let could_be_the_same = home == Group::about(finding.aspect)
            || self.kind == finding.fault
            || self.kind == Fault::WrongLength;
        self.home == home && could_be_the_same
    }

    /// Rule 2.
    pub fn repeats(&self, earlier: &Sighting) -> bool {
        if self.follows_from == Some(earlier.home) {
            true
        } else if self.cause.is_some() || self.error.is_some() {
            self.cause == earlier.cause && self.error == earlier.error
        } else {
            // With nothing to tell them apart, two wrong answers of one kind are one fault.
            // A slip that is out of the way is the exception, unless this is more of the same.
            let could_be_it = earlier.seriousness != Seriousness::Slip
                || (earlier.cause.is_none() && self.seriousness == Seriousness::Slip);
            could_be_it && self.home == earlier.home && self.kind == earlier.kind
        }
    }
}

/// Rule 1, for a failure that a case of `found_by` showed.
pub fn in_the_way(earlier: &[Sighting], found_by: Group, finding: &Finding) -> Option<Charge> {
    let blocking = earlier
        .iter()
        .find(|earlier| earlier.is_in_the_way(found_by, finding));
    blocking.map(Sighting::charge)
}

fn seriousness(finding: &Finding, diagnosis: &Diagnosis) -> Seriousness {
    let is_ordinary = finding.task().is_some_and(|task| !is_special(&task));
    let is_one_small_search = !reuses(&finding.calls) && most_rooms(&finding.calls) <= SMALL_ROOMS;
    match diagnosis.cause.map(|cause| cause.kind) {
        Some(Kind::Slip(_)) => Seriousness::Slip,
        Some(Kind::Algorithm) => Seriousness::Algorithm,
        _ if diagnosis.only_in.is_some() => Seriousness::Slip,
        // Neither a special case, nor size, nor an earlier search explains this length.
        None if finding.fault == Fault::WrongLength && is_one_small_search && is_ordinary => {
            Seriousness::Algorithm
        }
        _ if cannot_finish(finding) => Seriousness::Algorithm,
        _ if finding.fault.is_costly() => Seriousness::TooSlow,
        _ => Seriousness::Ordinary,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::call::one_search;
    use crate::judge::{Aspect, Task};
    use crate::maze::Maze;

    /// A failure in a plain search along a corridor.
    fn finding(rooms: usize, fault: Fault) -> Finding {
        let task = Task::corner_to_corner(Maze::open(1, rooms).unwrap(), 0);
        Finding {
            calls: one_search(&task, false, []),
            answers: Vec::new(),
            error: None,
            fault,
            aspect: Aspect::PlainLength,
        }
    }

    fn sighting(finding: &Finding, cause: Option<Cause>) -> Sighting {
        Sighting::new(0, Group::Scale, finding, &cause.into())
    }

    #[test]
    fn a_fault_is_in_the_way_only_of_what_it_could_cause() {
        let small = finding(4, Fault::WrongLength);
        let mut earlier = sighting(&small, None);
        assert!(earlier.is_in_the_way(Group::Flags, &finding(5, Fault::Panic)));
        assert!(!earlier.is_in_the_way(Group::Scale, &finding(65, Fault::WrongLength)));

        earlier.avoided = Some(Tasks::OfSize((1, 4)));
        assert!(earlier.is_in_the_way(Group::Plain, &small));
        assert!(!earlier.is_in_the_way(Group::Plain, &finding(5, Fault::WrongLength)));
    }

    #[test]
    fn a_hang_and_a_stack_overflow_are_two_faults() {
        let hang = sighting(&finding(100, Fault::Timeout), None);
        assert!(hang.is_in_the_way(Group::Power, &finding(4, Fault::OutOfMemory)));
        assert!(!hang.is_in_the_way(Group::Scale, &finding(100, Fault::StackOverflow)));
    }

    #[test]
    fn one_cause_is_one_fault() {
        let [small, large] = [4, 100].map(|rooms| finding(rooms, Fault::WrongLength));
        let first = sighting(&small, Some(Cause::new("a")));
        assert!(sighting(&large, Some(Cause::new("a"))).repeats(&first));
        assert!(!sighting(&small, Some(Cause::new("b"))).repeats(&first));
        assert!(sighting(&small, None).repeats(&first));
        assert!(!sighting(&large, None).repeats(&first));
    }

    #[test]
    fn a_hang_is_a_wrong_algorithm_only_in_a_small_maze() {
        let of = |rooms| sighting(&finding(rooms, Fault::Timeout), None).seriousness;
        assert_eq!(of(400), Seriousness::Algorithm);
        assert_eq!(of(25_600), Seriousness::TooSlow);
        // Its start is its end, which solvers treat apart.
        assert_eq!(of(1), Seriousness::TooSlow);
    }
}
