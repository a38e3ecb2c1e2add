//! The groups that a report has.

use std::fmt;
use std::str::FromStr;

use crate::error::MazeError;
use crate::text::excerpt;

/// One aspect of a solver. It is a few skills, and passes if they all do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Group {
    /// Lengths without superpowers.
    Plain,
    /// Lengths with superpowers.
    Power,
    /// The flags mark one shortest path.
    Flags,
    /// The counts of `num_reachable`.
    Reachable,
    /// One solver answers several searches, on several mazes.
    Reuse,
    /// Large, long and lopsided mazes.
    Scale,
    /// The mazes that were given to [`Checker::own_maze`](crate::check::Checker::own_maze).
    Own,
}

impl Group {
    /// The groups that a full check of the assignment always has, so not [`Own`](Self::Own).
    pub const ALL: &'static [Group] =
        &[Group::Plain, Group::Power, Group::Flags, Group::Reachable, Group::Reuse, Group::Scale];

    /// Its name on the command line, which `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        ["plain", "power", "flags", "reachable", "reuse", "scale", "own"][self as usize]
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Group {
    type Err = MazeError;

    fn from_str(name: &str) -> Result<Group, MazeError> {
        let groups = Group::ALL.iter().copied().chain([Group::Own]);
        groups.clone().find(|group| group.name() == name).ok_or_else(|| {
            let names: Vec<&str> = groups.map(Group::name).collect();
            MazeError::Invalid(format!(
                "there is no group called `{}`; choose from {}",
                excerpt(name, 40),
                names.join(", ")
            ))
        })
    }
}
