//! Whose fault a failure is.
//!
//! Blame never changes a mark: a skill passes or not by its own cases. Blame decides what the report
//! says, so that a student is sent to the one place where the bug is, and reads about it once.
//!
//! Groups are checked in order. For each failure, the first rule that applies decides:
//!
//! 1. Each failure has a *home*: the group that its smallest case is about. If that is another group
//!    and has already failed, that fault is in the way, and this skill could not be judged.
//! 2. The same goes for a *runaway* (a hang, or running out of stack or memory) after an earlier
//!    group's runaway. These are too slow to shrink, so we cannot tell them apart.
//! 3. If experiments show that it has the cause of an earlier failure, the group fails, and points
//!    to that one.
//! 4. Otherwise it is the group's own fault, and is shown in full.

use crate::check::group::Group;
use crate::check::rules::SMALL_ROOMS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Own,
    SameAs(Group),
    BlockedBy(Group),
}

/// All that the rules need to know about a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// The group whose case failed.
    pub found_by: Group,
    /// The part of the answer that is wrong, named by the group that is about it.
    pub part: Group,
    /// The size of the case's largest maze.
    pub rooms: usize,
    /// Whether the case needs more than one search.
    pub reuses: bool,
    pub is_runaway: bool,
    /// Another part of the answer that is wrong in the same way.
    pub follows_from: Option<Group>,
    /// Its cause or its error message. Two failures that share this are one fault.
    pub signature: Option<String>,
    /// For an earlier failure: the group that it was found to repeat. Blame goes there instead.
    pub same_as: Option<Group>,
}

impl Facts {
    fn home(&self) -> Group {
        match self {
            // The user's own mazes may be about anything.
            Facts { found_by: Group::Own, .. } => Group::Own,
            Facts { reuses: true, .. } => Group::Reuse,
            Facts { rooms, .. } if *rooms > SMALL_ROOMS => Group::Scale,
            Facts { part, .. } => *part,
        }
    }
}

/// `earlier` holds the failure of each group that has failed so far.
pub fn blame(failure: &Facts, earlier: &[Facts]) -> Blame {
    let first_that = |test: &dyn Fn(&Facts) -> bool| {
        earlier
            .iter()
            .find(|other| test(other))
            .map(|other| other.same_as.unwrap_or(other.found_by))
    };
    let home = first_that(&|other| other.found_by == failure.home());
    let runaway = first_that(&|other| other.is_runaway && failure.is_runaway);
    let same = first_that(&|other| {
        Some(other.found_by) == failure.follows_from
            || (other.signature.is_some() && other.signature == failure.signature)
    });
    match (home.or(runaway), same) {
        (Some(group), _) => Blame::BlockedBy(group),
        (None, Some(group)) => Blame::SameAs(group),
        (None, None) => Blame::Own,
    }
}

#[cfg(test)]
mod tests {
    use super::Blame::{BlockedBy, SameAs};
    use super::Group::{Flags, Plain, Power, Reachable, Reuse, Scale};
    use super::*;

    /// A wrong answer to one search of a tiny maze.
    fn wrong(found_by: Group, part: Group) -> Facts {
        Facts {
            found_by,
            part,
            rooms: 4,
            reuses: false,
            is_runaway: false,
            follows_from: None,
            signature: None,
            same_as: None,
        }
    }

    #[test]
    fn each_rule_decides_its_cases() {
        let plain = || wrong(Plain, Plain);
        let power = || wrong(Power, Power);
        let hang = |facts| Facts { is_runaway: true, ..facts };
        let signed = |cause: &str, facts| Facts { signature: Some(cause.into()), ..facts };
        let counts_follow = || Facts { follows_from: Some(Power), ..wrong(Reachable, Reachable) };
        let table = [
            ("the first failure", plain(), vec![], Blame::Own),
            ("two unrelated parts", wrong(Flags, Flags), vec![plain()], Blame::Own),
            (
                "a search crashes among the flags' cases",
                wrong(Flags, Power),
                vec![power()],
                BlockedBy(Power),
            ),
            (
                "the same, but `power` passed or was left out",
                wrong(Flags, Power),
                vec![plain()],
                Blame::Own,
            ),
            ("`reuse` shrinks to one search", wrong(Reuse, Plain), vec![plain()], BlockedBy(Plain)),
            (
                "`reuse` needs two searches",
                Facts { reuses: true, ..wrong(Reuse, Plain) },
                vec![plain()],
                Blame::Own,
            ),
            (
                "`scale` shrinks to a small maze",
                Facts { rooms: 64, ..wrong(Scale, Plain) },
                vec![plain()],
                BlockedBy(Plain),
            ),
            (
                "`scale` needs a large maze",
                Facts { rooms: 65, ..wrong(Scale, Plain) },
                vec![plain()],
                Blame::Own,
            ),
            ("the user's maze", wrong(Group::Own, Plain), vec![plain()], Blame::Own),
            ("a second hang", hang(power()), vec![hang(plain())], BlockedBy(Plain)),
            ("a hang after a wrong answer", hang(power()), vec![plain()], Blame::Own),
            ("one cause", signed("a", power()), vec![signed("a", plain())], SameAs(Plain)),
            ("two causes", signed("b", power()), vec![signed("a", plain())], Blame::Own),
            ("counts that follow the lengths", counts_follow(), vec![power()], SameAs(Power)),
            ("the same, but `power` was left out", counts_follow(), vec![], Blame::Own),
            (
                "blocked by a fault that repeats another",
                wrong(Scale, Power),
                vec![plain(), Facts { same_as: Some(Plain), ..power() }],
                BlockedBy(Plain),
            ),
        ];
        for (story, failure, earlier, expected) in table {
            assert_eq!(blame(&failure, &earlier), expected, "{story}");
        }
    }
}
