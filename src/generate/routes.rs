//! Which ends make a good puzzle. The walls must be thin, and cost 1.

use crate::grid::{Direction, Walls};
use crate::search::{Query, shortest_path};

/// The best way found so far to a room.
#[derive(Clone, Copy, Default)]
struct Arrival {
    length: u32,
    /// The superpowers left, plus 1, so that 0 stands for a room that was never reached.
    power: u32,
    /// How many routes arrive with this length and power, where 2 stands for any more than 1.
    routes: u8,
    is_first: bool,
}

/// Each room that has exactly one shortest route from `start`, which needs the whole budget, with
/// that route's length.
///
/// This is the usual search over (room, power), a step at a time, which also counts the routes. A
/// room is entered again only with more power than ever before.
pub(super) fn unique_ends(walls: &Walls, start: usize, budget: usize) -> Vec<(usize, usize)> {
    let mut best = vec![Arrival::default(); walls.rooms()];
    best[start] = Arrival {
        length: 0,
        power: budget as u32 + 1,
        routes: 1,
        is_first: true,
    };
    let (mut frontier, mut next_frontier) = (vec![start], Vec::new());
    let mut unreached = walls.rooms_inside();
    let mut ends = Vec::new();
    let moves = walls.forwards();
    while unreached > 0 && !frontier.is_empty() {
        // Neighbours never arrive in the same step, since a grid is coloured like a chessboard. So
        // a step does not change the rooms that it starts from.
        for room in frontier.drain(..) {
            let here = best[room];
            unreached -= usize::from(here.is_first);
            if here.is_first && here.power == 1 && here.routes == 1 && room != start {
                ends.push((room, here.length as usize));
            }
            for side in Direction::ALL {
                let (next, wall) = moves.step(room, side);
                let (length, power) = (here.length + 1, here.power - u32::from(wall));
                let there = &mut best[next];
                let is_same_step = there.length == length;
                if power > there.power {
                    let is_first = there.power == 0 || (is_same_step && there.is_first);
                    *there = Arrival {
                        length,
                        power,
                        routes: here.routes,
                        is_first,
                    };
                    if !is_same_step {
                        next_frontier.push(next);
                    }
                } else if is_same_step && power == there.power {
                    there.routes = 2;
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
    let mut visited = vec![false; walls.rooms()];
    visited[start] = true;
    let (mut frontier, mut here, mut power) = (vec![start], start, budget);
    for direction in route {
        let (ahead, crosses) = moves.step(here, direction);
        if visited[ahead] {
            return true;
        }
        for room in std::mem::take(&mut frontier) {
            for (next, wall) in Direction::ALL.map(|side| moves.step(room, side)) {
                if !visited[next] && (!wall || (room == here && power > 0)) {
                    visited[next] = true;
                    frontier.push(next);
                }
            }
        }
        (here, power) = (ahead, power - usize::from(crosses));
    }
    false
}
