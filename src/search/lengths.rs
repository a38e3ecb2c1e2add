//! Finding every room's least length from one start, with whichever search suits the question.
//!
//! A room's least length is that of its first arrival in the pruned search. If that search keeps
//! coming back to the same rooms, it gives up, and [`blocks`] takes over.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::blocks;
use super::by_length::RoomsByLength;
use super::patience::{GaveUp, GiveUpIf, without_giving_up};
use super::pruned::{Plan, explore};
use crate::grid::{Length, Walls};

/// Every room's least length from `start` within the budget.
pub(crate) fn least_lengths(walls: &Walls, start: usize, budget: usize) -> RoomsByLength {
    let ample = ample_budget(walls, start);
    if budget >= ample {
        // Power never runs out on a shortest path, so no second arrival in a room can help. The
        // search then visits each room once, and needs no blocks.
        return without_giving_up(|never| {
            pruned(
                walls,
                start,
                ample as u32,
                |arrival| arrival.is_first_in_room,
                never,
            )
        });
    }

    let budget = budget as u32;
    pruned(walls, start, budget, |_| true, &|progress| {
        blocks::are_likely_faster(walls, budget, progress)
    })
    .unwrap_or_else(|GaveUp| blocks::least_lengths(walls, start, budget))
}

/// The least lengths from the pruned search, using only the arrivals that are `allowed`.
pub(super) fn pruned(
    walls: &Walls,
    start: usize,
    budget: u32,
    allowed: impl Fn(Arrival) -> bool,
    give_up_if: GiveUpIf,
) -> Result<RoomsByLength, GaveUp> {
    let plan = Plan {
        moves: walls.forwards(),
        origin: start,
        budget,
        bands: Bands::ONLY_ONE,
    };
    let mut first_arrivals = FirstArrivals {
        allowed,
        found: RoomsByLength::with_space_for(walls.rooms()),
        all: walls.rooms_inside(),
    };

    explore(plan, &mut first_arrivals, give_up_if)?;
    Ok(first_arrivals.found)
}

/// The visitor that records the first arrival in each room.
struct FirstArrivals<Allowed> {
    allowed: Allowed,
    found: RoomsByLength,
    /// How many rooms there are to find.
    all: usize,
}

impl<Allowed: Fn(Arrival) -> bool> Visitor for FirstArrivals<Allowed> {
    #[inline(always)]
    fn allows(&self, arrival: Arrival) -> bool {
        (self.allowed)(arrival)
    }

    #[inline(always)]
    fn visit(&mut self, arrival: Arrival) {
        self.found
            .add_if(arrival.room, arrival.length, arrival.is_first_in_room);
    }

    #[inline(always)]
    fn end_step(&mut self, length: Length) -> bool {
        self.found.end_group(length);
        self.found.reached() == self.all
    }
}

/// The least budget that is sure to limit no path from `start`.
fn ample_budget(walls: &Walls, start: usize) -> usize {
    // The room that is the most moves away is one of the corners.
    let corners = [
        0,
        walls.columns() - 1,
        walls.rooms() - walls.columns(),
        walls.rooms() - 1,
    ];
    corners
        .into_iter()
        .map(|end| walls.most_useful_budget_between(start, end))
        .fold(0, usize::max)
}
