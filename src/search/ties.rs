//! Whether a shortest path is the only one.

use std::ops::ControlFlow;

use super::arrival::Arrival;
use super::pruned::{TieRule, explore};
use super::query::Query;
use super::race::{KeepGoing, Stopped};
use crate::grid::{Direction, Length, Walls};

/// Whether another path within the budget is as short as this shortest one.
///
/// Such a path follows this one up to some room, turns off, and still reaches the end in time. A
/// search from the end meets every room where it could have turned off to.
pub(super) fn has_tie(
    walls: &Walls,
    query: Query,
    path: &[Direction],
    allowed: impl Fn(usize, Length, u32) -> bool,
    keep_going: KeepGoing,
) -> Result<bool, Stopped> {
    // For each room that the path leaves: the length and walls so far, and the move that it makes.
    let mut progress = Vec::with_capacity(path.len());
    let mut place_on_path = vec![u32::MAX; walls.rooms()];
    let (mut room, mut total, mut crossed) = (query.start, 0, 0);
    for &direction in path {
        place_on_path[room] = progress.len() as u32;
        progress.push((total, crossed, direction));
        let (next, wall) = walls.forwards().step(room, direction);
        room = next;
        total += walls.forwards().length(wall);
        crossed += u32::from(wall);
    }

    let moves = walls.backwards();
    let mut tie = false;
    let mut visit = |arrival: Arrival<()>, rest| {
        tie = Direction::ALL.into_iter().any(|side| {
            let (from, wall) = moves.step(arrival.room(), side);
            progress
                .get(place_on_path[from] as usize)
                .is_some_and(|&(so_far, crossed, taken)| {
                    from != arrival.room()
                        && taken != side.opposite()
                        && so_far + moves.length(wall) + rest == total
                        && crossed + u32::from(wall) <= arrival.power()
                })
        });
        if tie || rest >= total {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    explore(
        moves,
        query.end,
        query.budget,
        TieRule::fastest(walls),
        allowed,
        &mut visit,
        keep_going,
    )?;
    Ok(tie)
}
