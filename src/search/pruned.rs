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
    /// Added once an arrival is followed, so that only more power beats it at a later step.
    const SETTLED: u32 = 7;

    #[inline]
    fn new(power_plus_one: u32, way_back: Direction) -> Rank {
        Rank(power_plus_one << 3 | (3 - way_back as u32))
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
    // The search is bound by the cache, so a table of half the size is worth having.
    if u16::try_from(Rank::new(budget + 1, Direction::North).0).is_ok() {
        explore_with::<u16, V>(moves, origin, budget, allowed, visitor);
    } else {
        explore_with::<u32, V>(moves, origin, budget, allowed, visitor);
    }
}

fn explore_with<Stored: Copy + Default + Into<u32> + TryFrom<u32>, V: Visitor>(
    moves: Moves<'_>,
    origin: usize,
    budget: u32,
    allowed: impl Fn(usize, Length, u32) -> bool,
    visitor: &mut V,
) {
    // The best rank that each room has been offered.
    let mut best = Table(vec![Stored::default(); moves.sides.len()]);
    let rank = Rank::new(budget + 1, Direction::North);
    best.set(origin, rank.0);
    let mut this_step = vec![Arrival { room: origin as u32, rank, previous: V::Mark::default() }];
    let mut next_step = Vec::new();
    // Crossings that take longer than one step wait here, with the length at which they are due.
    let mut crossing: VecDeque<(Length, Arrival<V::Mark>)> = VecDeque::new();
    let mut length = 0;
    // When every move takes one step, neighbours never arrive in the same step, as on a chessboard.
    // An arrival can then claim its room at once, and need not wait for its step to begin.
    let in_lockstep = moves.cost == 1;

    loop {
        if !in_lockstep {
            for arrival in &this_step {
                best.set(arrival.room(), arrival.rank.0.max(best.get(arrival.room())));
            }
        }
        for &arrival in &this_step {
            if best.get(arrival.room()) != arrival.rank.0 {
                continue; // Beaten within this step, or while it waited.
            }
            best.set(arrival.room(), arrival.rank.0 | Rank::SETTLED);
            let ControlFlow::Continue(previous) = visitor.visit(arrival, length) else {
                return;
            };
            let sides = moves.sides[arrival.room()];
            for direction in Direction::ALL {
                if sides.is_outer(direction) {
                    continue;
                }
                let (room, wall) =
                    (moves.beyond(arrival.room(), direction), sides.has_wall(direction));
                let rank = Rank::new(arrival.power() + 1 - u32::from(wall), direction.opposite());
                let next = Arrival { room: room as u32, rank, previous };
                // With no power to cross, the rank is below SETTLED, so one test does for both.
                if rank.0 <= best.get(room).max(Rank::SETTLED)
                    || !allowed(room, length + moves.length(wall), next.power())
                {
                    continue;
                } else if in_lockstep {
                    best.set(room, rank.0);
                    next_step.push(next);
                } else if wall {
                    crossing.push_back((length + moves.cost, next));
                } else {
                    next_step.push(next);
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

/// A rank for each room, in a type that is large enough for them all.
struct Table<Stored>(Vec<Stored>);

impl<Stored: Copy + Default + Into<u32> + TryFrom<u32>> Table<Stored> {
    #[inline]
    fn get(&self, room: usize) -> u32 {
        self.0[room].into()
    }

    #[inline]
    fn set(&mut self, room: usize, rank: u32) {
        self.0[room] = rank.try_into().unwrap_or_default();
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
