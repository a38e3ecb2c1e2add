//! Getting the canonical path out of the pruned search.
//!
//! The search runs from the end. Each arrival has a *way back*: the move to the room that it came
//! from, which is one move nearer to the end. Following the ways back from the start gives a path.
//! It is the canonical one, because the first arrival at the start is the shortest and has the most
//! power left, and each way back is the move that sorts first.
//!
//! A room may have many arrivals, and keeping a way back for each could take rooms × budget of
//! memory. But most agree with the one before. So the *trail* keeps each room's latest way back,
//! and a list of the times when one changed. As we walk the path we meet earlier and earlier
//! arrivals, and undo the changes that came after them.
//!
//! If even that list grows too long, the trail forgets its older half. It can then give only the
//! beginning of the path, and a second search finds the rest.

use super::arrival::{Arrival, Visitor};
use super::bands::{Band, Bands};
use super::patience::{GaveUp, GiveUpIf};
use super::pruned::{Plan, explore};
use super::query::Query;
use super::shut_in::{arrivals_before_check, start_is_shut_in};
use crate::grid::{Direction, Length, Walls};

/// The canonical path, or as much of it as the trail could keep.
pub(super) struct Beginning {
    pub moves: Vec<Direction>,
    /// If the moves stop short of the end, the search that finds the others. That works because any
    /// stretch of a canonical path is itself canonical.
    pub rest: Option<Query>,
}

/// A pruned search for a path, ready to run.
#[derive(Clone, Copy)]
pub(super) struct PathSearch<'a> {
    pub walls: &'a Walls,
    pub query: Query,
    /// With more changes than this, the trail forgets the older half.
    pub most_changes: usize,
}

impl<'a> PathSearch<'a> {
    /// A search whose trail may use its full share of memory.
    pub fn new(walls: &'a Walls, query: Query) -> PathSearch<'a> {
        // A change takes 16 bytes, and a list may have space for twice what it holds. So this is
        // half of the memory that a search may use: 32 bytes a room, plus 32 MiB.
        let most_changes = walls.rooms() + (1 << 20);
        PathSearch {
            walls,
            query,
            most_changes,
        }
    }

    /// Searches among the arrivals that are allowed. It gives `None` if they hold no path.
    pub fn run(
        self,
        bands: Bands,
        allowed: impl Fn(Arrival) -> bool,
        give_up_if: GiveUpIf,
    ) -> Result<Option<Beginning>, GaveUp> {
        let mut trail = Trail {
            search: self,
            allowed,
            ways_back: vec![Direction::North; self.walls.rooms()],
            changes: Vec::with_capacity(FIRST_CAPACITY),
            forgotten_until: None,
            at_start: None,
            arrivals: 0,
            check_after: arrivals_before_check(self.walls),
        };

        explore(
            Plan::from_end(self.walls, self.query, bands),
            &mut trail,
            give_up_if,
        )?;
        Ok(trail.follow(bands))
    }
}

/// The changes of a small search fit in this without growing.
const FIRST_CAPACITY: usize = 60;

/// After this many equal moves in a row, we take the path to be in a straight corridor. So many are
/// rare in a random maze.
const LONG_CORRIDOR: usize = 8;

/// When the search took an arrival. The derived order, by band and then by length, is the order in
/// which it takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Time {
    band: Band,
    length: Length,
}

/// A room got a new way back.
#[derive(Clone, Copy)]
struct Change {
    time: Time,
    room: u32,
    old_way_back: Direction,
}

/// The visitor that remembers the ways back.
struct Trail<'a, Allowed> {
    search: PathSearch<'a>,
    /// Says which arrivals the search may use.
    allowed: Allowed,
    /// For each room, the way back of its latest arrival.
    ways_back: Vec<Direction>,
    /// The oldest first.
    changes: Vec<Change>,
    /// The time of the latest change that was forgotten.
    forgotten_until: Option<Time>,
    /// The arrival at the start, which ends the search.
    at_start: Option<Arrival>,
    /// How many arrivals there have been.
    arrivals: usize,
    /// After this many arrivals, the trail checks once whether the start is shut in.
    check_after: usize,
}

