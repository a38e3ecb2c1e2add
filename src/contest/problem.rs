//! The problems by name.

use super::{Contest, bomb_man, obstacles};
use crate::text::named_enum;

named_enum! {
    /// A problem about mazes in which some walls may be crossed.
    #[derive(Default)]
    pub enum Problem ("problem", pub ALL) {
        /// The assignment: thin walls, superpowers, flags and counts.
        #[default]
        Superpower = "superpower",
        /// LeetCode 1293. See [`obstacles`](crate::obstacles).
        Obstacles = "obstacles",
        /// TopCoder's BombMan. See [`bomb_man`](crate::bomb_man).
        BombMan = "bomb-man",
    }
}

impl Problem {
    /// Its description, or `None` for the assignment.
    pub(crate) fn contest(self) -> Option<&'static Contest> {
        match self {
            Problem::Superpower => None,
            Problem::Obstacles => Some(&obstacles::CONTEST),
            Problem::BombMan => Some(&bomb_man::CONTEST),
        }
    }
}
