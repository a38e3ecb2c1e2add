//! The ways to make a case smaller.
//!
//! Compare two cases by their rooms, then their budgets, then their walls, and then their ends. In
//! that order each edit gives a smaller case, so shrinking always comes to an end.

use super::case::Case;
use crate::grid::cut::{Cut, inner_sides, lower, nearer_to_corner};
use crate::grid::{Direction, Position};
use crate::maze::Maze;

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
#[derive(Clone, Debug)]
pub struct Edit(Option<Cut>, Change);

#[derive(Clone, Copy, Debug)]
enum Change {
    Budget(usize),
    /// Whether a wall is to stand on this side of a room.
    Wall(Position, Direction, bool),
    Start(Position),
    End(Position),
}

/// The simple edits of a case, with those that remove the most first.
pub fn edits(case: &Case, minimum: Minimum) -> Vec<Edit> {
    let (least, spare) = (minimum.superpowers, case.superpowers - minimum.superpowers);
    let mut edits =
        Vec::from_iter(lower(spare).map(|spare| Edit(None, Change::Budget(least + spare))));
    // If the path crossed a wall in what is cut away, the fault shows only with a lower budget.
    for less in 0..=spare.min(1) {
        let budget = Change::Budget(case.superpowers - less);
        edits.extend(cuts(case, minimum).map(|cut| Edit(Some(cut), budget)));
    }
    let walls = inner_sides(case.maze.grid()).filter(|&(.., stands)| stands);
    let changes = walls
        .map(|(room, side, _)| Change::Wall(room, side, false))
        .chain(nearer_to_corner(case.start).map(Change::Start))
        .chain(nearer_to_corner(case.end).map(Change::End));
    edits.extend(changes.map(|change| Edit(None, change)));
    edits
}

/// For when no simple edit helps: each cut, together with any one change to a wall or an end.
pub fn double_edits(case: &Case, minimum: Minimum) -> Vec<Edit> {
    let mut edits = Vec::new();
    if case.maze.grid().rooms() <= MOST_ROOMS_FOR_DOUBLE_EDITS {
        for cut in cuts(case, minimum) {
            let maze = after_cut(case, &cut).maze;
            let ends = maze
                .rooms()
                .flat_map(|(room, _)| [Change::Start(room), Change::End(room)]);
            let walls = inner_sides(maze.grid())
                .map(|(room, side, stands)| Change::Wall(room, side, !stands));
            edits.extend(
                walls
                    .chain(ends)
                    .map(|change| Edit(Some(cut.clone()), change)),
            );
        }
    }
    edits
}

/// The cuts that leave at least the minimum, the widest first.
fn cuts(case: &Case, minimum: Minimum) -> impl Iterator<Item = Cut> {
    Cut::all(case.maze.rows(), case.maze.columns())
        .into_iter()
        .filter(move |cut| {
            let size = cut.size_left(case.maze.grid());
            size.is_some_and(|(rows, columns)| rows >= minimum.rows && columns >= minimum.columns)
        })
}

fn after_cut(case: &Case, cut: &Cut) -> Case {
    let walls = cut.walls_left(case.maze.grid()).expect("the cut fits");
    let size = (walls.rows(), walls.columns());
    let (start, end) = (cut.after(case.start, size), cut.after(case.end, size));
    Case {
        maze: Maze::from_walls(walls),
        start,
        end,
        superpowers: case.superpowers,
    }
}

impl Edit {
    pub fn apply(&self, case: &Case) -> Case {
        let Edit(cut, change) = self;
        let mut case = cut
            .as_ref()
            .map_or_else(|| case.clone(), |cut| after_cut(case, cut));
        match *change {
            Change::Budget(superpowers) => case.superpowers = superpowers,
            Change::Start(start) => case.start = start,
            Change::End(end) => case.end = end,
            Change::Wall(room, side, wall) => {
                case.maze
                    .set_wall(room.0, room.1, side, wall)
                    .expect("it is an inner wall");
            }
        }
        case
    }
}
