//! Where the start and the end may go, and which two rooms are farthest apart.

use std::cmp::Reverse;

use crate::grid::{Direction, Walls};
use crate::named::named_enum;

/// Up to this many rooms, the farthest pair in a maze with loops is exact.
pub(super) const MOST_ROOMS_FOR_EXACT: usize = 2500;

/// With loops, going back and forth a few times often finds a longer way.
const ROUNDS_WITH_LOOPS: usize = 4;

const UNSEEN: u32 = u32::MAX;

named_enum! {
    /// Where [`Generator::ends`](crate::Generator::ends) puts the start and the end.
    pub enum EndPlacement ("placement of the ends", pub ALL) {
        /// The top left and the bottom right. In a shape, the first and last rooms in reading order.
        Corners = "corners",
        /// Two rooms with the longest way between them at budget 0. In a maze with loops and more
        /// than 2,500 rooms it is a good pair, and a note says so.
        Farthest = "farthest",
        /// Two different rooms, chosen at random.
        Random = "random",
    }
}

/// The rooms that may be an end, in reading order: all that are open, or those that can have a door.
pub(super) fn candidates(walls: &Walls, doors: bool) -> Vec<usize> {
    let mut rooms = if doors {
        border(walls)
    } else {
        (0..walls.rooms()).collect()
    };
    rooms.retain(|&room| !walls.is_outside(room) && !walls.is_solid(room));
    rooms
}

/// The first and the last room of each row and column, so that no door leads into a hole of a shape.
fn border(walls: &Walls) -> Vec<usize> {
    let (rows, columns) = (walls.rows(), walls.columns());
    let each_row = (0..rows).map(|row| (row * columns..(row + 1) * columns).step_by(1));
    let each_column = (0..columns).map(|col| (col..walls.rooms()).step_by(columns));
    let mut border = Vec::new();
    for line in each_row.chain(each_column) {
        let mut rooms = line.filter(|&room| !walls.is_outside(room));
        border.extend(rooms.next().into_iter().chain(rooms.next_back()));
    }
    border.sort_unstable();
    border.dedup();
    border
}

pub(super) struct FarthestPair {
    pub ends: (usize, usize),
    /// Whether it is certain that no pair is farther apart.
    pub is_exact: bool,
}

/// Two of the candidates with the longest way between them, or `None` if no two are joined.
///
/// In a part with no loops, the candidate that is farthest from any other is one of such a pair, so
/// two searches find it. A part with loops may need many more, which only a `thorough` call makes.
pub(super) fn farthest_pair(
    walls: &Walls,
    candidates: &[usize],
    thorough: bool,
) -> Option<FarthestPair> {
    let mut search = Search::new(walls, candidates);
    let mut is_done = vec![false; walls.rooms()];
    let (mut longest, mut ends, mut is_exact) = (0, None, true);
    for &first in candidates {
        if is_done[first] {
            continue;
        }
        let mut start = search.farthest_from(first).end;
        for &room in &search.seen {
            is_done[room as usize] = true;
        }

        let has_loops = search.saw_a_loop();
        let mut rounds = 1;
        if has_loops && thorough {
            start = search.most_remote();
        } else if has_loops {
            rounds = ROUNDS_WITH_LOOPS;
            is_exact = false;
        }
        for _ in 0..rounds {
            let Farthest { length, end } = search.farthest_from(start);
            if length > longest {
                longest = length;
                ends = Some((start.min(end), start.max(end)));
            }
            start = end;
        }
    }
    ends.map(|ends| FarthestPair { ends, is_exact })
}

/// The farthest candidate from some room.
struct Farthest {
    length: u32,
    end: usize,
}

/// What is known of the length from a candidate to its farthest.
struct Remoteness {
    room: usize,
    /// Its place in the order of the candidates, which decides a tie.
    rank: usize,
    least: u32,
    most: u32,
}

/// A breadth-first search that crosses no wall. Each run costs only as much as the rooms that it sees.
struct Search<'a> {
    walls: &'a Walls,
    is_candidate: Vec<bool>,
    lengths: Vec<u32>,
    /// The rooms of the last run, nearest first. It is also the queue.
    seen: Vec<u32>,
}

impl<'a> Search<'a> {
    fn new(walls: &'a Walls, candidates: &[usize]) -> Search<'a> {
        let mut is_candidate = vec![false; walls.rooms()];
        for &room in candidates {
            is_candidate[room] = true;
        }
        Search {
            walls,
            is_candidate,
            lengths: vec![UNSEEN; walls.rooms()],
            seen: Vec::new(),
        }
    }

    fn farthest_from(&mut self, start: usize) -> Farthest {
        for room in self.seen.drain(..) {
            self.lengths[room as usize] = UNSEEN;
        }
        self.seen.push(start as u32);
        self.lengths[start] = 0;
        let (mut farthest, mut followed) = (start, 0);
        while let Some(room) = self.seen.get(followed).map(|&room| room as usize) {
            followed += 1;
            if self.is_candidate[room] {
                farthest = room;
            }
            for side in Direction::ALL {
                let (next, wall) = self.walls.forwards().step(room, side);
                if !wall && self.lengths[next] == UNSEEN {
                    self.lengths[next] = self.lengths[room] + 1;
                    self.seen.push(next as u32);
                }
            }
        }
        Farthest {
            length: self.lengths[farthest],
            end: farthest,
        }
    }

    /// Without a loop, there is one passage fewer than there are rooms.
    fn saw_a_loop(&self) -> bool {
        let exits = |&room: &u32| self.walls.sides(room as usize).wall_bits().count_zeros() - 4;
        self.seen.iter().map(exits).sum::<u32>() as usize / 2 >= self.seen.len()
    }

    /// Of the candidates that the last run saw, the first that has the longest way to another.
    ///
    /// A search from one room bounds the answer for all the others: none is farther from anything
    /// than the way through that room. So a few searches rule out nearly every candidate. They take
    /// turns between a remote room, which raises the record, and a central one, whose bounds are tight.
    fn most_remote(&mut self) -> usize {
        let rooms = self.seen.iter().map(|&room| room as usize);
        let mut undecided: Vec<Remoteness> = rooms
            .filter(|&room| self.is_candidate[room])
            .enumerate()
            .map(|(rank, room)| Remoteness {
                room,
                rank,
                least: 0,
                most: u32::MAX,
            })
            .collect();
        let mut best = undecided[0].room;
        let mut record = (0, Reverse(0));

        for round in 0.. {
            let next = match round % 2 {
                0 => undecided
                    .iter()
                    .max_by_key(|it| (it.most, Reverse(it.rank))),
                _ => undecided.iter().min_by_key(|it| it.least),
            };
            let Some(&Remoteness { room, rank, .. }) = next else {
                break;
            };
            let length = self.farthest_from(room).length;
            if (length, Reverse(rank)) > record {
                record = (length, Reverse(rank));
                best = room;
            }
            undecided.retain_mut(|other| {
                let between = self.lengths[other.room];
                other.least = other.least.max(between).max(length - between);
                other.most = other.most.min(length + between);
                (other.most, Reverse(other.rank)) > record
            });
        }
        best
    }
}
