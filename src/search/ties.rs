//! Whether a shortest path is the only one.
//!
//! Another path that is as short follows this one up to some room, turns off, and still reaches the
//! end in time. So we search from the end, and at each arrival we ask: could our path turn off into
//! this room, and finish at the same length and within the budget? If so, there is a tie.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::bounds::{self, Bounds};
use super::patience::{GaveUp, GiveUpIf, without_giving_up};
use super::pruned::{Plan, explore};
use super::query::Query;
use crate::grid::{Direction, Length, Moves, Walls};

/// Whether another path within the budget is as short as `path`, which must be a shortest one and
/// have this `length`.
pub(crate) fn has_tie(walls: &Walls, query: Query, path: &[Direction], length: Length) -> bool {
    pruned(walls, query, path, length, &bounds::are_likely_faster)
        .unwrap_or_else(|GaveUp| within_bounds(walls, query, path, length))
}

/// Looks for a tie with the pruned search alone.
pub(super) fn pruned(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    length: Length,
    give_up_if: GiveUpIf,
) -> Result<bool, GaveUp> {
    // Drop each arrival that would be too late at the start, even with no wall in its way.
    let bands = Bands::towards(walls, query.end, query.start);
    search(
        walls,
        query,
        path,
        |arrival| bands.least_total(arrival.room, arrival.length) <= length,
        give_up_if,
    )
}

/// Looks for a tie in the strip of rooms that [`Bounds`] allows.
pub(super) fn within_bounds(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    length: Length,
) -> bool {
    let bounds = Bounds::find(walls, query).expect("there is a path");
    without_giving_up(|never| search(walls, query, path, bounds.within(length), never))
}

/// Looks for a tie among the arrivals that are `allowed`.
fn search(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    allowed: impl Fn(Arrival) -> bool,
    give_up_if: GiveUpIf,
) -> Result<bool, GaveUp> {
    let mut finder = TieFinder::new(walls, query.start, path, allowed);
    explore(
        Plan::from_end(walls, query, Bands::ONLY_ONE),
        &mut finder,
        give_up_if,
    )?;
    Ok(finder.has_tie)
}

/// A room that the path leaves, with its length and its walls up to there.
struct Stop {
    length: Length,
    crossed: u32,
    leaves_by: Direction,
}

/// The visitor that compares each arrival with the path.
struct TieFinder<'a, Allowed> {
    allowed: Allowed,
    /// The walls as a search from the end meets them.
    moves: Moves<'a>,
    /// Each room of the path but the last, in order.
    stops: Vec<Stop>,
    /// The number of each room's stop. Off the path, it is too large for the list.
    stop_by_room: Vec<u32>,
    /// The length of the whole path.
    total: Length,
    has_tie: bool,
}

impl<'a, Allowed> TieFinder<'a, Allowed> {
    /// Walks the path from `start`, and records each of its stops.
    fn new(walls: &'a Walls, start: usize, path: &[Direction], allowed: Allowed) -> Self {
        let mut stops = Vec::with_capacity(path.len());
        let mut stop_by_room = vec![u32::MAX; walls.rooms()];
        let mut room = start;
        let mut length = 0;
        let mut crossed = 0;

        for &leaves_by in path {
            stop_by_room[room] = stops.len() as u32;
            stops.push(Stop {
                length,
                crossed,
                leaves_by,
            });

            let (next, wall) = walls.forwards().step(room, leaves_by);
            room = next;
            length += walls.forwards().length(wall);
            crossed += u32::from(wall);
        }

        TieFinder {
            allowed,
            moves: walls.backwards(),
            stops,
            stop_by_room,
            total: length,
            has_tie: false,
        }
    }

    /// Whether a path as short as ours can leave ours at the neighbour on this `side` of an arrival,
    /// and go on to the end by way of that arrival.
    fn is_other_way(&self, arrival: Arrival, side: Direction) -> bool {
        let (from, wall) = self.moves.step(arrival.room, side);
        let Some(stop) = self.stops.get(self.stop_by_room[from] as usize) else {
            return false;
        };

        // At the outer wall there is no neighbour, and `from` is the arrival's own room.
        let turns_off = from != arrival.room && stop.leaves_by != side.opposite();
        let is_as_short = stop.length + self.moves.length(wall) + arrival.length == self.total;
        let fits_budget = stop.crossed + u32::from(wall) <= arrival.power;
        turns_off && is_as_short && fits_budget
    }
}

impl<Allowed: Fn(Arrival) -> bool> Visitor for TieFinder<'_, Allowed> {
    fn allows(&self, arrival: Arrival) -> bool {
        (self.allowed)(arrival)
    }

    fn visit(&mut self, arrival: Arrival) {
        for side in Direction::ALL {
            self.has_tie |= self.is_other_way(arrival, side);
        }
    }

    fn end_step(&mut self, _length: Length) -> bool {
        self.has_tie
    }
}
