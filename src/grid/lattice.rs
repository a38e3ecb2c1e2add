//! Where each room and each thin wall goes when a maze is drawn as text.
//!
//! A maze of R rows and C columns takes 2R+1 lines of 2C+1 *slots*, as in the `rooms` format. We call
//! that layout the *lattice*. This one has two rooms (`r`), with their sides (`s`) and posts (`+`):
//!
//! ```text
//! +s+s+
//! srsrs
//! +s+s+
//! ```

use super::direction::{Direction, Position};
use super::room::Sides;
use super::walls::Walls;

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
    /// What stands at a line and a column of the lattice.
    #[inline]
    pub fn at(line: usize, column: usize) -> Slot {
        // A side belongs to the room above it or to its left, if there is one.
        let room = (line.saturating_sub(1) / 2, column.saturating_sub(1) / 2);
        match (line % 2, column % 2) {
            (0, 0) => Slot::Post,
            (0, _) if line == 0 => Slot::Side(room, Direction::North),
            (0, _) => Slot::Side(room, Direction::South),
            (_, 0) if column == 0 => Slot::Side(room, Direction::West),
            (_, 0) => Slot::Side(room, Direction::East),
            _ => Slot::Room(room),
        }
    }

    /// What a drawing of these walls shows at a place. Whole cells are drawn with no lattice.
    #[inline]
    pub fn drawn_at(walls: &Walls, line: usize, column: usize) -> Slot {
        if walls.has_whole_cells() {
            Slot::Room((line, column))
        } else {
            Slot::at(line, column)
        }
    }

    /// Whether this slot is drawn as wall.
    #[inline]
    pub fn is_wall(self, walls: &Walls) -> bool {
        match self {
            Slot::Post => true,
            Slot::Room(room) => walls.is_solid(walls.index(room)),
            Slot::Side(room, direction) => walls.sides_at(room).has_wall(direction),
        }
    }
}

/// The lines and columns of a maze's drawing.
pub(crate) fn size(walls: &Walls) -> (usize, usize) {
    if walls.has_whole_cells() {
        (walls.rows(), walls.columns())
    } else {
        size_with_thin_walls(walls.rows(), walls.columns())
    }
}

/// The lines and columns of the lattice for a maze of this size.
pub(crate) fn size_with_thin_walls(rows: usize, columns: usize) -> (usize, usize) {
    (2 * rows + 1, 2 * columns + 1)
}

/// The line and column of a room.
pub(crate) fn place((row, col): Position) -> Position {
    (2 * row + 1, 2 * col + 1)
}

/// The letter that marks a room: `S` or `E`. The ends must be in reading order.
#[inline]
pub(crate) fn marker(room: Position, start: Option<Position>, ends: &[Position]) -> Option<char> {
    if Some(room) == start {
        Some('S')
    } else if ends.binary_search(&room).is_ok() {
        Some('E')
    } else {
        None
    }
}

/// Whether a `rooms` text of this maze would have no space in it, because every room is marked and
/// every wall stands.
///
/// Such a text would be read back as `tiles`. So it is written at double width, where each marker
/// has a space beside it.
pub(crate) fn lacks_floor_with(walls: &Walls, start: Option<Position>, ends: &[Position]) -> bool {
    !walls.has_whole_cells()
        && walls.inside().all(|room| {
            marker(walls.position(room), start, ends).is_some()
                && walls.sides(room).wall_bits() == Sides::WALLED.wall_bits()
        })
}

/// One character of a `rooms` text at double width.
pub(crate) fn doubled(c: char) -> [char; 2] {
    [c, if matches!(c, 'S' | 'E') { ' ' } else { c }]
}
