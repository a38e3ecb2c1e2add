//! The ways to make a case smaller.
//!
//! Compare two cases by their rooms, then their budgets, then their walls, and then their ends. In
//! that order each edit gives a smaller case, so shrinking always comes to an end.

use std::iter::successors;

use super::case::{Case, build_maze, inner_sides};
use crate::direction::{Direction, Position};

/// The least that a strategy's ranges allow.
#[derive(Clone, Copy, Debug)]
pub struct Minimum {
    pub rows: usize,
    pub columns: usize,
    pub superpowers: usize,
}

/// A maze with more rooms than this has too many [`double_edits`] to try.
const MOST_ROOMS_FOR_DOUBLE_EDITS: usize = 16;

/// Perhaps a cut, and then one change.
#[derive(Clone, Copy, Debug)]
pub struct Edit(Option<Cut>, Change);

#[derive(Clone, Copy, Debug)]
enum Change {
    Budget(usize),
    /// Removes the wall on this side of a room, or adds one if there is none.
    FlipWall(Position, Direction),
    Start(Position),
    End(Position),
}

/// Some neighbouring rows, or columns, to remove.
#[derive(Clone, Copy, Debug)]
struct Cut {
    /// `South` for rows, and `East` for columns.
    axis: Direction,
    first: usize,
    count: usize,
    /// Two lines of walls meet where the cut was. This keeps the later line and not the earlier.
    keep_later_walls: bool,
}

/// The simple edits of a case, with those that remove the most first.
pub fn edits(case: &Case, minimum: Minimum) -> Vec<Edit> {
    let budget = case.superpowers;
    let spare = budget - minimum.superpowers;
    let mut edits =
        Vec::from_iter(halves(spare).map(|less| Edit(None, Change::Budget(budget - less))));
    // If the path crossed a wall in what is cut away, the fault shows only with a lower budget.
    for less in 0..=spare.min(1) {
        edits.extend(
            all_cuts(case, minimum).map(|cut| Edit(Some(cut), Change::Budget(budget - less))),
        );
    }
    let sides = inner_sides(case.maze.rows(), case.maze.columns());
    let walls = sides.filter(|&(room, side)| has_wall(case, room, side));
    let changes = walls
        .map(|(room, side)| Change::FlipWall(room, side))
        .chain(nearer_to_corner(case.start).map(Change::Start))
        .chain(nearer_to_corner(case.end).map(Change::End));
    edits.extend(changes.map(|change| Edit(None, change)));
    edits
}

/// For when no simple edit helps: each cut, together with any one change to a wall or an end.
pub fn double_edits(case: &Case, minimum: Minimum) -> Vec<Edit> {
    let mut edits = Vec::new();
    if case.maze.rows() * case.maze.columns() <= MOST_ROOMS_FOR_DOUBLE_EDITS {
        for cut in all_cuts(case, minimum).filter(|cut| cut.count == 1) {
            let maze = cut.apply(case).maze;
            let sides = inner_sides(maze.rows(), maze.columns());
            let ends = maze.rooms().flat_map(|(room, _)| [Change::Start(room), Change::End(room)]);
            let changes = sides.map(|(room, side)| Change::FlipWall(room, side)).chain(ends);
            edits.extend(changes.map(|change| Edit(Some(cut), change)));
        }
    }
    edits
}

/// The cuts of rows and of columns, the widest first.
fn all_cuts(case: &Case, minimum: Minimum) -> impl Iterator<Item = Cut> {
    let mut all = cuts(Direction::South, case.maze.rows(), minimum.rows);
    all.extend(cuts(Direction::East, case.maze.columns(), minimum.columns));
    all.sort_by_key(|cut| std::cmp::Reverse(cut.count));
    all.into_iter()
}

/// The cuts that leave at least `least` of `length` rows or columns.
fn cuts(axis: Direction, length: usize, least: usize) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for count in halves((length / 2).min(length - least)) {
        for first in (0..=length - count).step_by(count) {
            cuts.push(Cut { axis, first, count, keep_later_walls: false });
            if first > 0 && first + count < length {
                cuts.push(Cut { axis, first, count, keep_later_walls: true });
            }
        }
    }
    cuts
}

/// `number`, half of it, a quarter, and so on down to 1.
fn halves(number: usize) -> impl Iterator<Item = usize> {
    successors(Some(number), |number| Some(number / 2)).take_while(|&number| number > 0)
}

fn nearer_to_corner((row, col): Position) -> impl Iterator<Item = Position> {
    let north = halves(row).map(move |less| (row - less, col));
    north.chain(halves(col).map(move |less| (row, col - less)))
}

fn has_wall(case: &Case, (row, col): Position, side: Direction) -> bool {
    case.maze.room(row, col).is_ok_and(|room| room.has_wall(side))
}

impl Edit {
    pub fn apply(self, case: &Case) -> Case {
        let Edit(cut, change) = self;
        let mut case = cut.map_or_else(|| case.clone(), |cut| cut.apply(case));
        match change {
            Change::Budget(superpowers) => case.superpowers = superpowers,
            Change::Start(start) => case.start = start,
            Change::End(end) => case.end = end,
            Change::FlipWall(room, side) => {
                let wall = !has_wall(&case, room, side);
                case.maze.set_wall(room.0, room.1, side, wall).expect("it is an inner wall");
            }
        }
        case
    }
}

impl Cut {
    fn apply(self, case: &Case) -> Case {
        let Cut { first, count, .. } = self;
        let size = self.along((case.maze.rows(), case.maze.columns()), |length| length - count);
        let maze = build_maze(size, |room, side| {
            let takes_later_wall = side == self.axis && self.keep_later_walls;
            let first_moved = if takes_later_wall { first - 1 } else { first };
            let old = self.along(room, |line| if line < first_moved { line } else { line + count });
            has_wall(case, old, side)
        });
        // An end that was cut away goes to the line before the cut, or after it if there is none.
        let moved = |line: usize| {
            if line < first {
                line
            } else {
                line.saturating_sub(count).max(first.saturating_sub(1))
            }
        };
        let (start, end) = (self.along(case.start, moved), self.along(case.end, moved));
        Case { maze, start, end, superpowers: case.superpowers }
    }

    /// Changes the row or the column, whichever this cut is about.
    fn along(self, (row, col): Position, change: impl Fn(usize) -> usize) -> Position {
        if self.axis == Direction::South { (change(row), col) } else { (row, change(col)) }
    }
}
