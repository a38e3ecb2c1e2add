//! The exact search: breadth-first, over arrivals that are worth following.
//!
//! An *arrival* is a room reached at some length with some power left. A textbook search keeps
//! every (room, power) pair. But arrivals come in order of length, so a new one is of use only if
//! it has more power left than every earlier one in its room. One number a room is enough to tell.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use crate::direction::Direction;
use crate::walls::{Length, Moves};

/// A room, reached with some power left.
#[derive(Clone, Copy)]
pub(super) struct Arrival<Mark> {
    room: u32,
    rank: Rank,
    /// What the visitor made of the arrival that this one came from.
    pub previous: Mark,
}

impl<Mark> Arrival<Mark> {
    #[inline]
    pub fn room(&self) -> usize {
        self.room as usize
    }

    #[inline]
    pub fn power(&self) -> u32 {
        (self.rank.0 >> 3) - 1
    }

    /// The move that leads back to the previous room.
    #[inline]
    pub fn way_back(&self) -> Direction {
        Direction::ALL[!self.rank.0 as usize & 3]
    }
}

/// Orders the arrivals of one step in one room: more power wins, then the way back that sorts
/// first. Zero is below them all, and stands for a room that was never reached.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rank(u32);

impl Rank {
    #[inline]
    fn new(power: u32, way_back: Direction) -> Rank {
        Rank((power + 1) << 3 | (3 - way_back as u32))
    }

    /// Above every rank with the same power, so that only more power beats it at a later step.
    #[inline]
    fn settled(self) -> u32 {
        self.0 | 7
    }
}

/// What a search is for: it hears of each useful arrival, in order of length.
pub(super) trait Visitor {
    /// Passed from an arrival to those that follow from it.
    type Mark: Copy + Default;

    /// Takes note of an arrival, or ends the search.
    fn visit(
        &mut self,
        arrival: Arrival<Self::Mark>,
        length: Length,
    ) -> ControlFlow<(), Self::Mark>;
}

/// Searches outwards from `origin` until the visitor stops it or nothing useful is left.
///
/// `allowed(room, length, power)` may rule out arrivals that cannot matter.
pub(super) fn explore<V: Visitor>(
    moves: Moves<'_>,
    origin: usize,
    budget: u32,
    allowed: impl Fn(usize, Length, u32) -> bool,
    visitor: &mut V,
) {
    let mut best = vec![0; moves.sides.len()];
    let mut length = 0;
    let mut this_step = vec![Arrival {
        room: origin as u32,
        rank: Rank::new(budget, Direction::North),
        previous: V::Mark::default(),
    }];
    let mut next_step = Vec::new();
    // Crossings that take longer than one step wait here, with the length at which they are due.
    let mut crossing: VecDeque<(Length, Arrival<V::Mark>)> = VecDeque::new();

    loop {
        for arrival in &this_step {
            best[arrival.room()] = arrival.rank.0.max(best[arrival.room()]);
        }
        for &arrival in &this_step {
            if best[arrival.room()] != arrival.rank.0 {
                continue; // Beaten within this step, or while it waited.
            }
            best[arrival.room()] = arrival.rank.settled();
            let ControlFlow::Continue(previous) = visitor.visit(arrival, length) else {
                return;
            };
            for direction in Direction::ALL {
                let (room, wall) = moves.step(arrival.room(), direction);
                let Some(power) = arrival.power().checked_sub(wall.into()) else {
                    continue;
                };
                let rank = Rank::new(power, direction.opposite());
                let due = length + moves.length(wall);
                if rank.0 > best[room] && allowed(room, due, power) {
                    let next = Arrival { room: room as u32, rank, previous };
                    if due == length + 1 {
                        next_step.push(next);
                    } else {
                        crossing.push_back((due, next));
                    }
                }
            }
        }

        length = match crossing.front() {
            _ if !next_step.is_empty() => length + 1,
            Some(&(due, _)) => due,
            None => return,
        };
        while let Some(&(_, arrival)) = crossing.front().filter(|(due, _)| *due == length) {
            next_step.push(arrival);
            crossing.pop_front();
        }
        std::mem::swap(&mut this_step, &mut next_step);
        next_step.clear();
    }
}

/// For a search that rules nothing out.
#[inline]
pub(super) fn anywhere(_room: usize, _length: Length, _power: u32) -> bool {
    true
}

/// A closure is a visitor that passes nothing on.
impl<F: FnMut(Arrival<()>, Length) -> ControlFlow<()>> Visitor for F {
    type Mark = ();

    #[inline]
    fn visit(&mut self, arrival: Arrival<()>, length: Length) -> ControlFlow<()> {
        self(arrival, length)
    }
}
