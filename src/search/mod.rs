//! Lengths and paths over bare walls. Start reading at [`pruned`].

mod pruned;
mod ties;
mod trail;

pub(crate) use ties::farthest_unique_end;

use std::ops::ControlFlow;

use crate::direction::Direction;
use crate::walls::{Length, Walls};
use pruned::{Arrival, anywhere, explore};

/// The length of a room that cannot be reached.
pub(crate) const UNREACHED: Length = Length::MAX;

/// From where, to where, and through how many walls at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    pub start: usize,
    pub end: usize,
    pub budget: u32,
}

impl Query {
    pub fn new(walls: &Walls, start: usize, end: usize, budget: usize) -> Query {
        // A path with more walls than the direct route has moves is longer than that route.
        let budget = budget.min(walls.moves_between(start, end)) as u32;
        Query { start, end, budget }
    }
}

/// The moves of the canonical path, or `None` if there is no path within the budget.
pub(crate) fn shortest_path(walls: &Walls, query: Query) -> Option<Vec<Direction>> {
    shortest_path_among(walls, query, |_| true)
}

/// The same, through allowed rooms only.
pub(crate) fn shortest_path_among(
    walls: &Walls,
    mut query: Query,
    allowed: impl Fn(usize) -> bool,
) -> Option<Vec<Direction>> {
    let capacity = trail::usual_capacity(walls);
    let mut path = Vec::new();
    while query.start != query.end {
        for direction in trail::first_moves(walls, query, capacity, |room, _, _| allowed(room))? {
            let (next, wall) = walls.forwards().step(query.start, direction);
            query.start = next;
            query.budget -= u32::from(wall);
            path.push(direction);
        }
    }
    Some(path)
}

/// Every room's least length from `start` within the budget, or [`UNREACHED`].
pub(crate) fn least_lengths(walls: &Walls, start: usize, budget: usize) -> Vec<Length> {
    let budget = budget.min(walls.rows() + walls.columns()) as u32;
    let mut lengths = vec![UNREACHED; walls.rooms()];
    let mut missing = walls.rooms();
    explore(walls.forwards(), start, budget, anywhere, &mut |arrival: Arrival<()>, length| {
        if lengths[arrival.room()] == UNREACHED {
            lengths[arrival.room()] = length;
            missing -= 1;
        }
        if missing == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    lengths
}

/// Whether another path within the budget is as short as this shortest one.
pub(crate) fn has_tie(walls: &Walls, query: Query, path: &[Direction]) -> bool {
    ties::has_tie(walls, query, path, anywhere)
}
