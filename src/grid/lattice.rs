//! Thin walls laid out as the `rooms` format has them: 2R+1 lines of 2C+1 slots.

use crate::grid::Walls;
use crate::grid::{Direction, Position};

/// In `rooms`, this stands in each room that is outside the maze's shape.
pub(crate) const OUTSIDE: char = '~';

/// What stands at one place of the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Where walls meet.
    Post,
    Room(Position),
    /// One side of a room: the south or east one, except along the top and left edges.
    Side(Position, Direction),
}

impl Slot {
    #[inline]
    pub fn at(line: usize, column: usize) -> Slot {
        let room = (line.saturating_sub(1) / 2, column.saturating_sub(1) / 2);
        match (line % 2, column % 2) {
            (0, 0) => Slot::Post,
            (0, _) => Slot::Side(
                room,
                if line == 0 {
                    Direction::North
                } else {
                    Direction::South
                },
            ),
            (_, 0) => Slot::Side(
                room,
                if column == 0 {
                    Direction::West
                } else {
                    Direction::East
                },
            ),
            _ => Slot::Room(room),
        }
    }

    #[inline]
    pub fn is_wall(self, walls: &Walls) -> bool {
        match self {
            Slot::Post => true,
            Slot::Room(_) => false,
            Slot::Side(room, direction) => walls.sides(walls.index(room)).has_wall(direction),
        }
    }
}

/// The lines and columns of a maze's lattice.
pub(crate) fn size(walls: &Walls) -> (usize, usize) {
    (2 * walls.rows() + 1, 2 * walls.columns() + 1)
}

/// The line and column of a room.
pub(crate) fn place((row, col): Position) -> Position {
    (2 * row + 1, 2 * col + 1)
}

/// Whether a `rooms` text of this maze, with these rooms marked, needs double width. Markers with
/// no floor at all would be read as `tiles`; at double width each has a space beside it.
pub(crate) fn lacks_floor_with(walls: &Walls, is_marked: impl Fn(Position) -> bool) -> bool {
    (0..walls.rooms())
        .filter(|&room| !walls.is_outside(room))
        .all(|room| is_marked(walls.position(room)) && walls.sides(room).wall_bits() == 0b1111)
}

/// One character of a `rooms` text at double width.
pub(crate) fn doubled(c: char) -> [char; 2] {
    [c, if matches!(c, 'S' | 'E') { ' ' } else { c }]
}
