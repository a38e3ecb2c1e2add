//! The rooms within reach, grouped by their least lengths.

use crate::grid::Length;

/// The length of a room that cannot be reached.
pub(crate) const UNREACHED: Length = Length::MAX;

/// Every search meets the nearest rooms first, so this is written from front to back. A table of
/// lengths by room would miss the cache at each write.
#[derive(Clone, Debug)]
pub(crate) struct RoomsByLength {
    rooms: Vec<u32>,
    /// Each length that some room has, and how many have it. A high wall cost leaves long gaps
    /// between lengths, and those take no memory.
    counts: Vec<(Length, u32)>,
}

impl RoomsByLength {
    pub(super) fn with_capacity(rooms: usize) -> RoomsByLength {
        RoomsByLength {
            rooms: Vec::with_capacity(rooms),
            counts: Vec::new(),
        }
    }

    /// The length must be no less than any before it.
    #[inline]
    pub(super) fn add(&mut self, room: usize, length: Length) {
        match self.counts.last_mut() {
            Some((last, count)) if *last == length => *count += 1,
            _ => self.counts.push((length, 1)),
        }
        self.rooms.push(room as u32);
    }

    pub(super) fn reached(&self) -> usize {
        self.rooms.len()
    }

    /// Each length that some room has, in rising order, and how many have it.
    pub fn counts(&self) -> &[(Length, u32)] {
        &self.counts
    }

    /// Each room's length, or [`UNREACHED`].
    pub fn lengths(&self, rooms: usize) -> Vec<Length> {
        let mut lengths = vec![UNREACHED; rooms];
        let repeated =
            |&(length, count): &(Length, u32)| std::iter::repeat_n(length, count as usize);
        for (&room, length) in self.rooms.iter().zip(self.counts.iter().flat_map(repeated)) {
            lengths[room as usize] = length;
        }
        lengths
    }
}
