//! Finding the two rooms that are farthest apart, with no wall crossed.
//!
//! A maze may fall into several *pieces* that no passage joins. Each is searched by itself.

use std::cmp::Reverse;

use super::ends::Ends;
use crate::grid::{Direction, Walls};

/// Up to this many rooms, the farthest pair in a maze with loops is exact. At worst that takes a
/// search from every room, which is too slow in a larger maze.
pub(super) const MOST_ROOMS_FOR_EXACT: usize = 2500;

/// With loops, going back and forth a few times often finds a longer way.
const ROUNDS_WITH_LOOPS: usize = 4;

/// The length of a room that a search has not seen.
const UNSEEN: u32 = u32::MAX;

/// How hard to look in a piece that has loops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// Search until the answer is certain.
    Exact,
    /// Search [`ROUNDS_WITH_LOOPS`] times, and take the best pair that was seen.
    Quick,
}

impl Effort {
    /// The effort that is affordable in a maze of this many rooms.
    pub fn for_rooms(rooms: usize) -> Effort {
        if rooms <= MOST_ROOMS_FOR_EXACT {
            Effort::Exact
        } else {
            Effort::Quick
        }
    }
}

pub(super) struct FarthestPair {
    /// The start comes first in reading order.
    pub ends: Ends,
    /// Whether it is certain that no pair is farther apart.
    pub is_exact: bool,
}

/// Two of the candidates with the longest way between them, or `None` if no two are joined.
///
/// In a piece with no loops, two searches are enough. The first starts anywhere, and its farthest
/// candidate is one room of the pair. The second starts from that room, and finds the other.
pub(super) fn farthest_pair(
    walls: &Walls,
    candidates: &[usize],
    effort: Effort,
) -> Option<FarthestPair> {
    let mut flood = Flood::new(walls, candidates);
    let mut is_in_earlier_piece = vec![false; walls.rooms()];
    let mut longest = 0;
    let mut best = None;
    let mut is_exact = true;

    for &first in candidates {
        if is_in_earlier_piece[first] {
            continue;
        }
        let mut start = flood.farthest_from(first);
        for &room in &flood.seen {
            is_in_earlier_piece[room as usize] = true;
        }

        // With loops, `start` need not be one room of the farthest pair.
        let mut rounds = 1;
        if flood.saw_a_loop() {
            match effort {
                Effort::Exact => start = most_remote(&mut flood),
                Effort::Quick => {
                    rounds = ROUNDS_WITH_LOOPS;
                    is_exact = false;
                }
            }
        }

        for _ in 0..rounds {
            let end = flood.farthest_from(start);
            if flood.lengths[end] > longest {
                longest = flood.lengths[end];
                best = Some(Ends {
                    start: start.min(end),
                    end: start.max(end),
                });
            }
            start = end;
        }
    }
    best.map(|ends| FarthestPair { ends, is_exact })
}

/// A breadth-first search that crosses no wall, and can be run many times. A run takes time only
/// for the rooms that it sees, which matters in a maze of many small pieces.
struct Flood<'a> {
    walls: &'a Walls,
    is_candidate: Vec<bool>,
    /// Each room's length in the last run, or [`UNSEEN`].
    lengths: Vec<u32>,
    /// The rooms of the last run, nearest first. During a run this is also the queue.
    seen: Vec<u32>,
}

impl<'a> Flood<'a> {
    fn new(walls: &'a Walls, candidates: &[usize]) -> Flood<'a> {
        let mut is_candidate = vec![false; walls.rooms()];
        for &room in candidates {
            is_candidate[room] = true;
        }

        Flood {
            walls,
            is_candidate,
            lengths: vec![UNSEEN; walls.rooms()],
            seen: Vec::new(),
        }
    }

    /// Runs the search from a candidate, and returns the candidate that is farthest from it.
    fn farthest_from(&mut self, start: usize) -> usize {
        for room in self.seen.drain(..) {
            self.lengths[room as usize] = UNSEEN;
        }
        self.seen.push(start as u32);
        self.lengths[start] = 0;

        let mut farthest = start;
        let mut queue_front = 0;
        while queue_front < self.seen.len() {
            let room = self.seen[queue_front] as usize;
            queue_front += 1;
            if self.is_candidate[room] {
                farthest = room;
            }

            for side in Direction::ALL {
                let (next, is_wall) = self.walls.forwards().step(room, side);
                if !is_wall && self.lengths[next] == UNSEEN {
                    self.lengths[next] = self.lengths[room] + 1;
                    self.seen.push(next as u32);
                }
            }
        }
        farthest
    }

    /// Whether the piece of the last run has a loop.
    fn saw_a_loop(&self) -> bool {
        let mut open_sides = 0;
        for &room in &self.seen {
            let walled_sides = self.walls.sides(room as usize).wall_bits().count_ones();
            open_sides += Direction::ALL.len() - walled_sides as usize;
        }

        // A passage is a side of two rooms. With no loop, there are fewer passages than rooms.
        open_sides / 2 >= self.seen.len()
    }
}

/// What is known of a candidate's *remoteness*: the length from it to its farthest candidate.
#[derive(Clone, Copy)]
struct Bounds {
    room: usize,
    /// Its place among the candidates of its piece. In a tie, the lower rank wins.
    rank: usize,
    at_least: u32,
    at_most: u32,
}

/// The most remote candidate in the piece of the flood's last run.
///
/// A search from one room puts bounds on the remoteness of all the others, because they can reach
/// anything by way of that room. So a few searches rule out nearly every candidate.
fn most_remote(flood: &mut Flood) -> usize {
    let rooms = flood.seen.iter().map(|&room| room as usize);
    let mut undecided: Vec<Bounds> = rooms
        .filter(|&room| flood.is_candidate[room])
        .enumerate()
        .map(|(rank, room)| Bounds {
            room,
            rank,
            at_least: 0,
            at_most: u32::MAX,
        })
        .collect();
    let mut best = undecided[0].room;
    let mut best_score = score(0, 0);

    let mut round = 0;
    while let Some(Bounds { room, rank, .. }) = next_to_search(&undecided, round) {
        let farthest = flood.farthest_from(room);
        let remoteness = flood.lengths[farthest];
        if score(remoteness, rank) > best_score {
            best_score = score(remoteness, rank);
            best = room;
        }

        for other in &mut undecided {
            let between = flood.lengths[other.room];
            other.at_least = other.at_least.max(between).max(remoteness - between);
            other.at_most = other.at_most.min(remoteness + between);
        }
        undecided.retain(|other| score(other.at_most, other.rank) > best_score);
        round += 1;
    }
    best
}

/// Two kinds of room take turns. One that may be very remote can beat the best so far. One that
/// may be central gives tight bounds on the others.
fn next_to_search(undecided: &[Bounds], round: usize) -> Option<Bounds> {
    let rooms = undecided.iter().copied();
    if round % 2 == 0 {
        rooms.max_by_key(|bounds| score(bounds.at_most, bounds.rank))
    } else {
        rooms.min_by_key(|bounds| bounds.at_least)
    }
}

/// A key that is greater for a more remote room, and in a tie for the lower rank.
fn score(remoteness: u32, rank: usize) -> (u32, Reverse<usize>) {
    (remoteness, Reverse(rank))
}
