//! One room: its walls and its flag.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::direction::Direction;

/// A copy of one room's walls and flag, from [`Maze::room`](crate::Maze::room).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room {
    pub(crate) sides: Sides,
    pub(crate) solid: bool,
    pub(crate) on_path: bool,
}

impl Room {
    /// Whether leaving in this direction crosses a wall. The outer wall counts.
    #[inline]
    pub fn has_wall(self, direction: Direction) -> bool {
        self.sides.has_wall(direction)
    }

    /// Whether there is a wall towards row 0.
    #[inline]
    pub fn has_north_wall(self) -> bool {
        self.has_wall(Direction::North)
    }

    /// Whether there is a wall away from row 0.
    #[inline]
    pub fn has_south_wall(self) -> bool {
        self.has_wall(Direction::South)
    }

    /// Whether there is a wall away from column 0.
    #[inline]
    pub fn has_east_wall(self) -> bool {
        self.has_wall(Direction::East)
    }

    /// Whether there is a wall towards column 0.
    #[inline]
    pub fn has_west_wall(self) -> bool {
        self.has_wall(Direction::West)
    }

    /// Whether this is a solid cell. Entering one crosses a wall; leaving it does not.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.solid
    }

    /// Whether the room is flagged as part of the path.
    #[inline]
    pub fn on_path(self) -> bool {
        self.on_path
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls: Vec<_> = Direction::ALL
            .into_iter()
            .filter(|&side| self.has_wall(side))
            .collect();
        f.debug_struct("Room")
            // This keeps the list on one line, even for `{:#?}`.
            .field("walls", &format_args!("{walls:?}"))
            .field("solid", &self.solid)
            .field("on_path", &self.on_path)
            .finish()
    }
}

/// A room's four sides in a byte: bit `d` is a wall in direction `d`, and bit `d + 4` says that
/// the maze ends there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(u8);

impl Hash for Sides {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }

    /// A set hashes every maze, and one write of all its bytes is far faster than one for each.
    fn hash_slice<H: Hasher>(rooms: &[Sides], state: &mut H) {
        state.write(&Vec::from_iter(rooms.iter().map(|sides| sides.0)));
    }
}

impl Sides {
    pub const OPEN: Sides = Sides(0);
    pub const WALLED: Sides = Sides(0b1111);

    #[inline]
    pub fn has_wall(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    #[inline]
    pub fn is_outer(self, direction: Direction) -> bool {
        self.0 >> (direction as u8 + 4) & 1 != 0
    }

    /// Bit `d` is set where there is a wall in direction `d`.
    #[inline]
    pub fn wall_bits(self) -> u8 {
        self.0 & 0b1111
    }

    #[inline]
    pub fn set_wall(&mut self, direction: Direction, wall: bool) {
        self.0 = self.0 & !(1 << direction as u8) | u8::from(wall) << direction as u8;
    }

    #[inline]
    pub fn open_if(&mut self, direction: Direction, open: bool) {
        self.0 &= !(u8::from(open) << direction as u8);
    }

    pub fn set_outer(&mut self, direction: Direction) {
        self.0 |= 0b1_0001 << direction as u8;
    }
}
