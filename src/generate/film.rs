//! Recording what an algorithm does, step by step.

use crate::error::MazeError;
use crate::grid::{Direction, Position, Walls};
use crate::maze::Maze;

/// One change that an algorithm makes, in a step of a [`Carving`](crate::Carving).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Change {
    /// The wall on this side of this room is removed.
    Open(Position, Direction),
    /// A wall goes up on this side of this room.
    Close(Position, Direction),
    /// This cell becomes solid.
    Fill(Position),
}

impl Change {
    /// Makes this change to a maze. [`Generator::carving`](crate::Generator::carving) has an example.
    ///
    /// # Errors
    /// As for [`Maze::set_wall`] and [`Maze::set_solid`], if the change is of some other maze.
    pub fn apply(self, maze: &mut Maze) -> Result<(), MazeError> {
        match self {
            Change::Open((row, col), side) => maze.set_wall(row, col, side, false),
            Change::Close((row, col), side) => maze.set_wall(row, col, side, true),
            Change::Fill((row, col)) => maze.set_solid(row, col, true),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Film {
    /// The walls after all the changes so far.
    shown: Walls,
    changes: Vec<Change>,
    /// Where each step starts in `changes`, and where the last one ends.
    bounds: Vec<usize>,
}

impl Film {
    pub fn new(blank: Walls) -> Film {
        Film {
            shown: blank,
            changes: Vec::new(),
            bounds: vec![0],
        }
    }

    /// Records an inner wall, unless it is that way already.
    #[cold]
    pub fn set_wall(&mut self, room: usize, side: Direction, stands: bool) {
        if self.shown.sides(room).has_wall(side) != stands {
            self.shown.set(room, side, stands);
            let change = if stands { Change::Close } else { Change::Open };
            self.changes.push(change(self.shown.position(room), side));
        }
    }

    /// Records the north and east walls of a row as they are in `walls`.
    #[cold]
    pub fn show_row(&mut self, walls: &Walls, row: usize) {
        for room in row * walls.columns()..(row + 1) * walls.columns() {
            for side in [Direction::North, Direction::East] {
                self.set_wall(room, side, walls.sides(room).has_wall(side));
            }
        }
    }

    pub fn fill(&mut self, cell: usize) {
        self.changes.push(Change::Fill(self.shown.position(cell)));
    }

    /// Makes a step of the changes since the last one, if there are any.
    pub fn end_step(&mut self) {
        if self.bounds.last() != Some(&self.changes.len()) {
            self.bounds.push(self.changes.len());
        }
    }

    pub fn steps(&self) -> impl ExactSizeIterator<Item = &[Change]> + Clone {
        let bounds = self.bounds.windows(2);
        bounds.map(|bounds| &self.changes[bounds[0]..bounds[1]])
    }
}
