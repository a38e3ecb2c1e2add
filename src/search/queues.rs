//! The offers that wait for a later step of the pruned search.
//!
//! There are two kinds: a crossing that takes more than one step, and an offer that belongs to a
//! later band. Each kind is made in order of length, so plain queues stay sorted, and replace a heap.

use std::collections::VecDeque;

use super::rank::Rank;
use crate::grid::Length;

pub(super) const NOTHING_DUE: Length = Length::MAX;

/// A rank, to be offered to a room at some length.
#[derive(Clone, Copy)]
pub(super) struct Waiting {
    pub due: Length,
    pub room: u32,
    pub rank: Rank,
}

pub(super) struct Queues {
    crossings: VecDeque<Waiting>,
    for_this_band: VecDeque<Waiting>,
    for_next_band: VecDeque<Waiting>,
    next_due: Length,
}

impl Queues {
    #[inline]
    pub fn new() -> Queues {
        Queues {
            crossings: VecDeque::new(),
            for_this_band: VecDeque::new(),
            for_next_band: VecDeque::new(),
            next_due: NOTHING_DUE,
        }
    }

    /// The least length at which an offer of this band is due, or [`NOTHING_DUE`].
    #[inline]
    pub fn next_due(&self) -> Length {
        self.next_due
    }

    #[inline]
    pub fn cross(&mut self, crossing: Waiting) {
        self.crossings.push_back(crossing);
        self.next_due = self.next_due.min(crossing.due);
    }

    #[inline]
    pub fn put_off(&mut self, offer: Waiting) {
        self.for_next_band.push_back(offer);
    }

    /// Removes an offer that is due at this length, if there is one.
    #[inline]
    pub fn pop_due(&mut self, length: Length) -> Option<Waiting> {
        if self.next_due != length {
            return None;
        }
        let offer = if first_due(&self.crossings) == length {
            self.crossings.pop_front()
        } else {
            self.for_this_band.pop_front()
        };
        self.next_due = first_due(&self.crossings).min(first_due(&self.for_this_band));
        offer
    }

    /// Call this when nothing is due. The offers that were put off become due again.
    #[inline]
    pub fn begin_next_band(&mut self) {
        std::mem::swap(&mut self.for_this_band, &mut self.for_next_band);
        self.next_due = first_due(&self.for_this_band);
    }
}

#[inline]
fn first_due(queue: &VecDeque<Waiting>) -> Length {
    queue.front().map_or(NOTHING_DUE, |offer| offer.due)
}