impl<Allowed: Fn(Arrival) -> bool> Visitor for Trail<'_, Allowed> {
    #[inline(always)]
    fn allows(&self, arrival: Arrival) -> bool {
        (self.allowed)(arrival)
    }

    #[inline(always)]
    fn visit(&mut self, arrival: Arrival) {
        self.arrivals += 1;
        let old_way_back = std::mem::replace(&mut self.ways_back[arrival.room], arrival.way_back);

        // With no budget, no room has a second arrival.
        if self.search.query.budget > 0 {
            self.note_any_change(arrival, old_way_back);
        }
        if arrival.room == self.search.query.start {
            self.at_start = Some(arrival);
        }
    }

    #[inline(always)]
    fn end_step(&mut self, _length: Length) -> bool {
        if self.changes.len() > self.search.most_changes {
            self.forget_older_half();
        }
        if self.at_start.is_some() {
            return true;
        }

        if self.arrivals >= self.check_after {
            self.check_after = usize::MAX;
            return start_is_shut_in(self.search.walls, self.search.query);
        }
        false
    }
}

impl<Allowed> Trail<'_, Allowed> {
    /// Adds a change to the list, if this arrival replaced a different way back.
    #[inline(always)]
    fn note_any_change(&mut self, arrival: Arrival, old_way_back: Direction) {
        let is_change = !arrival.is_first_in_room & (old_way_back != arrival.way_back);
        if arrival.is_in_regular_part && !is_change {
            return;
        }

        // In a random maze, the processor would often guess that test wrong. It is faster to push
        // every time, and drop the entry again if it was no change.
        let kept = self.changes.len() + usize::from(is_change);
        self.changes.push(Change {
            time: Time {
                band: arrival.band,
                length: arrival.length,
            },
            room: arrival.room as u32,
            old_way_back,
        });
        self.changes.truncate(kept);
    }

    /// Frees memory. The older changes are those near the end, so the path can still be begun.
    #[cold]
    fn forget_older_half(&mut self) {
        let middle = self.changes.len() / 2;
        self.forgotten_until = Some(self.changes[middle].time);
        self.changes.drain(..=middle);
    }

    /// Follows the ways back from the start, as far as the trail remembers. It gives `None` if the
    /// search never got to the start.
    fn follow(mut self, bands: Bands) -> Option<Beginning> {
        let PathSearch { walls, query, .. } = self.search;
        let steps = walls.forwards();
        let at_start = self.at_start?;

        // Where we are, and the length and the walls of the way from there to the end.
        let mut room = query.start;
        let mut length = at_start.length;
        let mut walls_left = query.budget - at_start.power;

        let move_count = length - walls_left * (steps.cost - 1);
        let mut moves = Vec::with_capacity(move_count as usize);
        if self.changes.is_empty() && self.forgotten_until.is_none() {
            self.follow_without_changes(&mut moves);
            return Some(Beginning { moves, rest: None });
        }

        while room != query.end {
            // The time at which the search made the arrival that our path uses in this room.
            let now = Time {
                band: bands.band_of(room, length),
                length,
            };
            if self
                .forgotten_until
                .is_some_and(|forgotten| now < forgotten)
            {
                let rest = Query {
                    start: room,
                    end: query.end,
                    budget: walls_left,
                };
                return Some(Beginning {
                    moves,
                    rest: Some(rest),
                });
            }
            self.go_back_to(now);

            let direction = self.ways_back[room];
            let wall = steps.sides[room].has_wall(direction);
            moves.push(direction);
            room = steps.beyond(room, direction);
            length -= steps.length(wall);
            walls_left -= u32::from(wall);
        }
        Some(Beginning { moves, rest: None })
    }

    /// A faster walk, for when no room has ever changed its way back.
    fn follow_without_changes(&self, moves: &mut Vec<Direction>) {
        let Query { start, end, .. } = self.search.query;
        let steps = self.search.walls.forwards();
        let mut room = start;
        let mut previous = Direction::North;
        // How many moves in a row have repeated the one before.
        let mut straight = 0;

        while room != end {
            let direction = self.ways_back[room];
            moves.push(direction);
            room = steps.beyond(room, direction);

            // This adds one or goes back to 0, without a branch.
            straight = (straight + 1) * usize::from(direction == previous);
            previous = direction;

            // Above, the next room is unknown until a way back has been read from memory. Here it is
            // known in advance, so the processor can run ahead along the corridor.
            if straight >= LONG_CORRIDOR {
                while room != end && self.ways_back[room] == direction {
                    moves.push(direction);
                    room = steps.beyond(room, direction);
                }
            }
        }
    }

    /// Undoes the changes that came after this time.
    #[inline]
    fn go_back_to(&mut self, time: Time) {
        while let Some(change) = self.changes.last() {
            if change.time <= time {
                break;
            }
            self.ways_back[change.room as usize] = change.old_way_back;
            self.changes.pop();
        }
    }
}
