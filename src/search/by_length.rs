//! The result of a search for lengths: the rooms within reach, grouped by their least lengths.

use crate::grid::Length;

/// The length of a room that cannot be reached.
pub(crate) const UNREACHED: Length = Length::MAX;

/// The lengths of a small maze fit in this without growing.
const FIRST_CAPACITY: usize = 100;

/// A room, and its least length.
#[derive(Clone, Copy, Debug)]
struct Reached {
    room: u32,
    length: Length,
}

/// The rooms that a search has reached, the nearest first. A *group* is the rooms of one length.
///
/// A search meets the rooms in this order, so it writes the list from front to back. Writing into a
/// table with a place for each room would miss the cache nearly every time.
#[derive(Clone, Debug)]
pub(crate) struct RoomsByLength {
    rooms: Vec<Reached>,
    /// How many rooms belong to the groups in `counts`.
    grouped: usize,
    /// Each length that some room has, and how many have it. A high wall cost leaves long gaps
    /// between lengths, and those take no memory.
    counts: Vec<(Length, u32)>,
}

impl RoomsByLength {
    /// An empty list, for a maze of this many rooms.
    pub(super) fn with_space_for(rooms: usize) -> RoomsByLength {
        RoomsByLength {
            // `add_if` needs one more place, even when every room is here.
            rooms: Vec::with_capacity(rooms + 1),
            grouped: 0,
            counts: Vec::with_capacity(FIRST_CAPACITY),
        }
    }

    /// Adds a room to the group that is being made.
    #[inline]
    pub(super) fn add(&mut self, room: usize, length: Length) {
        self.rooms.push(Reached {
            room: room as u32,
            length,
        });
    }

    /// Adds a room only if `is_new`. It always writes, and then drops the room again if need be,
    /// which costs less than an `if` that the processor cannot guess.
    #[inline]
    pub(super) fn add_if(&mut self, room: usize, length: Length, is_new: bool) {
        let kept = self.rooms.len() + usize::from(is_new);
        self.add(room, length);
        self.rooms.truncate(kept);
    }

    /// Counts the rooms added since the last group. Their length must be more than any before it.
    #[inline]
    pub(super) fn end_group(&mut self, length: Length) {
        if self.reached() > self.grouped {
            self.counts
                .push((length, (self.reached() - self.grouped) as u32));
            self.grouped = self.reached();
        }
    }

    /// How many rooms have been added.
    pub(super) fn reached(&self) -> usize {
        self.rooms.len()
    }

    /// Each length that some room has, in rising order, and how many have it.
    pub fn counts(&self) -> &[(Length, u32)] {
        &self.counts
    }

    /// A table of each room's length or [`UNREACHED`], for a maze of this many rooms.
    pub fn lengths(&self, rooms: usize) -> Vec<Length> {
        let mut lengths = vec![UNREACHED; rooms];
        for reached in &self.rooms {
            lengths[reached.room as usize] = reached.length;
        }
        lengths
    }
}
