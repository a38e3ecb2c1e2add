//! How far every room is from one start.

use std::sync::OnceLock;

use super::watch::assert_has_search;
use crate::grid::{Length, Position, Walls};
use crate::search::{RoomsByLength, UNREACHED, least_lengths};

/// Every room's least length from one start, within a budget. It comes from
/// [`Maze::reach_from`](crate::Maze::reach_from), or after a search from
/// [`Maze::reach`](crate::Maze::reach).
///
/// ```
/// use powermaze::{IMazeSolverWithPower, Maze};
///
/// let mut maze = Maze::sealed(1, 4)?;
/// maze.set_wall_cost(3)?;
/// maze.path_search_with_power(0, 0, 0, 0, 2)?;
/// let reach = maze.reach()?;
/// assert_eq!(reach.counts(), [1, 0, 0, 1, 0, 0, 1]);
/// assert_eq!(Vec::from_iter(reach.nonzero_counts()), [(0, 1), (3, 1), (6, 1)]);
/// assert_eq!((reach.length(0, 2), reach.length(0, 3)), (Some(6), None));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    rows: usize,
    columns: usize,
    /// What the search found.
    rooms: RoomsByLength,
    // These two tables are made when they are first asked for.
    count_by_length: OnceLock<Vec<usize>>,
    length_by_room: OnceLock<Vec<Length>>,
}

impl Reach {
    /// Searches from the room with the number `start`.
    pub(crate) fn new(walls: &Walls, start: usize, budget: usize) -> Reach {
        assert_has_search();
        Reach {
            rows: walls.rows(),
            columns: walls.columns(),
            rooms: least_lengths(walls, start, budget),
            count_by_length: OnceLock::new(),
            length_by_room: OnceLock::new(),
        }
    }

    /// How many rooms lie at each length, from 0 up to the farthest room's.
    ///
    /// With a high wall cost this list is mostly zeros, and can be far larger than the maze.
    /// [`nonzero_counts`](Self::nonzero_counts) never is.
    pub fn counts(&self) -> &[usize] {
        self.count_by_length.get_or_init(|| {
            let mut counts = vec![0; self.greatest_length() + 1];
            for (length, count) in self.nonzero_counts() {
                counts[length] = count;
            }
            counts
        })
    }

    /// A `(length, count)` for each length at which some room lies, in rising order.
    pub fn nonzero_counts(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone + '_ {
        self.rooms
            .counts()
            .iter()
            .map(|&(length, count)| (length as usize, count as usize))
    }

    /// A room's least length, or `None` if it is out of reach or outside the maze.
    pub fn length(&self, row: usize, col: usize) -> Option<usize> {
        if row >= self.rows || col >= self.columns {
            return None;
        }
        self.length_of(row * self.columns + col)
    }

    /// The same, by the room's number.
    #[inline]
    pub(crate) fn length_of(&self, room: usize) -> Option<usize> {
        let lengths = self
            .length_by_room
            .get_or_init(|| self.rooms.lengths(self.rows * self.columns));
        match lengths[room] {
            UNREACHED => None,
            length => Some(length as usize),
        }
    }

    /// Each room within reach, with its least length, in reading order.
    ///
    /// ```
    /// let reach = powermaze::Maze::open(1, 3)?.reach_from((0, 1), 0)?;
    /// assert_eq!(Vec::from_iter(reach.iter()), [((0, 0), 1), ((0, 1), 0), ((0, 2), 1)]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Position, usize)> + Clone + '_ {
        let rooms = (0..self.rows).flat_map(|row| (0..self.columns).map(move |col| (row, col)));
        rooms.filter_map(|(row, col)| Some(((row, col), self.length(row, col)?)))
    }

    /// The farthest room within reach, with its length. Of several, it is the first in reading
    /// order. If nothing else is within reach, it is the start.
    ///
    /// ```
    /// let reach = powermaze::Maze::open(2, 3)?.reach_from((0, 0), 0)?;
    /// assert_eq!(reach.farthest(), ((1, 2), 3));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn farthest(&self) -> (Position, usize) {
        let greatest = self.greatest_length();
        let farthest = self.iter().find(|&(_, length)| length == greatest);
        farthest.expect("some room has the greatest length")
    }

    /// Each room's least length, in reading order.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = Option<usize>> {
        (0..self.rows * self.columns).map(|room| self.length_of(room))
    }

    /// The length of the farthest room within reach.
    pub(crate) fn greatest_length(&self) -> usize {
        self.rooms
            .counts()
            .last()
            .map_or(0, |&(length, _)| length as usize)
    }

    /// How many rooms lie at exactly this length.
    pub(crate) fn count(&self, length: usize) -> usize {
        // Only the lengths that some room has are listed, in rising order.
        let counts = self.rooms.counts();
        let found = counts.binary_search_by_key(&length, |&(length, _)| length as usize);
        found.map_or(0, |index| counts[index].1 as usize)
    }
}
