//! How far every room is from one start.

use std::sync::OnceLock;

use crate::search::{Rings, UNREACHED, least_lengths};
use crate::walls::{Length, Walls};

/// Every room's least length from the start of the last search, within its budget. It comes from
/// [`Maze::reach`](crate::Maze::reach).
#[derive(Clone, Debug)]
pub struct Reach {
    rows: usize,
    columns: usize,
    rings: Rings,
    /// By room. Counting does not need it.
    lengths: OnceLock<Vec<Length>>,
}

impl Reach {
    pub(crate) fn new(walls: &Walls, start: usize, budget: usize) -> Reach {
        let rings = least_lengths(walls, start, budget);
        Reach { rows: walls.rows(), columns: walls.columns(), rings, lengths: OnceLock::new() }
    }

    /// How many rooms lie at each length, from 0 up to the farthest room's.
    pub fn counts(&self) -> &[usize] {
        self.rings.counts()
    }

    /// A room's least length, or `None` if it is out of reach or outside the maze.
    pub fn length(&self, row: usize, col: usize) -> Option<usize> {
        let lengths = self.lengths.get_or_init(|| self.rings.lengths(self.rows * self.columns));
        let length =
            (row < self.rows && col < self.columns).then(|| lengths[row * self.columns + col])?;
        (length != UNREACHED).then_some(length as usize)
    }

    /// How many rooms lie at exactly this length.
    pub(crate) fn count(&self, length: usize) -> usize {
        self.counts().get(length).copied().unwrap_or(0)
    }
}
