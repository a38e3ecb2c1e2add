//! One step of the pruned search: all the arrivals of one length, within one band.
//!
//! A step *takes* each of its rooms, which settles the room and tells the visitor. Each room then
//! makes an *offer* to its neighbours. A room that gets a better offer than it has ever had is in
//! the next step.

use super::arrival::{Arrival, Visitor};
use super::bands::{Band, Bands};
use super::queues::{Queues, Waiting};
use super::rank::{Rank, StoredRank};
use crate::grid::{Direction, Length, Moves, Sides};

/// A room of a step. Its best offer is in the table.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    room: u32,
    /// What the room held when it was last settled.
    settled: Rank,
}

impl Entry {
    pub fn never_reached(room: usize) -> Entry {
        Entry {
            room: room as u32,
            settled: Rank::NEVER_REACHED,
        }
    }
}

pub(super) struct Step<'a, Stored> {
    pub moves: Moves<'a>,
    pub bands: Bands,
    /// The best rank that each room has been offered.
    pub best: &'a mut [Stored],
    pub queues: &'a mut Queues,
    pub band: Band,
    pub length: Length,
}

// The callers' loops are only fast with all of this compiled into them.
impl<Stored: StoredRank> Step<'_, Stored> {
    /// Takes the rooms, and then makes their offers. It writes the next step's rooms, for which it
    /// needs four times the space, and gives their number.
    #[inline(always)]
    pub fn run(
        &mut self,
        entries: &mut [Entry],
        next_step: &mut [Entry],
        visitor: &mut impl Visitor,
    ) -> usize {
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

    /// The same, but faster where the processor can guess which offers win, as in a straight corridor.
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

    /// Offers a rank to a room. It gives 1 if that adds the room to a step, at `place`, or else 0.
    ///
    /// In a random maze the processor cannot guess whether an offer wins, and a wrong guess costs
    /// more than all of this. So there is no `if` for that: it always writes, and then counts or not.
    #[inline(always)]
    pub fn offer(&mut self, room: usize, rank: Rank, place: &mut Entry) -> usize {
        let Some(best) = self.best.get_mut(room) else {
            return 0;
        };
        let held = best.unpack();
        *best = Stored::pack(held.max(rank));
        *place = Entry {
            room: room as u32,
            settled: held,
        };
        // A room that is not settled is in the step already.
        usize::from((rank > held) & held.is_settled())
    }

    /// Settles a room with its best offer, and tells the visitor. It gives the entry as it now is,
    /// or `None` if the search does not go on from there.
    #[inline(always)]
    fn take<const REGULAR: bool>(
        &mut self,
        entry: Entry,
        visitor: &mut impl Visitor,
    ) -> Option<Entry> {
        let room = entry.room as usize;
        let rank = self.best[room].unpack();
        if self.bands.is_beyond(self.band, room, self.length) {
            self.best[room] = Stored::pack(entry.settled);
            self.queues.put_off(Waiting {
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

    /// Queues the offers through a room's walls. It gives the room's sides with those walls closed.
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
                self.queues.cross(Waiting {
                    due: self.length + self.moves.cost,
                    room: next as u32,
                    rank,
                });
            }
        }
        closed
    }

    #[inline(always)]
    fn would_win(&self, room: usize, rank: Rank) -> bool {
        self.best.get(room).is_some_and(|best| rank > best.unpack())
    }
}
