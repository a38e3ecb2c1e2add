//! The shortcut for an ample budget, at wall cost 1.
//!
//! A *direct* route is one whose every move heads for the end. No path is shorter, so if one fits
//! the budget, then the shortest paths are exactly the direct routes that fit. In place of a search,
//! one pass over the rectangle between the ends finds the direct route with the fewest walls.

use super::query::Query;
use super::race::{KeepGoing, Stopped};
use crate::grid::{Direction, Sides, Walls};

/// The canonical path, if a direct route fits the budget.
pub(super) fn direct_path(
    walls: &Walls,
    query: Query,
    keep_going: KeepGoing,
) -> Result<Option<Vec<Direction>>, Stopped> {
    if walls.cost() != 1 {
        return Ok(None);
    }
    let (start, end) = (walls.position(query.start), walls.position(query.end));
    let vertical = if start.0 < end.0 {
        Direction::South
    } else {
        Direction::North
    };
    let sideways = if start.1 < end.1 {
        Direction::East
    } else {
        Direction::West
    };
    let (height, width) = (start.0.abs_diff(end.0) + 1, start.1.abs_diff(end.1) + 1);

    // Both tables count rows and columns away from the end. `fewest` holds one row at a time.
    const NO_WAY: u32 = u32::MAX / 2;
    let mut fewest = vec![NO_WAY; width];
    let mut goes_vertically = vec![false; height * width];
    let mut sides: Vec<Sides> = Vec::with_capacity(width);
    for (away, choices) in goes_vertically.chunks_exact_mut(width).enumerate() {
        keep_going()?;
        let row = if start.0 < end.0 {
            end.0 - away
        } else {
            end.0 + away
        };
        sides.clear();
        sides.extend(&walls.forwards().sides[walls.index((row, start.1.min(end.1)))..][..width]);
        if sideways == Direction::East {
            sides.reverse();
        }
        if away == 0 {
            // The end itself costs nothing, as if there were an open way on from it.
            sides[0] = Sides::OPEN;
            fewest[0] = 0;
        }
        let mut beside = NO_WAY;
        for ((fewest, choice), sides) in fewest.iter_mut().zip(choices).zip(&sides) {
            let by_vertical = *fewest + u32::from(sides.has_wall(vertical));
            let by_sideways = beside + u32::from(sides.has_wall(sideways));
            let by_vertical = if sides.is_outer(vertical) {
                NO_WAY
            } else {
                by_vertical
            };
            let by_sideways = if sides.is_outer(sideways) {
                NO_WAY
            } else {
                by_sideways
            };
            // North and south sort before east and west, so they win a tie.
            *choice = by_vertical <= by_sideways;
            beside = by_vertical.min(by_sideways);
            *fewest = beside;
        }
        if fewest.iter().all(|&fewest| fewest > query.budget) {
            return Ok(None);
        }
    }
    if fewest[width - 1] > query.budget {
        return Ok(None);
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
    Ok(Some(moves))
}
