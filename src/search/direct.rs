//! The shortcut for an open maze or an ample budget, at wall cost 1.
//!
//! A *direct* route is one whose every move heads for the end. No path is shorter, so if one fits
//! the budget, then the shortest paths are exactly the direct routes that fit. The pruned search
//! would find them first too, but one pass over the rectangle between the ends, row by row, is
//! several times as fast.

use super::query::Query;
use crate::grid::{Direction, Sides, Walls};

/// With less than one superpower for so many moves, a direct route seldom fits.
const MOST_MOVES_PER_WALL: usize = 32;

/// More walls than any budget, and small enough to add to.
const NO_WAY: u32 = u32::MAX / 2;

pub(super) fn is_worth_trying(walls: &Walls, query: Query) -> bool {
    let distance = walls.moves_between(query.start, query.end);
    walls.cost() == 1 && distance <= MOST_MOVES_PER_WALL * query.budget as usize
}

/// The canonical path, if a direct route fits the budget. The wall cost must be 1.
pub(super) fn direct_path(walls: &Walls, query: Query) -> Option<Vec<Direction>> {
    let (start_row, start_col) = walls.position(query.start);
    let (end_row, end_col) = walls.position(query.end);
    let height = start_row.abs_diff(end_row) + 1;
    let width = start_col.abs_diff(end_col) + 1;
    let vertical = if start_row < end_row {
        Direction::South
    } else {
        Direction::North
    };
    let sideways = if start_col < end_col {
        Direction::East
    } else {
        Direction::West
    };

    // Both tables count rows and columns away from the end. `fewest` holds, for one row at a time,
    // the fewest walls on a direct route from each room.
    let mut fewest = vec![NO_WAY; width];
    let mut goes_vertically = vec![false; height * width];
    fewest[0] = 0;
    // The columns of the last row that are worth going to.
    let mut within_budget = 0..1;

    let steps = walls.forwards();
    for (away, choices) in goes_vertically.chunks_exact_mut(width).enumerate() {
        let row = if start_row < end_row {
            end_row - away
        } else {
            end_row + away
        };
        let mut col = within_budget.start;
        let first_col = if start_col < end_col {
            end_col - col
        } else {
            end_col + col
        };
        let mut room = walls.index((row, first_col));
        let mut beside = NO_WAY;
        if away == 0 {
            // The end itself needs no move.
            room = steps.beyond(room, sideways.opposite());
            col = 1;
            beside = 0;
        }

        while col < width && (col < within_budget.end || beside <= query.budget) {
            let by_vertical = walls_after(steps.sides[room], vertical, fewest[col]);
            let by_sideways = walls_after(steps.sides[room], sideways, beside);
            // North and south sort before east and west, so they win a tie.
            choices[col] = by_vertical <= by_sideways;
            beside = by_vertical.min(by_sideways);
            fewest[col] = beside;
            room = steps.beyond(room, sideways.opposite());
            col += 1;
        }

        let mut fitting = (within_budget.start..col).filter(|&col| fewest[col] <= query.budget);
        let first = fitting.next()?;
        within_budget = first..fitting.next_back().unwrap_or(first) + 1;
    }
    if within_budget.end < width {
        return None;
    }

    let mut here = goes_vertically.len() - 1;
    let mut moves = Vec::with_capacity(height + width - 2);
    while here > 0 {
        if goes_vertically[here] {
            moves.push(vertical);
            here -= width;
        } else {
            moves.push(sideways);
            here -= 1;
        }
    }
    Some(moves)
}

/// The walls on a route that makes this move, and crosses `later` walls after it.
#[inline]
fn walls_after(sides: Sides, direction: Direction, later: u32) -> u32 {
    if sides.is_outer(direction) {
        return NO_WAY;
    }
    later + u32::from(sides.has_wall(direction))
}
