//! The rooms within reach, by their least lengths.

use crate::walls::Length;

/// The length of a room that cannot be reached.
pub(crate) const UNREACHED: Length = Length::MAX;

/// Every search meets the rooms nearest first, so this is written from front to back. A table of
/// lengths by room would miss the cache at each write.
#[derive(Clone, Debug)]
pub(crate) struct Rings {
    rooms: Vec<u32>,
    counts: Vec<usize>,
}

impl Rings {
    pub(super) fn new(rooms: usize) -> Rings {
        Rings { rooms: Vec::with_capacity(rooms), counts: Vec::new() }
    }

    /// The length must be no less than any before it.
    #[inline]
    pub(super) fn add(&mut self, room: usize, length: Length) {
        while self.counts.len() <= length as usize {
            self.counts.push(0);
        }
        self.counts[length as usize] += 1;
        self.rooms.push(room as u32);
    }

    pub(super) fn reached(&self) -> usize {
        self.rooms.len()
    }

    /// How many rooms lie at each length.
    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    /// Each room's length, or [`UNREACHED`].
    pub fn lengths(&self, rooms: usize) -> Vec<Length> {
        let mut lengths = vec![UNREACHED; rooms];
        let in_order =
            (0..).zip(&self.counts).flat_map(|(length, &count)| std::iter::repeat_n(length, count));
        for (&room, length) in self.rooms.iter().zip(in_order) {
            lengths[room as usize] = length;
        }
        lengths
    }
}
