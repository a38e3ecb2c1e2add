//! The canonical path, from the trail that a pruned search from the end leaves.
//!
//! The first arrival at the start is the shortest, and has the most power left, so the fewest walls.
//! Each arrival's way back is the move that sorts first. So following the ways back from the start
//! gives the canonical path.
//!
//! A room may have many arrivals, and a way back for each could take rooms × budget of memory. But
//! most agree with the one before. So the trail keeps each room's latest way back, and a list of the
//! times when one changed. The path passes through earlier and earlier arrivals, and the changes are
//! undone as it goes.

use super::arrival::{Arrival, Visitor};
use super::bands::{Band, Bands};
use super::patience::{GaveUp, GiveUpIf};
use super::pruned::{Plan, explore};
use super::query::Query;
use super::shut_in::{start_is_shut_in, worth_a_look_after};
use crate::grid::{Direction, Length, Walls};

/// The canonical path, or as much of it as the trail could keep.
pub(super) struct Beginning {
    pub moves: Vec<Direction>,
    /// Any part of a canonical path is itself canonical, so the answer to this is the rest.
    pub rest: Option<Query>,
}

/// How to search for a path.
#[derive(Clone, Copy)]
pub(super) struct PathSearch<'a> {
    pub walls: &'a Walls,
    pub query: Query,
    /// With more changes than this, the trail forgets the older half.
    pub most_changes: usize,
}

impl<'a> PathSearch<'a> {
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
            look_after: worth_a_look_after(self.walls),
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

/// So many moves in one direction are rare in a random maze.
const LONG_CORRIDOR: usize = 8;

/// When the search took an arrival.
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

struct Trail<'a, Allowed> {
    search: PathSearch<'a>,
    allowed: Allowed,
    ways_back: Vec<Direction>,
    /// The oldest first.
    changes: Vec<Change>,
    /// The time of the latest change that was forgotten.
    forgotten_until: Option<Time>,
    at_start: Option<Arrival>,
    arrivals: usize,
    /// After so many arrivals, it looks once at whether the start is shut in.
    look_after: usize,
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
        if self.arrivals >= self.look_after {
            self.look_after = usize::MAX;
            return start_is_shut_in(self.search.walls, self.search.query);
        }
        false
    }
}

impl<Allowed> Trail<'_, Allowed> {
    #[inline(always)]
    fn note_any_change(&mut self, arrival: Arrival, old_way_back: Direction) {
        let is_change = !arrival.is_first_in_room & (old_way_back != arrival.way_back);
        if arrival.is_in_regular_part && !is_change {
            return;
        }

        // Elsewhere that test would often be guessed wrong, which costs more than a needless push.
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

    #[cold]
    fn forget_older_half(&mut self) {
        let middle = self.changes.len() / 2;
        self.forgotten_until = Some(self.changes[middle].time);
        self.changes.drain(..=middle);
    }

    /// Walks from the start, as far as the trail remembers.
    fn follow(mut self, bands: Bands) -> Option<Beginning> {
        let PathSearch { walls, query, .. } = self.search;
        let steps = walls.forwards();
        let at_start = self.at_start?;
        let mut walls_left = query.budget - at_start.power;
        let mut length = at_start.length;
        let mut room = query.start;
        let count = length - walls_left * (steps.cost - 1);
        let mut moves = Vec::with_capacity(count as usize);

        if self.changes.is_empty() && self.forgotten_until.is_none() {
            self.follow_without_changes(&mut moves);
            return Some(Beginning { moves, rest: None });
        }

        while room != query.end {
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

    /// The whole walk, when each room has only ever had one way back.
    fn follow_without_changes(&self, moves: &mut Vec<Direction>) {
        let Query { start, end, .. } = self.search.query;
        let steps = self.search.walls.forwards();
        let mut room = start;
        let mut previous = Direction::North;
        let mut straight = 0;
        while room != end {
            let direction = self.ways_back[room];
            moves.push(direction);
            room = steps.beyond(room, direction);

            // Each move must wait for the one before to be looked up. But in a straight corridor
            // the processor can guess them, and run ahead.
            straight = (straight + 1) * usize::from(direction == previous);
            previous = direction;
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
        while let Some(change) = self.changes.last().filter(|change| change.time > time) {
            self.ways_back[change.room as usize] = change.old_way_back;
            self.changes.pop();
        }
    }
}
