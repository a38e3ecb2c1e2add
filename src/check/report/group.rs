//! The groups that a report has.

use crate::judge::call::{most_rooms, reuses};
use crate::judge::{Aspect, Finding, SMALL_ROOMS};
use crate::named::named_enum;

named_enum! {
    /// A set of skills that a report shows on one line. It passes if they all do.
    #[derive(Default)]
    #[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
    pub enum Group ("group", pub(crate) ALL) {
        /// Lengths without superpowers.
        #[default]
        Plain = "plain",
        /// Lengths with superpowers.
        Power = "power",
        /// The flags mark one shortest path.
        Flags = "flags",
        /// The counts of `num_reachable`.
        Reachable = "reachable",
        /// One solver answers several searches, on several mazes.
        Reuse = "reuse",
        /// Large mazes, and long thin ones.
        Scale = "scale",
        /// The mazes that were given to [`Checker::own_maze`](crate::check::Checker::own_maze).
        Own = "own",
    }
}

impl Group {
    /// The group that judges this aspect of an answer, on small mazes.
    pub(crate) fn about(aspect: Aspect) -> Group {
        match aspect {
            Aspect::PlainLength => Group::Plain,
            Aspect::PowerLength => Group::Power,
            Aspect::Flags => Group::Flags,
            Aspect::Counts => Group::Reachable,
        }
    }

    /// The group that a finding belongs to, when one of this group's cases showed it. That may be
    /// another group: a case of `scale` that shrinks to a tiny maze is not about size.
    pub(crate) fn home_of(self, finding: &Finding) -> Group {
        if self == Group::Own {
            // The user's own mazes may be about anything.
            Group::Own
        } else if reuses(&finding.calls) {
            Group::Reuse
        } else if most_rooms(&finding.calls) > SMALL_ROOMS {
            Group::Scale
        } else {
            Group::about(finding.aspect)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::call::one_search;
    use crate::judge::{Fault, SearchMethod, Task};
    use crate::maze::Maze;

    /// A wrong length in the last of so many searches of a corridor.
    fn finding(rooms: usize, searches: usize) -> Finding {
        let task = Task::corner_to_corner(Maze::open(1, rooms).unwrap(), 0);
        Finding {
            calls: vec![one_search(&task, SearchMethod::Plain, []); searches].concat(),
            answers: Vec::new(),
            error: None,
            fault: Fault::WrongLength,
            aspect: Aspect::PlainLength,
        }
    }

    #[test]
    fn a_failure_belongs_to_the_group_that_its_case_needs() {
        assert_eq!(Group::Reuse.home_of(&finding(4, 1)), Group::Plain);
        assert_eq!(Group::Reuse.home_of(&finding(4, 2)), Group::Reuse);
        assert_eq!(Group::Scale.home_of(&finding(64, 1)), Group::Plain);
        assert_eq!(Group::Scale.home_of(&finding(65, 1)), Group::Scale);
        assert_eq!(Group::Own.home_of(&finding(4, 1)), Group::Own);
    }
}
