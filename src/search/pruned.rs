//! The textbook search, without the states that cannot help.
//!
//! An *arrival* is a room reached at some length with some power left. Arrivals come in order of
//! length, so a new one is of use only if it has more power left than every earlier one in its room.
//! Otherwise the earlier one can go wherever it can, and sooner, so dropping it changes no answer.
//! One number a room is enough to tell, where the textbook keeps one for each (room, power) pair.
//!
//! Moves have only two lengths, so plain queues stay sorted and replace the heap.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::race::{KeepGoing, Stopped};
use crate::direction::Direction::{self, East, North, South, West};
use crate::room::Sides;
use crate::walls::{Length, Moves};

/// How often the search asks whether to keep going.
const ARRIVALS_BETWEEN_CHECKS: usize = 1024;

/// A room, reached with some power left.
#[derive(Clone, Copy)]
pub(super) struct Arrival<Mark> {
    room: u32,
    rank: Rank,
    /// At first, the mark of the arrival that this one came from.
    pub mark: Mark,
}

impl<Mark> Arrival<Mark> {
    #[inline]
    pub fn room(&self) -> usize {
        self.room as usize
    }

    #[inline]
    pub fn power(&self) -> u32 {
        self.rank.0 as u32 / 8
    }

    /// The move that leads back to the previous room.
    #[inline]
    pub fn way_back(&self) -> Direction {
        match self.rank.0.wrapping_neg() & 3 {
            0 => North,
            1 => South,
            2 => East,
            _ => West,
        }
    }
}

/// Orders the arrivals in one room: more power wins, then the way back that sorts first.
///
/// It is 8 × the power, plus a number from 4 for north down to 1 for west. So a room that was never
/// reached has rank 0, and a crossing with no power to pay for it has a rank below even that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(i32);

impl Rank {
    fn new(power: u32) -> Rank {
        Rank(8 * power as i32 + 4)
    }

    /// The rank of the arrival that a move leads to.
    #[inline]
    fn after(self, sides: Sides, direction: Direction) -> Rank {
        let outer = |side: Direction| u8::from(sides.is_outer(side)) << (side as u8 + 4);
        let bits = sides.wall_bits() | outer(North) | outer(South) | outer(East) | outer(West);
        Rank(self.settled().0 + RANK_CHANGES[usize::from(bits)][direction as usize])
    }

    /// What a room holds once an arrival has been followed: only more power beats it later.
    #[inline]
    fn settled(self) -> Rank {
        Rank(self.0 | 7)
    }
}

/// By a room's sides and then a direction: what that move adds to a settled rank. Looking it up is
/// faster than testing the walls.
static RANK_CHANGES: [[i32; 4]; 256] = {
    let mut changes = [[0; 4]; 256];
    let mut entry = 0;
    while entry < 256 * 4 {
        let (sides, side) = (entry / 4, entry % 4);
        let (is_wall, is_outer) = (sides >> side & 1 == 1, sides >> (side + 4) & 1 == 1);
        let way_back = Direction::ALL[side].opposite() as i32;
        changes[sides][side] = match (is_outer, is_wall) {
            (true, _) => i32::MIN,
            (false, true) => -3 - way_back - 8,
            (false, false) => -3 - way_back,
        };
        entry += 1;
    }
    changes
};

/// What a search is for: it hears of each useful arrival, in order of length.
pub(super) trait Visitor {
    /// Passed from an arrival to those that follow from it.
    type Mark: Copy + Default;

    /// May give new marks to the arrivals of a step, some of which will turn out to be of no use.
    fn mark(&mut self, _arrivals: &mut [Arrival<Self::Mark>], _length: Length) {}

    /// Takes note of a useful arrival, or ends the search.
    fn visit(&mut self, arrival: Arrival<Self::Mark>, length: Length) -> ControlFlow<()>;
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
    keep_going: KeepGoing,
) -> Result<(), Stopped> {
    let first = Arrival { room: origin as u32, rank: Rank::new(budget), mark: V::Mark::default() };
    // The search waits mostly for the cache, so a table of half the size is worth having.
    let is_small = i16::try_from(first.rank.0).is_ok();
    match (is_small, moves.cost == 1) {
        (true, true) => explore_with::<i16, true, V>(moves, first, allowed, visitor, keep_going),
        (true, false) => explore_with::<i16, false, V>(moves, first, allowed, visitor, keep_going),
        (false, true) => explore_with::<i32, true, V>(moves, first, allowed, visitor, keep_going),
        (false, false) => explore_with::<i32, false, V>(moves, first, allowed, visitor, keep_going),
    }
}

