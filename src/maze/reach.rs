//! How far every room is from one start.

use crate::search::{UNREACHED, least_lengths};
use crate::walls::{Length, Walls};

/// Every room's least length from the start of the last search, within its budget. It comes from
/// [`Maze::reach`](crate::Maze::reach).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    columns: usize,
    lengths: Vec<Length>,
    counts: Vec<usize>,
}

impl Reach {
    pub(crate) fn new(walls: &Walls, start: usize, budget: usize) -> Reach {
        let lengths = least_lengths(walls, start, budget);
        let reached = || lengths.iter().filter(|&&length| length != UNREACHED);
        let mut counts = vec![0; reached().max().map_or(0, |&most| most as usize + 1)];
        for &length in reached() {
            counts[length as usize] += 1;
        }
        Reach { columns: walls.columns(), lengths, counts }
    }

    /// How many rooms lie at each length, from 0 up to the farthest room's.
    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    /// A room's least length, or `None` if it is out of reach or outside the maze.
    pub fn length(&self, row: usize, col: usize) -> Option<usize> {
        let length = *self.lengths.chunks_exact(self.columns).nth(row)?.get(col)?;
        (length != UNREACHED).then_some(length as usize)
    }

    /// How many rooms lie at exactly this length.
    pub(crate) fn count(&self, length: usize) -> usize {
        self.counts.get(length).copied().unwrap_or(0)
    }
}
