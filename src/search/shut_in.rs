//! A quick check of whether the start is shut in.
//!
//! A search for a path runs from the end. If the start is walled in, that search covers all that the
//! end can reach before it says "no path". So a search that has gone on for long makes one short
//! search from the start. If that runs out of rooms, there is no path.
//!
//! This catches only small pockets. A start in a larger one still costs a search of the end's side.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::patience::without_giving_up;
use super::pruned::{Plan, explore};
use super::query::Query;
use crate::grid::{Length, Walls};

/// The check may make one arrival for every so many rooms of the maze. So it adds under 1% to a
/// search of the whole maze.
const ROOMS_PER_ARRIVAL: usize = 128;

/// The main search first makes this many times as many arrivals as the check may, so that the check
/// never slows it by much.
const HEAD_START_FACTOR: usize = 4;

/// How many arrivals the main search makes before the check.
pub(super) fn arrivals_before_check(walls: &Walls) -> usize {
    // Even the shortest check costs as much as a few dozen arrivals.
    const LEAST: usize = 2000;
    LEAST.max(HEAD_START_FACTOR * walls.rooms() / ROOMS_PER_ARRIVAL)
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
    let mut finder = WayOutFinder {
        end: query.end,
        arrivals_left: walls.rooms() / ROOMS_PER_ARRIVAL,
        may_have_path: false,
    };

    without_giving_up(|never| explore(plan, &mut finder, never));
    !finder.may_have_path
}

/// Stops the search when it meets the end, or has gone too far to be in a small pocket.
struct WayOutFinder {
    end: usize,
    arrivals_left: usize,
    may_have_path: bool,
}

impl Visitor for WayOutFinder {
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
