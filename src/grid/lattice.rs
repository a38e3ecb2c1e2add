//! Thin walls laid out as the `rooms` format has them: 2R+1 lines of 2C+1 slots.

use super::direction::{Direction, Position};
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
    #[inline]
    pub fn at(line: usize, column: usize) -> Slot {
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
    size_for(walls.rows(), walls.columns(), walls.has_whole_cells())
}

/// The same, for a maze that is not built yet.
pub(crate) fn size_for(rows: usize, columns: usize, whole_cells: bool) -> (usize, usize) {
    if whole_cells {
        (rows, columns)
    } else {
        place((rows, columns))
    }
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
    } else {
        ends.binary_search(&room).is_ok().then_some('E')
    }
}

/// Whether a `rooms` text of this maze, with these rooms marked, needs double width. Markers with
/// no floor at all would be read as `tiles`; at double width each has a space beside it.
pub(crate) fn lacks_floor_with(walls: &Walls, start: Option<Position>, ends: &[Position]) -> bool {
    !walls.has_whole_cells()
        && walls.inside().all(|room| {
            marker(walls.position(room), start, ends).is_some()
                && walls.sides(room).wall_bits() == 0b1111
        })
}

/// One character of a `rooms` text at double width.
pub(crate) fn doubled(c: char) -> [char; 2] {
    [c, if matches!(c, 'S' | 'E') { ' ' } else { c }]
}
