//! How large a grid may be.

/// The most rooms that a maze may have, such as 10,000 rows of 10,000.
// The searches store room numbers and lengths in 32 bits, and rely on this limit for that.
pub const MAX_ROOMS: usize = 100_000_000;

/// Why there cannot be such a grid. It converts to a [`MazeError`](crate::MazeError).
#[derive(Clone, Copy, Debug)]
pub(crate) enum PastLimit {
    /// It would have no rooms, or more than [`MAX_ROOMS`].
    Size { rows: usize, columns: usize },
    /// The wall cost is 0, or more than `most`.
    WallCost { cost: usize, most: usize },
}

/// The number of rooms in a maze of this size, if there may be such a maze.
pub(crate) fn checked_rooms(rows: usize, columns: usize) -> Result<usize, PastLimit> {
    rows.checked_mul(columns)
        .filter(|rooms| (1..=MAX_ROOMS).contains(rooms))
        .ok_or(PastLimit::Size { rows, columns })
}
