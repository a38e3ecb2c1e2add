//! Which ends make a good puzzle: those with only one shortest route, and those with a trap.
//!
//! The walls must be thin, and crossing one must add 1 to the length.

use super::ends::Reached;
use crate::grid::{Direction, Walls};
use crate::search::{Query, shortest_path};

/// The latest way into a room, which has more superpowers left than any earlier way.
#[derive(Clone, Copy, Default)]
struct Arrival {
    length: u32,
    /// The superpowers left, plus 1. That leaves [`NEVER_REACHED`] lower than any real value.
    power: u32,
    /// Whether two or more routes arrive with this length and this power.
    is_tied: bool,
    /// Whether no shorter way reaches the room.
    is_shortest: bool,
}

/// The `power` of a room that has no arrival yet. A move that would cross one wall too many gets
/// this power too, and so never counts as better.
const NEVER_REACHED: u32 = 0;
/// The `power` of an arrival that has used the whole budget.
const NO_POWER_LEFT: u32 = 1;

/// Each room that has exactly one shortest route from `start`, and where that route needs the whole
/// budget.
///
/// This is the usual breadth-first search over (room, power), which also notes ties. It enters a
/// room again only with more power than ever before.
pub(super) fn unique_ends(walls: &Walls, start: usize, budget: usize) -> Vec<Reached> {
    let mut arrivals = vec![Arrival::default(); walls.rooms()];
    arrivals[start] = Arrival {
        length: 0,
        power: NO_POWER_LEFT + budget as u32,
        is_tied: false,
        is_shortest: true,
    };

    let moves = walls.forwards();
    let mut frontier = vec![start];
    let mut next_frontier = Vec::new();
    let mut unreached = walls.rooms_inside();
    let mut ends = Vec::new();
    while unreached > 0 && !frontier.is_empty() {
        // Colour the rooms like a chessboard: each step goes from one colour to the other. So a
        // step never overwrites the arrivals that it starts from.
        for room in frontier.drain(..) {
            let here = arrivals[room];
            unreached -= usize::from(here.is_shortest);
            if here.is_shortest && here.power == NO_POWER_LEFT && !here.is_tied && room != start {
                let length = here.length as usize;
                ends.push(Reached { room, length });
            }

            for side in Direction::ALL {
                let (next, is_wall) = moves.step(room, side);
                let length = here.length + 1;
                let power = here.power - u32::from(is_wall);

                let there = &mut arrivals[next];
                let is_same_step = there.length == length;
                if power > there.power {
                    let is_new = there.power == NEVER_REACHED;
                    *there = Arrival {
                        length,
                        power,
                        is_tied: here.is_tied,
                        is_shortest: is_new || (is_same_step && there.is_shortest),
                    };
                    // An arrival in the same step has already put the room on the list.
                    if !is_same_step {
                        next_frontier.push(next);
                    }
                } else if is_same_step && power == there.power {
                    there.is_tied = true;
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next_frontier);
    }
    ends
}

/// Whether a breadth-first search that visits each room once must miss the only shortest route,
/// in whatever order it tries the moves.
///
/// Suppose that the search has followed the route so far. While the route has power, the search also
/// crosses the walls beside it, and from there it spreads through open passages, which take no
/// power. If it reaches a later room of the route too early, it marks that room as visited, and
/// the route is lost.
pub(super) fn is_trap(walls: &Walls, start: usize, end: usize, budget: usize) -> bool {
    let route = shortest_path(walls, Query::new(walls, start, end, budget)).unwrap_or_default();
    let moves = walls.forwards();

    let mut is_visited = vec![false; walls.rooms()];
    is_visited[start] = true;
    let mut frontier = vec![start];
    // Where the route has come to, and the superpowers that it has left there.
    let mut here = start;
    let mut power = budget;

    for direction in route {
        let (ahead, crosses_wall) = moves.step(here, direction);
        if is_visited[ahead] {
            return true;
        }

        for room in std::mem::take(&mut frontier) {
            // Away from the route, the power left depends on the order of the moves. So only the
            // route itself is sure to cross walls.
            let can_cross = room == here && power > 0;
            for (next, is_wall) in Direction::ALL.map(|side| moves.step(room, side)) {
                if !is_visited[next] && (!is_wall || can_cross) {
                    is_visited[next] = true;
                    frontier.push(next);
                }
            }
        }

        here = ahead;
        power -= usize::from(crosses_wall);
    }
    false
}
