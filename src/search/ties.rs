//! Whether a shortest path is the only one.
//!
//! Another path that is as short follows this one up to some room, turns off, and still reaches the
//! end in time. A search from the end meets every room where it could have turned off to.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::bounds::{self, Bounds};
use super::patience::{GaveUp, GiveUpIf, to_the_end};
use super::pruned::{Plan, explore};
use super::query::Query;
use crate::grid::{Direction, Length, Moves, Walls};

/// Whether another path within the budget is as short as this shortest one, which has that length.
pub(crate) fn has_tie(walls: &Walls, query: Query, path: &[Direction], length: Length) -> bool {
    pruned(walls, query, path, length, &bounds::look_faster)
        .unwrap_or_else(|GaveUp| within_bounds(walls, query, path, length))
}

pub(super) fn pruned(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    length: Length,
    give_up_if: GiveUpIf,
) -> Result<bool, GaveUp> {
    let bands = Bands::towards(walls, query.end, query.start);
    let in_time = |arrival: Arrival| bands.least_total(arrival.room, arrival.length) <= length;
    search(walls, query, path, in_time, give_up_if)
}

pub(super) fn within_bounds(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    length: Length,
) -> bool {
    let bounds = Bounds::find(walls, query).expect("there is a path");
    to_the_end(|never| search(walls, query, path, bounds.within(length), never))
}

fn search(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    allowed: impl Fn(Arrival) -> bool,
    give_up_if: GiveUpIf,
) -> Result<bool, GaveUp> {
    let mut finder = TieFinder {
        allowed,
        moves: walls.backwards(),
        stops: Vec::with_capacity(path.len()),
        stop_by_room: vec![u32::MAX; walls.rooms()],
        total: 0,
        has_tie: false,
    };
    let mut room = query.start;
    let mut crossed = 0;
    for &leaves_by in path {
        finder.stop_by_room[room] = finder.stops.len() as u32;
        finder.stops.push(Stop {
            length: finder.total,
            crossed,
            leaves_by,
        });
        let (next, wall) = walls.forwards().step(room, leaves_by);
        room = next;
        finder.total += walls.forwards().length(wall);
        crossed += u32::from(wall);
    }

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

struct TieFinder<'a, Allowed> {
    allowed: Allowed,
    moves: Moves<'a>,
    stops: Vec<Stop>,
    /// The number of each room's stop. Off the path, it is too large for the list.
    stop_by_room: Vec<u32>,
    /// The length of the whole path.
    total: Length,
    has_tie: bool,
}

impl<Allowed> TieFinder<'_, Allowed> {
    /// Whether a path as short as ours turns off it into this arrival, from that side.
    fn is_other_way(&self, arrival: Arrival, side: Direction) -> bool {
        let (from, wall) = self.moves.step(arrival.room, side);
        let Some(stop) = self.stops.get(self.stop_by_room[from] as usize) else {
            return false;
        };
        from != arrival.room
            && stop.leaves_by != side.opposite()
            && stop.length + self.moves.length(wall) + arrival.length == self.total
            && stop.crossed + u32::from(wall) <= arrival.power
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
