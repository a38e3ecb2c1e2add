//! One step of the pruned search: all the arrivals of one length, within one band.
//!
//! A step has a list of rooms, and does two things with each:
//!
//! 1. It *takes* the room. The best offer that the room has had becomes an arrival, and the visitor
//!    is told. The room is now *settled*: only an offer with more power can bring it back.
//! 2. The room makes an *offer* to each neighbour: "you can be reached one move later, with this much
//!    power". A neighbour for which that is the best offer yet goes on the list of the next step.
//!
//! An offer is a single number, a [`Rank`], so the best offer is simply the largest.

use super::arrival::{Arrival, Visitor};
use super::bands::{Band, Bands};
use super::queues::{Queues, WaitingOffer};
use super::rank::{Rank, StoredRank};
use crate::grid::{Direction, Length, Moves, Sides};

/// A room on the list of a step. Its best offer is not here but in [`Step::best`], since a better
/// one may still come.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    room: u32,
    /// The room's rank when it was last settled.
    settled: Rank,
}

impl Entry {
    /// The entry of a room that has had no arrival yet.
    pub fn never_reached(room: usize) -> Entry {
        Entry {
            room: room as u32,
            settled: Rank::NEVER_REACHED,
        }
    }
}

/// The current step, and the tables that it reads and changes.
pub(super) struct Step<'a, Stored> {
    pub moves: Moves<'a>,
    pub bands: Bands,
    /// The best rank that each room has been offered.
    pub best: &'a mut [Stored],
    pub queues: &'a mut Queues,
    pub band: Band,
    /// The length of every arrival in this step.
    pub length: Length,
}

// Each method is `inline(always)`, because the loops in `pruned.rs` are fast only when all of this
// is compiled into them.
impl<Stored: StoredRank> Step<'_, Stored> {
    /// Takes all the rooms in `entries`, and then makes their offers.
    ///
    /// It writes the rooms of the next step into `next_step`, which must have four places for each
    /// entry, and returns how many there are.
    #[inline(always)]
    pub fn run(
        &mut self,
        entries: &mut [Entry],
        next_step: &mut [Entry],
        visitor: &mut impl Visitor,
    ) -> usize {
        // Keep, at the front of the list, the rooms that the search goes on from.
        let mut taken = 0;
        for index in 0..entries.len() {
            if let Some(entry) = self.take::<false>(entries[index], visitor) {
                entries[taken] = entry;
                taken += 1;
            }
        }

        let mut next_size = 0;
        for &entry in &entries[..taken] {
            let room = entry.room as usize;
            // A wall that costs more than 1 cannot be crossed by the next step.
            let sides = if self.moves.cost == 1 {
                self.moves.sides[room]
            } else {
                self.start_crossings(entry)
            };

            let places = &mut next_step[next_size..next_size + Direction::ALL.len()];
            let mut added = 0;
            for direction in Direction::ALL {
                let rank = entry.settled.after(sides, direction);
                added += self.offer(self.moves.beyond(room, direction), rank, &mut places[added]);
            }
            next_size += added;
        }
        next_size
    }

    /// Like [`run`](Self::run), but faster where the processor can guess which offers win, as in
    /// a straight corridor.
    ///
    /// The wall cost must be 1. Two neighbours are then never in the same step, like the colours of
    /// a chessboard, so a room can make its offers before the others are taken.
    #[inline(always)]
    pub fn run_regular(
        &mut self,
        entries: &[Entry],
        next_step: &mut [Entry],
        visitor: &mut impl Visitor,
    ) -> usize {
        let mut next_size = 0;
        for &entry in entries {
            let Some(entry) = self.take::<true>(entry, visitor) else {
                continue;
            };

            let room = entry.room as usize;
            let sides = self.moves.sides[room];
            for direction in Direction::ALL {
                let next = self.moves.beyond(room, direction);
                let rank = entry.settled.after(sides, direction);
                if self.would_win(next, rank) {
                    next_size += self.offer(next, rank, &mut next_step[next_size]);
                }
            }
        }
        next_size
    }

    /// Offers a rank to a room, and returns the number of entries that this adds to a step: 1 if the
    /// room joins it, in `place`, or else 0.
    ///
    /// In a random maze the processor cannot guess whether an offer wins, and a wrong guess costs
    /// more than all of this. So there is no `if` for that: it always writes, and then counts or not.
    #[inline(always)]
    pub fn offer(&mut self, room: usize, rank: Rank, place: &mut Entry) -> usize {
        // A move through the outer wall may lead off the table. Any other has the lowest rank.
        let Some(best) = self.best.get_mut(room) else {
            return 0;
        };

        let held = best.unpack();
        *best = Stored::pack(held.max(rank));
        *place = Entry {
            room: room as u32,
            settled: held,
        };

        // A room that is not settled is in the step already. `&` does not branch, as `&&` would.
        usize::from((rank > held) & held.is_settled())
    }

    /// Settles a room with its best offer, and tells the visitor. It gives the entry as it now is,
    /// or `None` if the search does not go on from there.
    ///
    /// `REGULAR` says which loop is calling. It is a constant so that testing it costs nothing.
    #[inline(always)]
    fn take<const REGULAR: bool>(
        &mut self,
        entry: Entry,
        visitor: &mut impl Visitor,
    ) -> Option<Entry> {
        let room = entry.room as usize;
        let rank = self.best[room].unpack();

        // The offer belongs to a later band. Take it back from the room, and keep it until then.
        if self.bands.is_beyond(self.band, room, self.length) {
            self.best[room] = Stored::pack(entry.settled);
            self.queues.put_off(WaitingOffer {
                due: self.length,
                room: entry.room,
                rank,
            });
            return None;
        }

        let settled = rank.settled();
        self.best[room] = Stored::pack(settled);

        let arrival = Arrival {
            room,
            length: self.length,
            power: rank.power(),
            way_back: rank.way_back(),
            is_first_in_room: entry.settled == Rank::NEVER_REACHED,
            band: self.band,
            is_in_regular_part: REGULAR,
        };
        if !visitor.allows(arrival) {
            return None;
        }
        visitor.visit(arrival);
        Some(Entry { settled, ..entry })
    }

    /// Puts the offers through a room's walls in a queue, where they wait for the wall cost.
    ///
    /// It returns the room's sides with those walls marked as outer wall, so that the caller's own
    /// offers go only through the open sides.
    #[inline(always)]
    fn start_crossings(&mut self, entry: Entry) -> Sides {
        let sides = self.moves.sides[entry.room as usize];
        let mut closed = sides;
        for direction in Direction::ALL {
            if !sides.has_wall(direction) {
                continue;
            }
            closed.set_outer(direction);

            let next = self.moves.beyond(entry.room as usize, direction);
            let rank = entry.settled.after(sides, direction);
            if self.would_win(next, rank) {
                self.queues.add_crossing(WaitingOffer {
                    due: self.length + self.moves.cost,
                    room: next as u32,
                    rank,
                });
            }
        }
        closed
    }

    /// Whether a rank is better than every offer that the room has had.
    #[inline(always)]
    fn would_win(&self, room: usize, rank: Rank) -> bool {
        self.best.get(room).is_some_and(|best| rank > best.unpack())
    }
}
