//! What the pruned search finds, and who hears of it.

use super::bands::Band;
use crate::grid::{Direction, Length};

/// A useful arrival: none in its room is as short and has as much power.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub room: usize,
    pub length: Length,
    pub power: u32,
    /// The move back to the previous room. Where several tie, it is the one that sorts first.
    pub way_back: Direction,
    pub is_first_in_room: bool,
    pub band: Band,
    /// Here the processor can guess a visitor's branches, so an `if` costs next to nothing.
    pub is_in_regular_part: bool,
}

/// What a search is for. It hears of each useful arrival, band by band, and in order of length.
pub(super) trait Visitor {
    /// Says `false` for an arrival that cannot matter. It must then say so too for any in the same
    /// room that is later and has no more power.
    #[inline]
    fn allows(&self, _arrival: Arrival) -> bool {
        true
    }

    fn visit(&mut self, arrival: Arrival);

    /// Called after all the arrivals of a step. It says whether the search may stop.
    fn end_step(&mut self, length: Length) -> bool;
}
