//! The groups that faults are charged to.

use crate::named::named_enum;

named_enum! {
    /// One aspect of a solver, which passes or fails as a whole.
    pub enum Group ("group") {
        /// Lengths without superpowers.
        Plain = "plain",
        /// Lengths with superpowers.
        Power = "power",
        /// The flags mark one shortest path.
        Flags = "flags",
        /// The counts of `num_reachable`.
        Reachable = "reachable",
        /// One solver answers several searches, on several mazes.
        Reuse = "reuse",
        /// Large, long and lopsided mazes.
        Scale = "scale",
    }
}

impl Group {
    /// The groups that each judge one part of an answer. The other two judge them all.
    pub(super) const BASIC: [Group; 4] =
        [Group::Plain, Group::Power, Group::Flags, Group::Reachable];

    pub(super) fn is_basic(self) -> bool {
        Group::BASIC.contains(&self)
    }
}
