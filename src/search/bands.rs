//! Heading for the goal: the idea of A*, without its heap.
//!
//! A breadth-first search spreads in all directions, even away from its goal. We would rather look
//! first at the rooms that lie on the way.
//!
//! Suppose that there were no walls between an arrival and the goal. Its *detour* is how much longer
//! its path would then be than the straight way from the origin to the goal. No move makes the detour
//! smaller.
//!
//! A* always takes the arrival with the least detour, and needs a heap for that. We sort less finely,
//! into *bands*: detours below 4, then below 8, below 16, and so on. The search finishes one band, in
//! order of length, before it begins the next. An arrival of a later band waits in a queue, so no
//! work is done twice, and the bands after the goal's are never begun.
//!
//! Within one room a later band means a greater length. So each room still gets its arrivals in order
//! of length, as the pruned search needs, at any wall cost.

use crate::grid::{Length, Walls};

/// Band `n` holds the detours from 2ⁿ up to 2ⁿ⁺¹. The first also holds all that are smaller, and
/// the last all that are larger.
pub(super) type Band = u32;

/// Starting a band takes time, so band 0, which would hold very few arrivals, is not worth having.
pub(super) const FIRST_BAND: Band = 1;

/// In a maze with fewer rooms, bands cost more than they save.
const LEAST_ROOMS: usize = 150;

/// Tells which band an arrival belongs to, in a search for one goal.
#[derive(Clone, Copy)]
pub(super) struct Bands {
    goal_row: u32,
    goal_col: u32,
    /// The width of the maze, which turns the number of a room into a row and a column.
    columns: u32,
    /// The moves from the origin to the goal, if there were no walls.
    distance: Length,
    /// This band puts nothing off.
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

    /// The bands of a search from `origin` that is looking for `goal`.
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

    /// The length at which this arrival would get to the goal if no wall were in its way. No real
    /// path from it is shorter.
    #[inline]
    pub fn least_total(&self, room: usize, length: Length) -> Length {
        let row = room as u32 / self.columns;
        let col = room as u32 % self.columns;
        length + row.abs_diff(self.goal_row) + col.abs_diff(self.goal_col)
    }

    /// Whether an arrival belongs to a later band than this one.
    #[inline]
    pub fn is_beyond(&self, band: Band, room: usize, length: Length) -> bool {
        // `2 << band` is the least detour of the next band.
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
