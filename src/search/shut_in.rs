//! A short look from the start, to see whether it is shut in.
//!
//! A search for a path runs from the end. If the start is walled in, that search would cover all
//! that the end can reach before it said "no path". So one that goes on for long takes this look.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::patience::to_the_end;
use super::pruned::{Plan, explore};
use super::query::Query;
use crate::grid::{Length, Walls};

/// The look makes one arrival for so many rooms, so it adds under 1% to a search of the whole maze.
const ROOMS_PER_ARRIVAL: usize = 128;

/// How many arrivals a search makes before it takes the look. Shorter searches would notice its cost.
pub(super) fn worth_a_look_after(walls: &Walls) -> usize {
    // Even the shortest look costs as much as a few dozen arrivals.
    const LEAST: usize = 2000;
    LEAST.max(4 * walls.rooms() / ROOMS_PER_ARRIVAL)
}

/// Whether a short search from the start runs out of rooms without meeting the end.
#[cold]
pub(super) fn start_is_shut_in(walls: &Walls, query: Query) -> bool {
    let plan = Plan {
        moves: walls.forwards(),
        origin: query.start,
        budget: query.budget,
        bands: Bands::ONLY_ONE,
    };
    let mut look = Look {
        end: query.end,
        arrivals_left: walls.rooms() / ROOMS_PER_ARRIVAL,
        may_have_path: false,
    };
    to_the_end(|never| explore(plan, &mut look, never));
    !look.may_have_path
}

struct Look {
    end: usize,
    arrivals_left: usize,
    may_have_path: bool,
}

impl Visitor for Look {
    fn visit(&mut self, arrival: Arrival) {
        if arrival.room == self.end || self.arrivals_left == 0 {
            self.may_have_path = true;
        } else {
            self.arrivals_left -= 1;
        }
    }

    fn end_step(&mut self, _length: Length) -> bool {
        self.may_have_path
    }
}
