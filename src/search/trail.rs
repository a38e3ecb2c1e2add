//! The canonical path, from the trail that a search leaves.
//!
//! The search runs from the end to the start. Its first arrival at the start is the shortest, and
//! has the most power left, so the fewest walls. Every arrival keeps the way back that sorts first
//! among its equals. Followed from the start, those are the moves of the canonical path.

use std::ops::ControlFlow;

use super::Query;
use super::pruned::{Arrival, Visitor, explore};
use crate::direction::Direction;
use crate::walls::{Length, Walls};

/// The most arrivals that a trail holds for each room. It keeps memory independent of the budget.
const ARRIVALS_PER_ROOM: usize = 12;

/// Stands for an arrival that is no longer in the trail.
const FORGOTTEN: u32 = u32::MAX >> 2;

pub(super) fn usual_capacity(walls: &Walls) -> usize {
    (walls.rooms() * ARRIVALS_PER_ROOM).clamp(1 << 16, FORGOTTEN as usize)
}

/// Asks for the first moves of the canonical path until they reach the end. That works because the
/// rest of a canonical path is itself canonical.
pub(super) fn whole_path(
    walls: &Walls,
    mut query: Query,
    first_moves: impl Fn(Query) -> Option<Vec<Direction>>,
) -> Option<Vec<Direction>> {
    let mut path = Vec::new();
    while query.start != query.end {
        let mut moves = first_moves(query)?;
        for &direction in &moves {
            query.budget -= u32::from(walls.sides(query.start).has_wall(direction));
            query.start = walls.beyond(query.start, direction);
        }
        path.append(&mut moves);
    }
    Some(path)
}

/// The first moves of the canonical path, at least one, or `None` if there is no path. They are the
/// whole path unless the search had more than `capacity` arrivals.
pub(super) fn first_moves(
    walls: &Walls,
    query: Query,
    capacity: usize,
    allowed: impl Fn(usize, Length, u32) -> bool,
) -> Option<Vec<Direction>> {
    let mut trail = Trail {
        // Three doublings make this the capacity exactly.
        links: Vec::with_capacity(capacity.div_ceil(8).min(walls.rooms() * 2)),
        capacity,
        forgotten: 0,
        start: query.start,
        reached_start: false,
    };
    explore(walls.backwards(), query.end, query.budget, allowed, &mut trail);
    trail.reached_start.then(|| trail.follow())
}

struct Trail {
    /// For each arrival: the index of the previous one, then two bits for the way back to it.
    links: Vec<u32>,
    capacity: usize,
    /// How many older arrivals were dropped to make room.
    forgotten: u64,
    start: usize,
    reached_start: bool,
}

impl Visitor for Trail {
    /// The arrival's number, counted from the beginning of the search.
    type Mark = u64;

    #[inline]
    fn visit(&mut self, arrival: Arrival<u64>, _: Length) -> ControlFlow<(), u64> {
        if self.links.len() == self.capacity {
            self.forgotten += self.capacity as u64;
            self.links.clear();
        }
        let number = self.forgotten + self.links.len() as u64;
        let previous = arrival.previous.checked_sub(self.forgotten);
        let previous = previous.map_or(FORGOTTEN, |index| index as u32);
        self.links.push(previous << 2 | arrival.way_back() as u32);
        if arrival.room() == self.start {
            self.reached_start = true;
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(number)
    }
}

impl Trail {
    /// Walks from the newest arrival towards the first, as far as the trail goes.
    fn follow(&self) -> Vec<Direction> {
        let mut moves = Vec::new();
        let mut index = self.links.len() - 1;
        while index != FORGOTTEN as usize && self.forgotten + index as u64 != 0 {
            let link = self.links[index] as usize;
            moves.push(Direction::ALL[link & 3]);
            index = link >> 2;
        }
        moves
    }
}
