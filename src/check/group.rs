//! The groups that a report has.

use crate::text::named_enum;

named_enum! {
    /// One aspect of a solver. It is a few skills, and passes if they all do.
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
        /// Large, long and lopsided mazes.
        Scale = "scale",
        /// The mazes that were given to [`Checker::own_maze`](crate::check::Checker::own_maze).
        Own = "own",
    }
}
