//! Where the start and the end may go, and which two rooms are farthest apart.

use crate::grid::{Direction, Walls};
use crate::named::named_enum;

/// Up to this many rooms, a maze with loops is searched from every room.
pub(super) const MOST_ROOMS_FOR_EXACT: usize = 2500;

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
/// two searches find it. A part with loops needs a search from every candidate, which only a
/// `thorough` call does.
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
        let (_, mut start) = search.farthest_from(first);
        for &room in &search.seen {
            is_done[room as usize] = true;
        }
        let has_loops = search.saw_a_loop();
        let part = (has_loops && thorough).then(|| search.seen_candidates());
        let mut try_from = |start: usize| {
            let (length, end) = search.farthest_from(start);
            if length > longest {
                (longest, ends) = (length, Some((start.min(end), start.max(end))));
            }
            end
        };
        if let Some(part) = part {
            for start in part {
                try_from(start);
            }
        } else {
            // With loops, going back and forth a few times often finds a longer way.
            for _ in 0..if has_loops { 4 } else { 1 } {
                start = try_from(start);
            }
            is_exact &= !has_loops;
        }
    }
    ends.map(|ends| FarthestPair { ends, is_exact })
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

    /// The length to the farthest candidate, and that candidate.
    fn farthest_from(&mut self, start: usize) -> (u32, usize) {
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
        (self.lengths[farthest], farthest)
    }

    /// Without a loop, there is one passage fewer than there are rooms.
    fn saw_a_loop(&self) -> bool {
        let exits = |&room: &u32| self.walls.sides(room as usize).wall_bits().count_zeros() - 4;
        self.seen.iter().map(exits).sum::<u32>() as usize / 2 >= self.seen.len()
    }

    fn seen_candidates(&self) -> Vec<usize> {
        self.seen
            .iter()
            .map(|&room| room as usize)
            .filter(|&room| self.is_candidate[room])
            .collect()
    }
}
