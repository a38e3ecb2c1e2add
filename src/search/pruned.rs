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

/// What a search is for: it hears of each useful arrival, in order of length.
pub(super) trait Visitor {
    /// Passed from an arrival to those that follow from it.
    type Mark: Copy + Default;

    /// May give new marks to the arrivals of a step, some of which will turn out to be of no use.
    fn mark(&mut self, _arrivals: &mut [Arrival<Self::Mark>], _length: Length) {}

    /// Takes note of a useful arrival, or ends the search.
    fn visit(&mut self, arrival: Arrival<Self::Mark>, length: Length) -> ControlFlow<()>;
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
    match (first.rank.fits_in_i16(), rule == TieRule::FirstToCome) {
        (true, true) => explore_with::<i16, true, V>(moves, first, allowed, visitor, keep_going),
        (true, false) => explore_with::<i16, false, V>(moves, first, allowed, visitor, keep_going),
        (false, true) => explore_with::<i32, true, V>(moves, first, allowed, visitor, keep_going),
        (false, false) => explore_with::<i32, false, V>(moves, first, allowed, visitor, keep_going),
    }
}

fn explore_with<Stored: StoredRank, const FIRST_TO_COME: bool, V: Visitor>(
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
    // Under the other rule, crossings wait here, with the length at which they are due.
    let mut crossing: VecDeque<(Length, Arrival<V::Mark>)> = VecDeque::new();
    let (mut length, mut unchecked) = (0, 0);

    loop {
        unchecked += this_step.len();
        if unchecked >= ARRIVALS_BETWEEN_CHECKS {
            unchecked = 0;
            keep_going()?;
        }
        visitor.mark(this_step, length);
        if !FIRST_TO_COME {
            for arrival in &*this_step {
                let best = &mut best[arrival.room()];
                *best = Stored::pack(arrival.rank.max(best.unpack()));
            }
        }
        for &arrival in &*this_step {
            if best[arrival.room()].unpack() != claim(arrival.rank) {
                continue; // A better one came in this step, or while this one waited.
            }
            if !FIRST_TO_COME {
                best[arrival.room()] = Stored::pack(arrival.rank.settled());
            }
            if visitor.visit(arrival, length).is_break() {
                return Ok(());
            }
            let sides = moves.sides[arrival.room()];
            in_each_direction(
                #[inline(always)]
                |direction| {
                    let (room, wall) = (
                        moves.beyond(arrival.room(), direction),
                        sides.has_wall(direction),
                    );
                    let next = Arrival {
                        room: room as u32,
                        rank: arrival.rank.after(sides, direction),
                        mark: arrival.mark,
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

/// A loop that is written out, so that each copy of its body is compiled for one direction.
#[inline(always)]
fn in_each_direction(mut body: impl FnMut(Direction)) {
    body(North);
    body(South);
    body(East);
    body(West);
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
