//! The problems that this crate solves, generates and checks.

use crate::named::named_enum;

named_enum! {
    /// A problem about mazes in which some walls may be crossed.
    #[derive(Default)]
    pub enum Problem ("problem") {
        /// The assignment: thin walls, superpowers, flags and counts.
        #[default]
        Superpower = "superpower",
        /// LeetCode 1293. See [`obstacles`](crate::obstacles).
        Obstacles = "obstacles",
        /// TopCoder's BombMan. See [`bomb_man`](crate::bomb_man).
        BombMan = "bomb-man",
    }
}
