//! One room: [`Room`] as a user sees it, and [`Sides`], the byte in which its walls are stored.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::direction::Direction;

/// A copy of one room's walls and flag, from [`Maze::room`](crate::Maze::room).
///
/// It does not change when the maze does. To set the flag, call
/// [`Maze::set_on_path`](crate::Maze::set_on_path).
///
/// ```
/// use powermaze::{Direction, Maze};
///
/// let room = Maze::open(2, 2)?.room(0, 0)?;
/// assert!(room.has_north_wall()); // The outer wall.
/// assert!(!room.has_wall(Direction::South));
/// assert!(!room.on_path());
/// # Ok::<(), powermaze::MazeError>(())
/// ```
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

/// A room's four sides in one byte.
///
/// Let `d` be the number of a [`Direction`], from 0 to 3. Bit `d` is set if there is a wall on that
/// side. Bit `d + 4` is set too if it is the outer wall, which can never be crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(u8);

impl Hash for Sides {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }

    /// Generating a set of mazes hashes each one, to find repeats. One write of all its bytes is far
    /// faster than a write for each room.
    fn hash_slice<H: Hasher>(rooms: &[Sides], state: &mut H) {
        state.write(&Vec::from_iter(rooms.iter().map(|sides| sides.0)));
    }
}

/// How far the bit for an outer wall lies above the bit for a wall on the same side.
const OUTER_SHIFT: u8 = 4;

impl Sides {
    /// No wall on any side.
    pub const OPEN: Sides = Sides(0);
    /// An inner wall on every side.
    pub const WALLED: Sides = Sides(0b1111);

    /// Whether there is a wall on this side, inner or outer.
    #[inline]
    pub fn has_wall(self, direction: Direction) -> bool {
        (self.0 >> direction as u8) & 1 != 0
    }

    /// Whether this side is the outer wall, or the edge of the maze's shape.
    #[inline]
    pub fn is_outer(self, direction: Direction) -> bool {
        (self.0 >> (direction as u8 + OUTER_SHIFT)) & 1 != 0
    }

    /// The whole byte, for use as an index.
    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Bit `d` is set where there is a wall in direction `d`.
    #[inline]
    pub fn wall_bits(self) -> u8 {
        self.0 & Sides::WALLED.0
    }

    /// Raises or removes the wall on one side of this room alone.
    #[inline]
    pub fn set_wall(&mut self, direction: Direction, wall: bool) {
        let other_sides = self.0 & !(1 << direction as u8);
        self.0 = other_sides | (u8::from(wall) << direction as u8);
    }

    /// Removes the wall on one side if `open` is true. It has no branch, so a loop can do many rooms
    /// with one instruction.
    #[inline]
    pub fn open_if(&mut self, direction: Direction, open: bool) {
        self.0 &= !(u8::from(open) << direction as u8);
    }

    /// Makes one side the outer wall.
    pub fn set_outer(&mut self, direction: Direction) {
        let wall = 1 << direction as u8;
        self.0 |= wall | (wall << OUTER_SHIFT);
    }
}
