//! Heading for the goal: the idea of A*, without its heap.
//!
//! An arrival's *detour* is its length, plus the moves from its room to the goal if there were no
//! walls, less that number of moves for the whole way. No move makes the detour smaller.
//!
//! A* always takes the arrival with the least detour. We sort less finely, into *bands*: detours
//! below 4, then below 8, below 16, and so on. The search finishes one band, in order of length,
//! before it begins the next, and it never begins those after the goal's. Within one room a later
//! band means a greater length, so each room still gets its arrivals in order of length.

use crate::grid::{Length, Walls};

/// Band `n` holds the detours from 2ⁿ up to 2ⁿ⁺¹. The first also holds all that are smaller, and
/// the last all that are larger.
pub(super) type Band = u32;

/// Each band has a cost of its own, so the narrowest is not worth having.
pub(super) const FIRST_BAND: Band = 1;

/// In a maze with fewer rooms, bands cost more than they save.
const LEAST_ROOMS: usize = 150;

#[derive(Clone, Copy)]
pub(super) struct Bands {
    goal_row: u32,
    goal_col: u32,
    columns: u32,
    /// The moves from the origin to the goal, if there were no walls.
    distance: Length,
    last: Band,
}

impl Bands {
    /// For a search that spreads evenly in all directions.
    pub const ONLY_ONE: Bands = Bands {
        goal_row: 0,
        goal_col: 0,
        columns: 1,
        distance: 0,
        last: FIRST_BAND,
    };

    pub fn towards(walls: &Walls, origin: usize, goal: usize) -> Bands {
        let (goal_row, goal_col) = walls.position(goal);
        // A detour as long as the maze rules out too little to be worth a test.
        let longer_side = walls.rows().max(walls.columns());
        let last = if walls.rooms() < LEAST_ROOMS {
            FIRST_BAND
        } else {
            longer_side.ilog2()
        };

        Bands {
            goal_row: goal_row as u32,
            goal_col: goal_col as u32,
            columns: walls.columns() as u32,
            distance: walls.moves_between(origin, goal) as Length,
            last,
        }
    }

    /// No path that goes on from this arrival gets to the goal with a smaller length.
    #[inline]
    pub fn least_total(&self, room: usize, length: Length) -> Length {
        let row = room as u32 / self.columns;
        let col = room as u32 % self.columns;
        length + row.abs_diff(self.goal_row) + col.abs_diff(self.goal_col)
    }

    /// Whether an arrival belongs to a later band than this one.
    #[inline]
    pub fn is_beyond(&self, band: Band, room: usize, length: Length) -> bool {
        band < self.last && self.least_total(room, length) >= self.distance + (2 << band)
    }

    /// The band that an arrival belongs to.
    #[inline]
    pub fn band_of(&self, room: usize, length: Length) -> Band {
        if self.last == FIRST_BAND {
            return FIRST_BAND;
        }
        let detour = self.least_total(room, length) - self.distance;
        detour.max(1 << FIRST_BAND).ilog2().min(self.last)
    }
}
