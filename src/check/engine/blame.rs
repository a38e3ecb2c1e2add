//! Whose fault a failure is.
//!
//! A check runs *groups* in order. Each group is a few *skills*, and each skill is a list of cases.
//! A failing case is *shrunk*: cut down for as long as it still fails.
//!
//! Blame never changes a mark: a skill whose case fails earns nothing either way. Blame decides what
//! the report says, so that a student is sent to the one place where the bug is, and reads about it
//! once. For each failure, the first rule that applies decides:
//!
//! 1. A failure has a *home*: the group that its shrunk case is about. If that is an earlier group
//!    that failed, that fault is in the way, and this skill is "not run".
//! 2. The same goes for a *runaway* (a hang, or running out of stack or memory) after an earlier
//!    group's runaway. These are too slow to shrink, so we cannot tell them apart.
//! 3. If it has the cause of an earlier failure, the group fails, and points to that one.
//! 4. Otherwise it is a new fault, and is shown in full.

use crate::check::report::{Cause, Diagnosis, Group};
use crate::judge::Finding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// Rules 1 and 2.
    BlockedBy(Group),
    /// Rule 3.
    SameAs(Group),
    /// Rule 4.
    New,
}

/// All that the rules need to know about a failure and its shrunk case.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// The group whose case failed.
    pub found_by: Group,
    pub home: Group,
    pub is_runaway: bool,
    /// The group whose fault explains this one, as wrong lengths explain wrong counts.
    pub follows_from: Option<Group>,
    pub cause: Option<Cause>,
    /// The solver's error. Two failures with the same cause and error are one fault.
    pub error: Option<String>,
    /// For an earlier failure: the group that it was found to repeat. Blame goes there instead.
    pub same_as: Option<Group>,
}

impl Facts {
    /// What is known about a failure before any experiment.
    pub fn new(found_by: Group, finding: &Finding) -> Facts {
        Facts {
            found_by,
            home: found_by.home_of(finding),
            is_runaway: finding.fault.is_runaway(),
            ..Facts::default()
        }
    }

    /// What is known after the experiments.
    pub fn diagnosed(found_by: Group, finding: &Finding, diagnosis: &Diagnosis) -> Facts {
        let mut error = finding.error.as_ref().map(|error| error.message.clone());
        if diagnosis.cause.is_some() {
            // One cause gives other numbers in other cases.
            error = error.map(|message| message.replace(char::is_numeric, ""));
        }
        Facts {
            follows_from: diagnosis.follows_from.map(Group::about),
            cause: diagnosis.cause,
            error,
            ..Facts::new(found_by, finding)
        }
    }

    fn repeats(&self, earlier: &Facts) -> bool {
        let is_known = self.cause.is_some() || self.error.is_some();
        self.follows_from == Some(earlier.found_by)
            || (is_known && self.cause == earlier.cause && self.error == earlier.error)
    }

    /// The group whose report explains this failure.
    fn explained_by(&self) -> Group {
        self.same_as.unwrap_or(self.found_by)
    }
}

/// `earlier` holds the failure of each earlier group that failed, so never this group's.
pub fn blame(failure: &Facts, earlier: &[Facts]) -> Blame {
    let home = earlier.iter().find(|other| other.found_by == failure.home);
    let runaway = earlier
        .iter()
        .find(|other| other.is_runaway && failure.is_runaway);
    if let Some(other) = home.or(runaway) {
        return Blame::BlockedBy(other.explained_by());
    }
    match earlier.iter().find(|other| failure.repeats(other)) {
        Some(other) => Blame::SameAs(other.explained_by()),
        None => Blame::New,
    }
}

#[cfg(test)]
mod tests {
    use super::Blame::{BlockedBy, New, SameAs};
    use super::Group::{Flags, Plain, Power, Reachable, Scale};
    use super::*;

    fn wrong(found_by: Group, home: Group) -> Facts {
        Facts {
            found_by,
            home,
            ..Facts::default()
        }
    }

    #[test]
    fn a_failed_home_is_in_the_way() {
        let crash_among_flags = wrong(Flags, Power);
        assert_eq!(blame(&crash_among_flags, &[]), New);
        assert_eq!(blame(&crash_among_flags, &[wrong(Plain, Plain)]), New);
        assert_eq!(
            blame(&crash_among_flags, &[wrong(Power, Power)]),
            BlockedBy(Power)
        );
    }

    #[test]
    fn a_second_runaway_is_blocked_by_the_first() {
        let (mut first, mut second) = (wrong(Plain, Plain), wrong(Power, Power));
        second.is_runaway = true;
        assert_eq!(blame(&second, &[first.clone()]), New);
        first.is_runaway = true;
        assert_eq!(blame(&second, &[first]), BlockedBy(Plain));
    }

    #[test]
    fn one_cause_is_one_fault() {
        let (mut first, mut second) = (wrong(Plain, Plain), wrong(Power, Power));
        first.cause = Some(Cause::new("a"));
        second.cause = Some(Cause::new("b"));
        assert_eq!(blame(&second, &[first.clone()]), New);
        second.cause = first.cause;
        assert_eq!(blame(&second, &[first]), SameAs(Plain));
    }

    #[test]
    fn counts_that_follow_the_lengths_point_to_those() {
        let mut counts = wrong(Reachable, Reachable);
        counts.follows_from = Some(Power);
        assert_eq!(blame(&counts, &[wrong(Power, Power)]), SameAs(Power));
        assert_eq!(blame(&counts, &[]), New);
    }

    #[test]
    fn blame_passes_through_a_fault_that_repeats_another() {
        let mut repeated = wrong(Power, Power);
        repeated.same_as = Some(Plain);
        let earlier = [wrong(Plain, Plain), repeated];
        assert_eq!(blame(&wrong(Scale, Power), &earlier), BlockedBy(Plain));
    }
}
