//! Whether a shortest path is the only one.

use std::ops::ControlFlow;

use super::Query;
use super::pruned::{Arrival, anywhere, explore};
use crate::direction::Direction;
use crate::walls::{Length, Walls};

/// Whether another path within the budget is as short as this shortest one.
///
/// Such a path follows this one up to some room, turns off, and still reaches the end in time. A
/// search from the end meets every room where it could have turned off to.
pub(super) fn has_tie(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    allowed: impl Fn(usize, Length, u32) -> bool,
) -> bool {
    // For each room that the path leaves: the length and walls so far, and the move that it makes.
    let mut progress = Vec::with_capacity(path.len());
    let mut place_on_path = vec![u32::MAX; walls.rooms()];
    let (mut room, mut total, mut crossed) = (query.start, 0, 0);
    for &direction in path {
        place_on_path[room] = progress.len() as u32;
        progress.push((total, crossed, direction));
        let (next, wall) = walls.forwards().step(room, direction);
        (room, total, crossed) =
            (next, total + walls.forwards().length(wall), crossed + u32::from(wall));
    }

    let moves = walls.backwards();
    let mut tie = false;
    explore(moves, query.end, query.budget, allowed, &mut |arrival: Arrival<()>, rest| {
        tie = Direction::ALL.into_iter().any(|side| {
            let (from, wall) = moves.step(arrival.room(), side);
            progress.get(place_on_path[from] as usize).is_some_and(|&(so_far, crossed, taken)| {
                from != arrival.room()
                    && taken != side.opposite()
                    && so_far + moves.length(wall) + rest == total
                    && crossed + u32::from(wall) <= arrival.power()
            })
        });
        if tie || rest >= total { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    tie
}

/// The farthest room, with its length, that has one shortest route from `start` and needs the whole
/// budget for it. Of equals it gives the first in reading order. The wall cost must be 1.
pub(crate) fn farthest_unique_end(
    walls: &Walls,
    start: usize,
    budget: u32,
) -> Option<(usize, Length)> {
    #[derive(Clone, Copy)]
    struct Latest {
        length: Length,
        power: u32,
        /// How many routes arrive just so, where 2 stands for any more than 1.
        routes: u8,
    }

    // Neighbours never arrive in the same step, since a grid is coloured like a chessboard. So a
    // neighbour's latest arrival is still the one that could have led here.
    let mut latest = vec![Latest { length: 0, power: 0, routes: 0 }; walls.rooms()];
    let mut missing = walls.rooms_inside();
    let mut farthest = None;
    explore(walls.forwards(), start, budget, anywhere, &mut |arrival: Arrival<()>, length| {
        let (room, power) = (arrival.room(), arrival.power());
        let routes_by = |side| {
            let (from, wall) = walls.backwards().step(room, side);
            let before = latest[from];
            let leads_here = before.length + 1 == length && before.power == power + u32::from(wall);
            if leads_here { before.routes } else { 0 }
        };
        let routes =
            if length == 0 { 1 } else { Direction::ALL.map(routes_by).iter().sum::<u8>().min(2) };
        if latest[room].routes == 0 {
            missing -= 1;
            if power == 0 && routes == 1 && room != start {
                farthest = farthest.max(Some((length, std::cmp::Reverse(room))));
            }
        }
        latest[room] = Latest { length, power, routes };
        if missing == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    farthest.map(|(length, room)| (room.0, length))
}
