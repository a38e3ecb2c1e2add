//! One input of a property test.

use std::fmt;

use crate::direction::{Direction, Position};
use crate::maze::Maze;
use crate::render::Style;
use crate::snapshot::Query;

/// A maze and a search in it, from [`queries`](super::queries). `Debug` draws it.
#[derive(Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The maze, with no flags.
    pub maze: Maze,
    /// Where the search starts.
    pub start: Position,
    /// Where the search ends.
    pub end: Position,
    /// How many walls the search may cross.
    pub superpowers: usize,
}

impl Case {
    /// This search, ready to be asked of a solver and judged.
    pub fn query(&self) -> Query<'_> {
        Query::new(&self.maze, self.start, self.end).power(self.superpowers)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Case { maze, start, end, superpowers } = self;
        let (rows, columns) = (maze.rows(), maze.columns());
        writeln!(f, "{rows}x{columns} rooms, from {start:?} to {end:?} with budget {superpowers}")?;
        write!(f, "{}", maze.picture(Style::Plain).ends(*start, *end))
    }
}

/// A maze in which `has_wall` decides each inner wall, given the room to its north or west.
pub(super) fn build_maze(
    (rows, columns): (usize, usize),
    mut has_wall: impl FnMut(Position, Direction) -> bool,
) -> Maze {
    let mut maze = Maze::open(rows, columns).expect("the strategy checked the size");
    for ((row, col), side) in inner_sides(rows, columns) {
        maze.set_wall(row, col, side, has_wall((row, col), side)).expect("it is an inner wall");
    }
    maze
}

/// Each place where an inner wall can be, as a room and its south or east side.
pub(super) fn inner_sides(
    rows: usize,
    columns: usize,
) -> impl Iterator<Item = (Position, Direction)> {
    let rooms = (0..rows).flat_map(move |row| (0..columns).map(move |col| (row, col)));
    let sides = rooms.flat_map(|room| [(room, Direction::South), (room, Direction::East)]);
    sides.filter(move |&(room, side)| {
        let (row, col) = side.step(room);
        row < rows && col < columns
    })
}
