//! The levels of difficulty, and how many moves each stands for.

use std::ops::RangeInclusive;

use crate::grid::Walls;
use crate::named::named_enum;

named_enum! {
    /// How much walking a maze takes, from [`Generator::difficulty`](crate::Generator::difficulty).
    ///
    /// Each level is a range of [`Stats::difficulty`](crate::Stats::difficulty), as a share of the
    /// maze's [`rooms`](crate::Stats::rooms), so it means the same at every size.
    pub enum Difficulty ("difficulty", pub ALL) {
        /// From 15 to 30 moves for every 100 rooms.
        Easy = "easy",
        /// From 45 to 65 moves for every 100 rooms.
        Medium = "medium",
        /// At least 85 moves for every 100 rooms.
        Hard = "hard",
    }
}

impl Difficulty {
    /// The moves that a walker makes at this level, in this maze.
    pub(super) fn moves(self, walls: &Walls) -> RangeInclusive<usize> {
        let rooms = walls.inside().filter(|&room| !walls.is_solid(room)).count();

        // There are gaps between the ranges, so that the levels still feel different to a person
        // who walks in another way, and where the number of moves is only an estimate.
        match self {
            Difficulty::Easy => percent(15, rooms)..=percent(30, rooms),
            Difficulty::Medium => percent(45, rooms)..=percent(65, rooms),
            Difficulty::Hard => percent(85, rooms)..=usize::MAX,
        }
    }
}

/// So many percent of the rooms, rounded down. It uses `u64`, since `usize` may be too small for the
/// product.
fn percent(share: u64, rooms: usize) -> usize {
    (share * rooms as u64 / 100) as usize
}
