//! The search as a textbook gives it. Read this file first.
//!
//! We want the shortest way from a start to each room, crossing at most `budget` walls. Each crossing
//! uses one superpower and adds the wall cost to the length. An open move adds 1.
//!
//! A search that visits each room once gets this problem wrong. The quickest way to a room may use
//! up the superpowers that are needed later, so a slower way to the same room can still win.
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
//! answers from here, and every faster search is tested against it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Direction, Length, Walls};

/// A room, numbered row by row from the top left, and the power that is left there.
type State = (usize, usize);

/// The shortest ways from one start. Both tables are indexed by room, and then by power left.
pub(crate) struct Search {
    /// The least length of each state, or `None` if it cannot be reached.
    lengths: Vec<Vec<Option<Length>>>,
    /// The state before each one on its canonical path, and the move from there. The start has none.
    previous: Vec<Vec<Option<(State, Direction)>>>,
}

/// Finds the shortest way from `start` to every room, through at most `budget` walls.
pub(crate) fn search(walls: &Walls, start: usize, budget: usize) -> Search {
    // No shortest path crosses more walls than this, so the cap changes no answer.
    let budget = budget.min(walls.most_useful_budget());

    // Dijkstra's algorithm. The nearest state leaves the queue first, so its length is final.
    let mut lengths = vec![vec![None; budget + 1]; walls.rooms()];
    let mut queue = BinaryHeap::from([Reverse((0, (start, budget)))]);
    while let Some(Reverse((length, (room, power)))) = queue.pop() {
        if lengths[room][power].is_some() {
            continue;
        }
        lengths[room][power] = Some(length);
        for direction in Direction::ALL {
            if let Some((next, cost)) = make_move(walls, (room, power), direction) {
                queue.push(Reverse((length + cost, next)));
            }
        }
    }

    // A depth-first search finds the canonical paths. It follows only moves that keep a path
    // shortest, and tries north first, so the first way that it finds to a state sorts first.
    let mut previous = vec![vec![None; budget + 1]; walls.rooms()];
    let mut stack = vec![((start, budget), 0, None)];
    while let Some(((room, power), length, came_from)) = stack.pop() {
        let is_shortest = lengths[room][power] == Some(length);
        if !is_shortest || previous[room][power].is_some() {
            continue;
        }
        previous[room][power] = came_from;
        // A stack gives back the last item first, so north goes in last.
        for direction in Direction::ALL.into_iter().rev() {
            if let Some((next, cost)) = make_move(walls, (room, power), direction) {
                stack.push((next, length + cost, Some(((room, power), direction))));
            }
        }
    }
    Search { lengths, previous }
}

/// The state that a move leads to, and what it adds to the length. It is `None` at the outer wall,
/// and at any wall when no power is left.
fn make_move(walls: &Walls, (room, power): State, direction: Direction) -> Option<(State, Length)> {
    let next = walls.neighbor(room, direction)?;
    if walls.sides(room).has_wall(direction) {
        Some(((next, power.checked_sub(1)?), walls.cost()))
    } else {
        Some(((next, power), 1))
    }
}

impl Search {
    /// The least length to a room, or `None` if it is out of reach.
    pub fn length_to(&self, room: usize) -> Option<Length> {
        self.lengths[room].iter().flatten().copied().min()
    }

    /// The least length to a room among the ways that cross exactly so many walls.
    pub fn length_crossing(&self, room: usize, walls: usize) -> Option<Length> {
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
        let mut state = (room, most_power);
        while let Some((before, direction)) = self.previous[state.0][state.1] {
            moves.push(direction);
            state = before;
        }
        moves.reverse();
        Some(moves)
    }
}
