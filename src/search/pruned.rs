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

use super::arrival::{Arrival, Rank, StoredRank};
use super::race::{KeepGoing, Stopped};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Length, Moves, Walls};

/// How often the search asks whether to keep going.
const ARRIVALS_BETWEEN_CHECKS: usize = 1024;

/// In a step with this many arrivals, the processor has others to work on while one waits for memory.
const WIDE_STEP: usize = 4;

const ALL_SIDES: u8 = 0b1111;

/// What a search is for: it hears of each useful arrival, in order of length.
pub(super) trait Visitor {
    /// Passed from an arrival to those that follow from it.
    type Mark: Copy + Default;

    /// Takes note of a useful arrival and gives its new mark, or ends the search.
    fn visit(
        &mut self,
        arrival: Arrival<Self::Mark>,
        length: Length,
    ) -> ControlFlow<(), Self::Mark>;
}

/// Which of two arrivals with the same room, length and power is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TieRule {
    /// The one whose moves from the origin sort first. This is the faster rule, but it needs wall
    /// cost 1. The queue then holds paths in sorted order, so the first to come is the one to keep.
    FirstToCome,
    /// The one whose move back sorts first.
    FirstWayBack,
}

impl TieRule {
    pub fn fastest(walls: &Walls) -> TieRule {
        if walls.cost() == 1 {
            TieRule::FirstToCome
        } else {
            TieRule::FirstWayBack
        }
    }
}

/// Searches outwards from `origin` until the visitor stops it or nothing useful is left.
///
/// `allowed(room, length, power)` may rule out arrivals that cannot matter.
pub(super) fn explore<V: Visitor>(
    moves: Moves<'_>,
    origin: usize,
    budget: u32,
    rule: TieRule,
    allowed: impl Fn(usize, Length, u32) -> bool,
    visitor: &mut V,
    keep_going: KeepGoing,
) -> Result<(), Stopped> {
    let first = Arrival {
        room: origin as u32,
        rank: Rank::new(budget),
        mark: V::Mark::default(),
    };
    // The search waits mostly for the cache, so a table of half the size is worth having.
    let search = match (first.rank.fits_in_i16(), rule == TieRule::FirstToCome) {
        (_, true) if budget == 0 => explore_with::<i8, true, true, V>,
        (true, true) => explore_with::<i16, true, false, V>,
        (true, false) => explore_with::<i16, false, false, V>,
        (false, true) => explore_with::<i32, true, false, V>,
        (false, false) => explore_with::<i32, false, false, V>,
    };
    search(moves, first, allowed, visitor, keep_going)
}

/// With `NO_POWER` the budget is 0, and the tests that only power needs are compiled away.
fn explore_with<Stored: StoredRank, const FIRST_TO_COME: bool, const NO_POWER: bool, V: Visitor>(
    moves: Moves<'_>,
    first: Arrival<V::Mark>,
    allowed: impl Fn(usize, Length, u32) -> bool,
    visitor: &mut V,
    keep_going: KeepGoing,
) -> Result<(), Stopped> {
    debug_assert!(moves.cost == 1 || !FIRST_TO_COME);
    // The best rank that each room has been offered.
    let mut best = vec![Stored::default(); moves.sides.len()];
    // Under `FirstToCome` an arrival claims its room as soon as it is made. That cannot beat an
    // arrival of this step, since at wall cost 1 two neighbours never arrive in the same step.
    let claim = |rank: Rank| if FIRST_TO_COME { rank.settled() } else { rank };
    best[first.room()] = Stored::pack(claim(first.rank));
    let (mut this_step, mut next_step) = (&mut vec![first], &mut Vec::new());
    let (mut length, mut unchecked) = (0, 0);
    // Under the other rule, crossings wait here, with the length at which they are due.
    let mut crossing: VecDeque<(Length, Arrival<V::Mark>)> = VecDeque::new();
    loop {
        unchecked += this_step.len();
        if unchecked >= ARRIVALS_BETWEEN_CHECKS {
            unchecked = 0;
            keep_going()?;
        }
        let is_wide = this_step.len() >= WIDE_STEP;
        if !FIRST_TO_COME {
            for arrival in &*this_step {
                let best = &mut best[arrival.room()];
                *best = Stored::pack(arrival.rank.max(best.unpack()));
            }
        }
        for &arrival in &*this_step {
            if !NO_POWER && best[arrival.room()].unpack() != claim(arrival.rank) {
                continue; // A better one came in this step, or while this one waited.
            }
            if !FIRST_TO_COME {
                best[arrival.room()] = Stored::pack(arrival.rank.settled());
            }
            let ControlFlow::Continue(mark) = visitor.visit(arrival, length) else {
                return Ok(());
            };
            let sides = moves.sides[arrival.room()];
            // With no power, only the open sides lead on, and not the one that led here.
            let back = u8::from(length > 0) << arrival.way_back() as u8;
            let onward = if NO_POWER {
                !(sides.wall_bits() | back) & ALL_SIDES
            } else {
                ALL_SIDES
            };
            in_each_direction(
                onward,
                is_wide,
                #[inline(always)]
                |direction| {
                    let (room, wall) = (
                        moves.beyond(arrival.room(), direction),
                        sides.has_wall(direction),
                    );
                    let rank = if NO_POWER {
                        Rank::without_power(direction)
                    } else {
                        arrival.rank.after(sides, direction)
                    };
                    let next = Arrival {
                        room: room as u32,
                        rank,
                        mark,
                    };
                    let Some(best) = best.get_mut(room) else {
                        return;
                    };
                    if next.rank <= best.unpack()
                        || !allowed(room, length + moves.length(wall), next.power())
                    {
                        return;
                    }
                    if FIRST_TO_COME {
                        *best = Stored::pack(claim(next.rank));
                    }
                    if wall && !FIRST_TO_COME {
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

/// A loop over the sides whose bits are set. It is written out, so that each copy of its body is
/// compiled for one direction.
#[inline(always)]
fn in_each_direction(sides: u8, is_wide: bool, mut body: impl FnMut(Direction)) {
    // A corridor has one way on. Working out which is slower than a test that the processor predicts,
    // but much faster than one that it does not, as in a random maze.
    if is_wide && sides.is_power_of_two() {
        return body(Direction::ALL[sides.trailing_zeros() as usize % 4]);
    }
    if sides & 1 != 0 {
        body(North);
    }
    if sides & 2 != 0 {
        body(South);
    }
    if sides & 4 != 0 {
        body(East);
    }
    if sides & 8 != 0 {
        body(West);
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
