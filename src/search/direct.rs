//! The shortcut for an open maze or an ample budget, at wall cost 1.
//!
//! A *direct* route is one whose every move heads for the end. No path is shorter, so if one fits
//! the budget, then the shortest paths are exactly the direct routes that fit.
//!
//! A direct route stays in the rectangle between the ends, and from each room it has only two moves:
//! one vertical and one sideways. So dynamic programming finds the route with the fewest walls, in
//! one pass over that rectangle. The pruned search would find it too, but several times more slowly.

use super::query::Query;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Sides, Walls};

/// With less than one superpower for so many moves, a direct route seldom fits.
const MOST_MOVES_PER_WALL: usize = 32;

/// More walls than any budget, and small enough to add to.
const NO_WAY: u32 = u32::MAX / 2;

/// Whether [`direct_path`] may be used, and has a fair chance of finding a route.
pub(super) fn is_worth_trying(walls: &Walls, query: Query) -> bool {
    let distance = walls.moves_between(query.start, query.end);
    walls.cost() == 1 && distance <= MOST_MOVES_PER_WALL * query.budget as usize
}

/// The canonical path, if a direct route fits the budget. The wall cost must be 1.
pub(super) fn direct_path(walls: &Walls, query: Query) -> Option<Vec<Direction>> {
    let rectangle = Rectangle::between_ends(walls, query);
    let goes_vertically = best_moves(walls, rectangle, query.budget)?;
    Some(follow(rectangle, &goes_vertically))
}

/// The rooms between the two ends. Within it, rows and columns are counted away from the end, so the
/// end is in the first place and the start is in the last.
#[derive(Clone, Copy)]
struct Rectangle {
    end: Position,
    height: usize,
    width: usize,
    /// The two moves that head for the end.
    vertical: Direction,
    sideways: Direction,
}

impl Rectangle {
    #[inline]
    fn between_ends(walls: &Walls, query: Query) -> Rectangle {
        let (start_row, start_col) = walls.position(query.start);
        let (end_row, end_col) = walls.position(query.end);
        Rectangle {
            end: (end_row, end_col),
            height: start_row.abs_diff(end_row) + 1,
            width: start_col.abs_diff(end_col) + 1,
            vertical: if start_row < end_row { South } else { North },
            sideways: if start_col < end_col { East } else { West },
        }
    }

    /// Where in the maze a row and a column of the rectangle lie.
    #[inline]
    fn position(self, row: usize, col: usize) -> Position {
        let (end_row, end_col) = self.end;
        let row = if self.vertical == South {
            end_row - row
        } else {
            end_row + row
        };
        let col = if self.sideways == East {
            end_col - col
        } else {
            end_col + col
        };
        (row, col)
    }
}

/// For each room of the rectangle, row by row: whether its best direct route begins with the vertical
/// move. It is `None` if no route from the start fits the budget.
#[inline]
fn best_moves(walls: &Walls, rectangle: Rectangle, budget: u32) -> Option<Vec<bool>> {
    let Rectangle {
        height,
        width,
        vertical,
        sideways,
        ..
    } = rectangle;
    let steps = walls.forwards();

    // The fewest walls on a direct route from each room. Each row overwrites the one before it.
    let mut fewest = vec![NO_WAY; width];
    let mut goes_vertically = vec![false; height * width];
    fewest[0] = 0;
    // The columns of the previous row that lie between its first and last route within the budget.
    let mut within_budget = 0..1;

    for (row, choices) in goes_vertically.chunks_exact_mut(width).enumerate() {
        let mut col = within_budget.start;
        let mut room = walls.index(rectangle.position(row, col));
        // The fewest walls from the previous room of this row.
        let mut beside = NO_WAY;
        if row == 0 {
            // The end itself needs no move.
            room = steps.beyond(room, sideways.opposite());
            col = 1;
            beside = 0;
        }

        // The rest of a row is skipped once neither move can lead to a route within the budget.
        while col < width && (col < within_budget.end || beside <= budget) {
            let by_vertical = walls_after(steps.sides[room], vertical, fewest[col]);
            let by_sideways = walls_after(steps.sides[room], sideways, beside);
            // North and south sort before east and west, so they win a tie.
            choices[col] = by_vertical <= by_sideways;
            beside = by_vertical.min(by_sideways);
            fewest[col] = beside;

            room = steps.beyond(room, sideways.opposite());
            col += 1;
        }

        // Every route passes through this row, so if none of its rooms fits, we can stop.
        let mut fitting = (within_budget.start..col).filter(|&col| fewest[col] <= budget);
        let first = fitting.next()?;
        within_budget = first..fitting.next_back().unwrap_or(first) + 1;
    }

    // The start is the last room of the last row.
    if within_budget.end < width {
        return None;
    }
    Some(goes_vertically)
}

/// Follows the best moves from the start to the end.
#[inline]
fn follow(rectangle: Rectangle, goes_vertically: &[bool]) -> Vec<Direction> {
    let mut moves = Vec::with_capacity(rectangle.height + rectangle.width - 2);
    let mut here = goes_vertically.len() - 1;
    while here > 0 {
        if goes_vertically[here] {
            moves.push(rectangle.vertical);
            here -= rectangle.width;
        } else {
            moves.push(rectangle.sideways);
            here -= 1;
        }
    }
    moves
}

/// The walls on a route that makes this move, and crosses `later` walls after it.
#[inline]
fn walls_after(sides: Sides, direction: Direction, later: u32) -> u32 {
    // The edge of a shape can block a direct route.
    if sides.is_outer(direction) {
        return NO_WAY;
    }
    later + u32::from(sides.has_wall(direction))
}