/// `COST_IS_ONE` allows a shortcut. Every move then takes one step, so two neighbours never arrive
/// in the same step, as on a chessboard. An arrival can claim its room as soon as it is made.
#[inline(never)]
fn explore_with<Stored: StoredRank, const COST_IS_ONE: bool, V: Visitor>(
    moves: Moves<'_>,
    first: Arrival<V::Mark>,
    allowed: impl Fn(usize, Length, u32) -> bool,
    visitor: &mut V,
    keep_going: KeepGoing,
) -> Result<(), Stopped> {
    // The best rank that each room has been offered.
    let mut best = vec![Stored::default(); moves.sides.len()];
    best[first.room()] = Stored::pack(first.rank);
    let (mut this_step, mut next_step) = (&mut vec![first], &mut Vec::new());
    // Crossings that take longer than one step wait here, with the length at which they are due.
    let mut crossing: VecDeque<(Length, Arrival<V::Mark>)> = VecDeque::new();
    let (mut length, mut unchecked) = (0, 0);

    loop {
        unchecked += this_step.len();
        if unchecked >= ARRIVALS_BETWEEN_CHECKS {
            unchecked = 0;
            keep_going()?;
        }
        visitor.mark(this_step, length);
        if !COST_IS_ONE {
            for arrival in &*this_step {
                let best = &mut best[arrival.room()];
                *best = Stored::pack(arrival.rank.max(best.unpack()));
            }
        }
        for &arrival in &*this_step {
            if best[arrival.room()].unpack() != arrival.rank {
                continue; // A better one came in this step, or while this one waited.
            }
            best[arrival.room()] = Stored::pack(arrival.rank.settled());
            if visitor.visit(arrival, length).is_break() {
                return Ok(());
            }
            let sides = moves.sides[arrival.room()];
            in_each_direction(
                #[inline(always)]
                |direction| {
                    let (room, wall) =
                        (moves.beyond(arrival.room(), direction), sides.has_wall(direction));
                    let next = Arrival {
                        room: room as u32,
                        rank: arrival.rank.after(sides, direction),
                        mark: arrival.mark,
                    };
                    let Some(best) = best.get_mut(room) else { return };
                    if next.rank <= best.unpack()
                        || !allowed(room, length + moves.length(wall), next.power())
                    {
                        return;
                    }
                    if COST_IS_ONE {
                        *best = Stored::pack(next.rank);
                    }
                    if wall && !COST_IS_ONE {
                        crossing.push_back((length + moves.cost, next));
                    } else {
                        next_step.push(next);
                    }
                },
            );
        }

        length = match crossing.front() {
            _ if !next_step.is_empty() => length + 1,
            Some(&(due, _)) => due,
            None => return Ok(()),
        };
        while let Some(&(_, arrival)) = crossing.front().filter(|(due, _)| *due == length) {
            next_step.push(arrival);
            crossing.pop_front();
        }
        (this_step, next_step) = (next_step, this_step);
        next_step.clear();
    }
}

/// A loop that is written out, so that each copy of its body is compiled for one direction.
///
/// Any order gives the same answer. In this one, the better of two tied arrivals tends to be made
/// first, so the other never joins the queue.
#[inline(always)]
fn in_each_direction(mut body: impl FnMut(Direction)) {
    body(West);
    body(East);
    body(South);
    body(North);
}

/// A rank as the table holds it. The caller has checked that every rank fits.
trait StoredRank: Copy + Default {
    fn pack(rank: Rank) -> Self;
    fn unpack(self) -> Rank;
}

impl StoredRank for i16 {
    #[inline]
    fn pack(rank: Rank) -> i16 {
        rank.0 as i16
    }

    #[inline]
    fn unpack(self) -> Rank {
        Rank(self.into())
    }
}

impl StoredRank for i32 {
    #[inline]
    fn pack(rank: Rank) -> i32 {
        rank.0
    }

    #[inline]
    fn unpack(self) -> Rank {
        Rank(self)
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
