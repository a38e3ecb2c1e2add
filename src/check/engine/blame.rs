//! Whose fault a failure is.
//!
//! A check runs *groups* in order: `plain`, `power`, `flags`, `reachable`, `scale` and `reuse`. Each
//! group is a few *skills*, and each skill is a list of cases. A failing case is *shrunk*: cut down
//! for as long as it still fails.
//!
//! Blame never changes a mark: a skill whose case fails earns nothing either way. Blame decides what
//! the report says, so that a student is sent to the one place where the bug is, and reads about it
//! once. For each failure, the first rule that applies decides:
//!
//! 1. A failure has a *home*. That is `reuse` if its shrunk case needs several searches, `scale` if it
//!    needs a large maze, and otherwise the group for the part of the answer that is wrong. If the
//!    home is an earlier group that failed, that fault is in the way, and this skill is "not run".
//! 2. The same goes for a *runaway* (a hang, or running out of stack or memory) after an earlier
//!    group's runaway. These are too slow to shrink, so we cannot tell them apart.
//! 3. If it has the cause of an earlier failure, the group fails, and points to that one. The
//!    experiments in `diagnose.rs` find causes.
//! 4. Otherwise it is a new fault, and is shown in full.

use crate::check::group::Group;
use crate::check::rules::SMALL_ROOMS;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// The group whose case failed.
    pub found_by: Group,
    /// The part of the answer that is wrong, named by the group that is about it. For a crash or a
    /// hang, it is the group for the call that was running.
    pub part: Group,
    /// The size of the case's largest maze.
    pub rooms: usize,
    /// Whether the case needs more than one search.
    pub reuses: bool,
    pub is_runaway: bool,
    /// The part of the answer that explains this one, as wrong lengths explain wrong counts.
    pub follows_from: Option<Group>,
    /// Its hint or its error message. Two failures that share this are one fault.
    pub signature: Option<String>,
    /// For an earlier failure: the group that it was found to repeat. Blame goes there instead.
    pub same_as: Option<Group>,
}

impl Facts {
    fn home(&self) -> Group {
        match self {
            // The user's own mazes may be about anything.
            Facts {
                found_by: Group::Own,
                ..
            } => Group::Own,
            Facts { reuses: true, .. } => Group::Reuse,
            Facts { rooms, .. } if *rooms > SMALL_ROOMS => Group::Scale,
            Facts { part, .. } => *part,
        }
    }
}

/// `earlier` holds the failure of each earlier group that failed, so never this group's.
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
        (None, None) => Blame::New,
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
        let hang = |facts| Facts {
            is_runaway: true,
            ..facts
        };
        let signed = |cause: &str, facts| Facts {
            signature: Some(cause.into()),
            ..facts
        };
        let counts_follow = || Facts {
            follows_from: Some(Power),
            ..wrong(Reachable, Reachable)
        };
        let table = [
            ("the first failure", plain(), vec![], Blame::New),
            (
                "two unrelated parts",
                wrong(Flags, Flags),
                vec![plain()],
                Blame::New,
            ),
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
                Blame::New,
            ),
            (
                "`reuse` shrinks to one search",
                wrong(Reuse, Plain),
                vec![plain()],
                BlockedBy(Plain),
            ),
            (
                "`reuse` needs two searches",
                Facts {
                    reuses: true,
                    ..wrong(Reuse, Plain)
                },
                vec![plain()],
                Blame::New,
            ),
            (
                "`scale` shrinks to a small maze",
                Facts {
                    rooms: 64,
                    ..wrong(Scale, Plain)
                },
                vec![plain()],
                BlockedBy(Plain),
            ),
            (
                "`scale` needs a large maze",
                Facts {
                    rooms: 65,
                    ..wrong(Scale, Plain)
                },
                vec![plain()],
                Blame::New,
            ),
            (
                "the user's maze",
                wrong(Group::Own, Plain),
                vec![plain()],
                Blame::New,
            ),
            (
                "a second hang",
                hang(power()),
                vec![hang(plain())],
                BlockedBy(Plain),
            ),
            (
                "a hang after a wrong answer",
                hang(power()),
                vec![plain()],
                Blame::New,
            ),
            (
                "one cause",
                signed("a", power()),
                vec![signed("a", plain())],
                SameAs(Plain),
            ),
            (
                "two causes",
                signed("b", power()),
                vec![signed("a", plain())],
                Blame::New,
            ),
            (
                "counts that follow the lengths",
                counts_follow(),
                vec![power()],
                SameAs(Power),
            ),
            (
                "the same, but `power` was left out",
                counts_follow(),
                vec![],
                Blame::New,
            ),
            (
                "blocked by a fault that repeats another",
                wrong(Scale, Power),
                vec![
                    plain(),
                    Facts {
                        same_as: Some(Plain),
                        ..power()
                    },
                ],
                BlockedBy(Plain),
            ),
        ];
        for (story, failure, earlier, expected) in table {
            assert_eq!(blame(&failure, &earlier), expected, "{story}");
        }
    }
}
