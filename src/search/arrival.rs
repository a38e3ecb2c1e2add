//! What the pruned search finds, and how it reports that.
//!
//! The pruned search does not know which question it is answering. It passes each [`Arrival`] to a
//! [`Visitor`], which keeps what it needs and says when to stop. There is a visitor for a path, one
//! for lengths, one for ties, and so on.

use super::bands::Band;
use crate::grid::{Direction, Length};

/// The search has reached a room. It reports only *useful* arrivals: those that have more power
/// left than every earlier arrival in the same room.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub room: usize,
    /// The length of the way from the room where the search began.
    pub length: Length,
    /// The superpowers that are left.
    pub power: u32,
    /// The move back to the previous room. Where several tie, it is the one that sorts first.
    pub way_back: Direction,
    /// Whether the search has never reached this room before.
    pub is_first_in_room: bool,
    /// The band that the search is working through.
    pub band: Band,
    /// Whether this is a corridor or an open hall. There the processor guesses branches well, so a
    /// visitor may use an `if` to skip work.
    pub is_in_regular_part: bool,
}

/// Receives the arrivals of a search. They come band by band, and within a band in order of length.
pub(super) trait Visitor {
    /// Whether the search should visit this arrival, and go on from it.
    ///
    /// If this refuses an arrival, it must also refuse any later one in the same room that has no
    /// more power. The search drops those without asking.
    #[inline]
    fn allows(&self, _arrival: Arrival) -> bool {
        true
    }

    /// Called for each arrival that is allowed.
    fn visit(&mut self, arrival: Arrival);

    /// Called after all the arrivals of one length. It returns `true` to stop the search.
    fn end_step(&mut self, length: Length) -> bool;
}
