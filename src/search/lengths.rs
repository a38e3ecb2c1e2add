//! Every room's least length from one start, by the pruned search or by one sweep.

use std::ops::ControlFlow;

use super::arrival::Arrival;
use super::by_length::RoomsByLength;
use super::pruned::{TieRule, anywhere, explore};
use super::race::{KeepGoing, Stopped};
use super::sweep::{Price, Sweep};
use crate::grid::Walls;

/// A room's least length is that of its first arrival.
pub(super) fn pruned(
    walls: &Walls,
    start: usize,
    budget: u32,
    keep_going: KeepGoing,
) -> Result<RoomsByLength, Stopped> {
    let all = walls.rooms_inside();
    let mut found = RoomsByLength::with_capacity(all);
    // A bit for each room.
    let mut reached = vec![0u64; walls.rooms().div_ceil(64)];
    let mut visit = |arrival: Arrival<()>, length| {
        let (word, bit) = (
            &mut reached[arrival.room() / 64],
            1 << (arrival.room() % 64),
        );
        if *word & bit == 0 {
            *word |= bit;
            found.add(arrival.room(), length);
            if found.reached() == all {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    };
    explore(
        walls.forwards(),
        start,
        budget,
        TieRule::fastest(walls),
        anywhere,
        &mut visit,
        keep_going,
    )?;
    Ok(found)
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
pub(super) fn with_ample_budget(
    walls: &Walls,
    start: usize,
    keep_going: KeepGoing,
) -> Result<RoomsByLength, Stopped> {
    let mut found = RoomsByLength::with_capacity(walls.rooms());
    Sweep::run_with(
        walls,
        start,
        None,
        Price::LENGTH_ONLY,
        keep_going,
        |length, rooms| {
            for &room in rooms {
                found.add(room as usize, length);
            }
        },
    )?;
    Ok(found)
}
