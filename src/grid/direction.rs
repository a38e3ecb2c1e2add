//! The four moves, and the coordinates that they change.

use std::fmt;

/// A room's row and column, both counted from zero. `(0, 0)` is the top left room.
pub type Position = (usize, usize);

/// One of the four moves. The order, north < south < east < west, decides between equal paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    North,
    /// Away from row 0.
    South,
    /// Away from column 0.
    East,
    /// Towards column 0.
    West,
}

impl Direction {
    /// Every direction, in order.
    pub const ALL: [Direction; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The move that undoes this one.
    ///
    /// ```
    /// use powermaze::Direction;
    ///
    /// assert_eq!(Direction::East.opposite(), Direction::West);
    /// ```
    #[inline]
    pub const fn opposite(self) -> Direction {
        // Opposite moves are numbered 0 and 1, or 2 and 3, so they differ only in the lowest bit.
        Self::ALL[self as usize ^ 1]
    }

    /// What this move adds to the row and to the column.
    ///
    /// ```
    /// assert_eq!(powermaze::Direction::North.offset(), (-1, 0));
    /// assert_eq!(powermaze::Direction::East.offset(), (0, 1));
    /// ```
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Direction::North => (-1, 0),
            Direction::South => (1, 0),
            Direction::East => (0, 1),
            Direction::West => (0, -1),
        }
    }

    /// The name that is displayed and stored.
    pub(crate) const fn name(self) -> &'static str {
        ["north", "south", "east", "west"][self as usize]
    }

    /// Where this move leads. It does not check for the edge: a move off the top or the left wraps
    /// round to a huge number.
    #[inline]
    pub(crate) fn step(self, (row, col): Position) -> Position {
        let (down, right) = self.offset();
        (
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(right),
        )
    }
}

/// Writes `north`, `south`, `east` or `west`.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
