//! The search as a textbook gives it. Read this file first.
//!
//! We want the shortest way from a start to each room, crossing at most `budget` walls. Each crossing
//! uses one superpower and adds the wall cost to the length. An open move adds 1.
//!
//! A search that visits each room once gets this problem wrong. The quickest way to a room may use
//! up the superpowers that are needed later, so a slower way to the same room can still win:
//!
//! ```text
//! #######
//! #   # #
//! # # ###
//! #S# #E#
//! #######
//! ```
//!
//! With one superpower, the quickest way to the bottom middle room is through the wall, in one move.
//! But `E` lies behind another wall. The only path walks round, reaches that room in three moves, and
//! still has its superpower.
//!
//! The fix is to search over *states*: a room, together with the power that is left. Imagine one
//! copy of the maze for each amount of power. An open move stays in its copy, and crossing a wall
//! leads to the copy with one less. That is an ordinary graph, so Dijkstra's algorithm solves it.
//! (If every move costs 1, breadth-first search does too.)
//!
//! Among equally short paths we choose one, the *canonical* path. It crosses the fewest walls. If
//! some still tie, compare them move by move, with north before south, east and west.
//!
//! Time and memory grow as rooms × budget, so this is for small mazes. The checker takes its right
//! answers for those from here, and every faster search is tested against it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Direction, Length, Walls};

/// A room, numbered row by row from the top left, and the power that is left there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    room: usize,
    power: usize,
}

/// A value for each state that can be reached. It is indexed by room, and then by power left.
type Table<T> = Vec<Vec<Option<T>>>;

/// The last move of a path, and the state that it was made from.
#[derive(Clone, Copy)]
struct LastMove {
    from: State,
    direction: Direction,
}

/// The shortest ways from one start.
pub(crate) struct Search {
    /// The least length of each state.
    lengths: Table<Length>,
    /// The last move of the canonical path to each state. The start has none.
    last_moves: Table<LastMove>,
}

/// Finds the shortest way from `start` to every room, through at most `budget` walls.
pub(crate) fn search(walls: &Walls, start: usize, budget: usize) -> Search {
    // No shortest path crosses more walls than this, so the cap changes no answer.
    let power = budget.min(walls.most_useful_budget());
    let start = State { room: start, power };

    let lengths = least_lengths(walls, start);
    let last_moves = canonical_moves(walls, start, &lengths);
    Search {
        lengths,
        last_moves,
    }
}

/// Dijkstra's algorithm. The nearest state leaves the queue first, so its length is final.
fn least_lengths(walls: &Walls, start: State) -> Table<Length> {
    let mut lengths = vec![vec![None; start.power + 1]; walls.rooms()];
    let mut queue = BinaryHeap::from([Reverse((0, start))]);

    while let Some(Reverse((length, state))) = queue.pop() {
        if lengths[state.room][state.power].is_some() {
            continue;
        }
        lengths[state.room][state.power] = Some(length);

        for direction in Direction::ALL {
            if let Some((next, cost)) = make_move(walls, state, direction) {
                queue.push(Reverse((length + cost, next)));
            }
        }
    }
    lengths
}

/// A depth-first search for the canonical paths. It follows only moves that keep a path shortest,
/// and tries north first, so the first way that it finds to a state is the one that sorts first.
fn canonical_moves(walls: &Walls, start: State, lengths: &Table<Length>) -> Table<LastMove> {
    let mut last_moves = vec![vec![None; start.power + 1]; walls.rooms()];
    let mut stack = vec![(start, 0, None)];

    while let Some((state, length, last_move)) = stack.pop() {
        let is_shortest = lengths[state.room][state.power] == Some(length);
        if !is_shortest || last_moves[state.room][state.power].is_some() {
            continue;
        }
        last_moves[state.room][state.power] = last_move;

        // A stack gives back the last item first, so north goes in last.
        for direction in Direction::ALL.into_iter().rev() {
            if let Some((next, cost)) = make_move(walls, state, direction) {
                let last_move = LastMove {
                    from: state,
                    direction,
                };
                stack.push((next, length + cost, Some(last_move)));
            }
        }
    }
    last_moves
}

/// The state that a move leads to, and what it adds to the length. It is `None` at the outer wall,
/// and at any wall when no power is left.
fn make_move(walls: &Walls, from: State, direction: Direction) -> Option<(State, Length)> {
    let room = walls.neighbor(from.room, direction)?;
    if walls.sides(from.room).has_wall(direction) {
        let power = from.power.checked_sub(1)?;
        Some((State { room, power }, walls.cost()))
    } else {
        Some((State { room, ..from }, 1))
    }
}

impl Search {
    /// The least length to a room, or `None` if it is out of reach.
    pub fn length_to(&self, room: usize) -> Option<Length> {
        self.lengths[room].iter().flatten().copied().min()
    }

    /// The least length to a room among the ways that cross exactly so many walls.
    pub fn length_crossing(&self, room: usize, walls: usize) -> Option<Length> {
        // The last state has the whole budget left, the one before it has crossed one wall, and so
        // on.
        *self.lengths[room].iter().nth_back(walls)?
    }

    /// The moves of the canonical path to a room, or `None` if it is out of reach.
    pub fn moves_to(&self, room: usize) -> Option<Vec<Direction>> {
        let least = self.length_to(room)?;
        // The last state with that length has the most power left, so it crossed the fewest walls.
        let most_power = self.lengths[room]
            .iter()
            .rposition(|&length| length == Some(least))?;

        let mut moves = Vec::new();
        let mut state = State {
            room,
            power: most_power,
        };
        while let Some(last_move) = self.last_moves[state.room][state.power] {
            moves.push(last_move.direction);
            state = last_move.from;
        }
        moves.reverse();
        Some(moves)
    }
}
