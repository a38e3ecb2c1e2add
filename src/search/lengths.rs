//! Every room's least length from one start, by whichever search suits the question.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::blocks;
use super::bounds;
use super::by_length::RoomsByLength;
use super::patience::{GaveUp, GiveUpIf, pruned_or_else};
use super::pruned::{Plan, explore};
use super::sweep::Sweep;
use crate::grid::{Length, Walls};

/// Every room's least length from `start` within the budget.
pub(crate) fn least_lengths(walls: &Walls, start: usize, budget: usize) -> RoomsByLength {
    let ample = ample_budget(walls, start);
    if budget >= ample {
        return pruned_or_else(
            |give_up_if| pruned(walls, start, ample as u32, give_up_if),
            &bounds::look_faster,
            || Ok(with_ample_budget(walls, start)),
        );
    }
    pruned_or_else(
        |give_up_if| pruned(walls, start, budget as u32, give_up_if),
        &|progress| blocks::look_faster(walls, progress),
        || blocks::least_lengths(walls, start, budget as u32),
    )
}

/// A room's least length is that of its first arrival.
pub(super) fn pruned(
    walls: &Walls,
    start: usize,
    budget: u32,
    give_up_if: GiveUpIf,
) -> Result<RoomsByLength, GaveUp> {
    let plan = Plan {
        moves: walls.forwards(),
        origin: start,
        budget,
        bands: Bands::ONLY_ONE,
    };
    let mut first_arrivals = FirstArrivals {
        found: RoomsByLength::with_space_for(walls.rooms()),
        all: walls.rooms_inside(),
    };
    explore(plan, &mut first_arrivals, give_up_if)?;
    Ok(first_arrivals.found)
}

struct FirstArrivals {
    found: RoomsByLength,
    /// How many rooms there are to find.
    all: usize,
}

impl Visitor for FirstArrivals {
    #[inline(always)]
    fn visit(&mut self, arrival: Arrival) {
        self.found.add_if(arrival.room, arrival.is_first_in_room);
    }

    #[inline(always)]
    fn end_step(&mut self, length: Length) -> bool {
        self.found.end_group(length);
        self.found.reached() == self.all
    }
}

/// The least budget that is sure to limit no path from `start`.
pub(super) fn ample_budget(walls: &Walls, start: usize) -> usize {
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

/// With an ample budget power does not matter, so each room needs only one visit.
pub(super) fn with_ample_budget(walls: &Walls, start: usize) -> RoomsByLength {
    let mut found = RoomsByLength::with_space_for(walls.rooms());
    Sweep::all_lengths(walls, start, |length, rooms| {
        for &room in rooms {
            found.add(room as usize);
        }
        found.end_group(length);
    });
    found
}
