//! The offers that wait for a later step of the pruned search.
//!
//! An *offer* proposes a way into a room, and its [rank](super::rank) says how much power that way
//! leaves. A *step* handles all the offers of one length. The search works in rounds, called
//! [bands](super::bands), and leaves the rooms that lead away from the goal to the later ones.
//!
//! Two kinds of offer must wait: a crossing of a wall that costs more than 1, and an offer that belongs
//! to a later band. Dijkstra's algorithm would keep them in a heap. But each kind is made in order of
//! length, so a plain queue for each stays sorted, and is faster.

use std::collections::VecDeque;

use super::rank::Rank;
use crate::grid::Length;

/// Stands for a length when no offer is waiting. It is greater than any real one.
pub(super) const NOTHING_DUE: Length = Length::MAX;

/// A rank, to be offered to a room at some length.
#[derive(Clone, Copy)]
pub(super) struct WaitingOffer {
    /// The length of the step that it joins.
    pub due: Length,
    pub room: u32,
    pub rank: Rank,
}

/// Every offer that is waiting. Each queue has the earliest at its front.
pub(super) struct Queues {
    /// Offers that are on their way through a wall.
    crossings: VecDeque<WaitingOffer>,
    /// Offers that the previous band put off.
    for_this_band: VecDeque<WaitingOffer>,
    /// Offers that this band has put off.
    for_next_band: VecDeque<WaitingOffer>,
    /// The earlier of the fronts of the first two queues. Every step asks for it.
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

    /// Keeps an offer through a wall until it is due.
    #[inline]
    pub fn add_crossing(&mut self, crossing: WaitingOffer) {
        self.crossings.push_back(crossing);
        self.next_due = self.next_due.min(crossing.due);
    }

    /// Keeps an offer for the next band, because it leads too far from the goal for this one.
    #[inline]
    pub fn put_off(&mut self, offer: WaitingOffer) {
        self.for_next_band.push_back(offer);
    }

    /// Removes an offer that is due at this length, if there is one.
    #[inline]
    pub fn pop_due(&mut self, length: Length) -> Option<WaitingOffer> {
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
        // Nothing is due, so this band's queue is empty. The swap reuses its memory for the next.
        std::mem::swap(&mut self.for_this_band, &mut self.for_next_band);
        self.next_due = first_due(&self.for_this_band);
    }
}

/// When the front of a queue is due.
#[inline]
fn first_due(queue: &VecDeque<WaitingOffer>) -> Length {
    queue.front().map_or(NOTHING_DUE, |offer| offer.due)
}
