//! Recording what an algorithm does, step by step, for a [`Carving`](crate::Carving).

use std::collections::VecDeque;

use crate::error::MazeError;
use crate::grid::{Direction, Position, Walls};
use crate::maze::Maze;

/// A film shows this many moves of random walks, and after that only the walls that they open.
/// A walk may take hundreds of moves for each room, which would not fit in memory or in a page.
pub(super) const MOST_WALK_MOVES: usize = 100_000;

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
    /// The random walk of `Wilson` or `AldousBroder` moves on to this room. No wall changes.
    ///
    /// The *walk* is the list of rooms that were added and not yet dropped. The walker is in the
    /// last of them.
    AddToWalk(Position),
    /// This room is no longer part of the walk. No wall changes.
    ///
    /// `AldousBroder` drops each room as the walker leaves it. `Wilson` drops a room when it erases
    /// a loop, or when the room joins the maze.
    DropFromWalk(Position),
}

impl Change {
    /// Makes this change to a maze. A change to the walk leaves the maze as it is.
    /// [`Generator::carving`](crate::Generator::carving) has an example.
    ///
    /// # Errors
    /// As for [`Maze::set_wall`] and [`Maze::set_solid`], if the change belongs to another maze.
    pub fn apply(self, maze: &mut Maze) -> Result<(), MazeError> {
        match self {
            Change::Open((row, col), side) => maze.set_wall(row, col, side, false),
            Change::Close((row, col), side) => maze.set_wall(row, col, side, true),
            Change::Fill((row, col)) => maze.set_solid(row, col, true),
            Change::AddToWalk(_) | Change::DropFromWalk(_) => Ok(()),
        }
    }
}

/// The changes that an algorithm has made so far, grouped into steps.
///
/// The methods that algorithms call are `#[cold]`, so that they stay out of the loops that make a
/// maze with no film.
#[derive(Clone, Debug)]
pub(super) struct Film {
    /// The walls after all the changes so far.
    shown: Walls,
    changes: Vec<Change>,
    /// Where each step starts in `changes`, and where the last step ends.
    bounds: Vec<usize>,
    /// The rooms of the random walk, with the oldest first.
    walk: VecDeque<usize>,
    /// How many moves random walks have made, including those that were not recorded.
    walk_moves: usize,
}

impl Film {
    /// An empty film that starts from these walls.
    pub fn new(blank: Walls) -> Film {
        Film {
            shown: blank,
            changes: Vec::new(),
            bounds: vec![0],
            walk: VecDeque::new(),
            walk_moves: 0,
        }
    }

    /// Records that an inner wall is removed, unless the film already shows that.
    #[cold]
    pub fn open(&mut self, room: usize, side: Direction) {
        if self.shown.sides(room).has_wall(side) {
            self.shown.set(room, side, false);
            self.changes
                .push(Change::Open(self.shown.position(room), side));
        }
    }

    /// Records that an inner wall goes up, unless the film already shows that.
    #[cold]
    pub fn close(&mut self, room: usize, side: Direction) {
        if !self.shown.sides(room).has_wall(side) {
            self.shown.set(room, side, true);
            self.changes
                .push(Change::Close(self.shown.position(room), side));
        }
    }

    /// Records a wall as it is in `walls`, unless the film already shows it so.
    #[cold]
    pub fn copy_wall(&mut self, walls: &Walls, room: usize, side: Direction) {
        if walls.sides(room).has_wall(side) {
            self.close(room, side);
        } else {
            self.open(room, side);
        }
    }

    /// Records the north and east walls of a row as they are in `walls`, with a step for each room.
    ///
    /// A *run* is a line of rooms that are joined from west to east. Its way north is shown when
    /// the run ends, because that is when `binary-tree` and `sidewinder` choose it.
    #[cold]
    pub fn copy_row(&mut self, walls: &Walls, row: usize) {
        let first = walls.index((row, 0));
        let mut run_start = first;
        for room in first..first + walls.columns() {
            self.copy_wall(walls, room, Direction::East);

            let ends_run = walls.sides(room).has_wall(Direction::East);
            if ends_run {
                for member in run_start..=room {
                    self.copy_wall(walls, member, Direction::North);
                }
                run_start = room + 1;
            }
            self.end_step();
        }
    }

    /// Records that a cell becomes solid.
    pub fn fill(&mut self, cell: usize) {
        self.changes.push(Change::Fill(self.shown.position(cell)));
    }

    /// Records that the walker moves to a room. If the walk has been there, the loop is erased.
    #[cold]
    pub fn walk_to(&mut self, room: usize) {
        self.walk_moves += 1;
        if self.is_walk_cut_short() {
            self.shorten_walk(0);
            return;
        }

        match self.walk.iter().rposition(|&earlier| earlier == room) {
            Some(index) => self.shorten_walk(index + 1),
            None => {
                self.walk.push_back(room);
                let position = self.shown.position(room);
                self.changes.push(Change::AddToWalk(position));
            }
        }
    }

    /// Drops the newest rooms of the walk, until at most `rooms` are left.
    #[cold]
    pub fn shorten_walk(&mut self, rooms: usize) {
        while self.walk.len() > rooms {
            let room = self.walk.pop_back().expect("the walk is not empty");
            let position = self.shown.position(room);
            self.changes.push(Change::DropFromWalk(position));
        }
    }

    /// Drops the oldest room of the walk, if there is one.
    #[cold]
    pub fn drop_start_of_walk(&mut self) {
        if let Some(room) = self.walk.pop_front() {
            let position = self.shown.position(room);
            self.changes.push(Change::DropFromWalk(position));
        }
    }

    /// Whether the walks made more than [`MOST_WALK_MOVES`] moves.
    pub fn is_walk_cut_short(&self) -> bool {
        self.walk_moves > MOST_WALK_MOVES
    }

    /// Makes a step of the changes since the last step, if there are any.
    pub fn end_step(&mut self) {
        if self.bounds.last() != Some(&self.changes.len()) {
            self.bounds.push(self.changes.len());
        }
    }

    /// The changes of each step, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &[Change]> + Clone {
        self.bounds
            .windows(2)
            .map(|bounds| &self.changes[bounds[0]..bounds[1]])
    }
}
