//! Lengths and paths over bare walls.
//!
//! Start reading at [`pruned`], which alone answers every question. The rest give the same answers
//! faster for large budgets in large mazes, and this file chooses between them.

mod blocks;
mod bounds;
mod by_length;
mod direct;
mod pruned;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
mod ties;
mod tradeoff;
mod trail;

pub(crate) use by_length::{RoomsByLength, UNREACHED};
pub(crate) use ties::farthest_unique_end;
pub(crate) use tradeoff::tradeoff;

use std::ops::ControlFlow;

use crate::direction::Direction;
use crate::walls::{Length, Walls};
use bounds::Bounds;
use pruned::{Arrival, anywhere, explore};
use sweep::{Price, Sweep};

/// Up to these, the pruned search is as fast as anything.
const SMALL_MAZE: usize = 1500;
const SMALL_BUDGET: u32 = 4;

/// From where, to where, and through how many walls at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    pub start: usize,
    pub end: usize,
    pub budget: u32,
}

impl Query {
    pub fn new(walls: &Walls, start: usize, end: usize, budget: usize) -> Query {
        let budget = budget.min(walls.most_useful_budget_between(start, end)) as u32;
        Query { start, end, budget }
    }

    fn is_small(self, walls: &Walls) -> bool {
        walls.rooms() <= SMALL_MAZE || self.budget <= SMALL_BUDGET
    }
}

/// The moves of the canonical path, or `None` if there is no path within the budget.
pub(crate) fn shortest_path(walls: &Walls, query: Query) -> Option<Vec<Direction>> {
    let capacity = trail::usual_capacity(walls);
    trail::whole_path(walls, query, |query| {
        if query.is_small(walls) {
            return trail::first_moves(walls, query, capacity, anywhere);
        }
        let direct = (walls.cost() == 1).then(|| direct::direct_path(walls, query)).flatten();
        direct.or_else(|| bounded_first_moves(walls, query, capacity))
    })
}

fn bounded_first_moves(walls: &Walls, query: Query, capacity: usize) -> Option<Vec<Direction>> {
    let bounds = Bounds::find(walls, query)?;
    bounds.tighten(|limit| trail::first_moves(walls, query, capacity, bounds.within(limit)))
}

/// The canonical path through allowed rooms only.
pub(crate) fn shortest_path_among(
    walls: &Walls,
    query: Query,
    allowed: impl Fn(usize) -> bool,
) -> Option<Vec<Direction>> {
    let capacity = trail::usual_capacity(walls);
    trail::whole_path(walls, query, |query| {
        trail::first_moves(walls, query, capacity, |room, _, _| allowed(room))
    })
}

/// Whether another path within the budget is as short as this shortest one.
pub(crate) fn has_tie(walls: &Walls, query: Query, path: &[Direction], length: Length) -> bool {
    match (!query.is_small(walls)).then(|| Bounds::find(walls, query)).flatten() {
        Some(bounds) => ties::has_tie(walls, query, path, bounds.within(length)),
        None => ties::has_tie(walls, query, path, anywhere),
    }
}

/// Every room's least length from `start` within the budget.
pub(crate) fn least_lengths(walls: &Walls, start: usize, budget: usize) -> RoomsByLength {
    let corners = [0, walls.columns() - 1, walls.rooms() - walls.columns(), walls.rooms() - 1];
    let farthest = corners
        .map(|corner| walls.most_useful_budget_between(start, corner))
        .into_iter()
        .fold(0, usize::max);
    if farthest <= budget {
        return unlimited_lengths(walls, start);
    }
    let budget = budget as u32;
    // Setting blocks up is a waste if even the direct route takes more steps than they can afford.
    let affordable = farthest < blocks::STEPS_PER_POWER * budget as usize;
    let roomy = walls.rows() >= 16 && walls.columns() >= 48 && budget > 2 * SMALL_BUDGET;
    let by_blocks = (roomy && affordable && blocks::applies(walls, budget))
        .then(|| blocks::least_lengths(walls, start, budget, true));
    by_blocks.flatten().unwrap_or_else(|| pruned_lengths(walls, start, budget))
}

/// For a budget that covers the direct route to every room, and so limits nothing.
fn unlimited_lengths(walls: &Walls, start: usize) -> RoomsByLength {
    let mut rings = RoomsByLength::with_capacity(walls.rooms());
    Sweep::run_and_tell(walls, start, None, Price::LENGTH_ONLY, |length, rooms| {
        rooms.iter().for_each(|&room| rings.add(room as usize, length));
    });
    rings
}

fn pruned_lengths(walls: &Walls, start: usize, budget: u32) -> RoomsByLength {
    let mut rings = RoomsByLength::with_capacity(walls.rooms());
    let rooms = walls.rooms_inside();
    // A bit for each room.
    let mut reached = vec![0u64; walls.rooms().div_ceil(64)];
    explore(walls.forwards(), start, budget, anywhere, &mut |arrival: Arrival<()>, length| {
        let (word, bit) = (arrival.room() / 64, 1 << (arrival.room() % 64));
        if reached[word] & bit == 0 {
            reached[word] |= bit;
            rings.add(arrival.room(), length);
            if rings.reached() == rooms {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    });
    rings
}
