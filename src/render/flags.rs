//! Putting a solver's flags in order, so that they can be drawn as a path.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::grid::{Direction, Position};
use crate::maze::{HAS_SEARCH, Maze, Path};
use crate::search::{Query, shortest_path_among};

/// The flagged `rooms`, each given once, as a path from `start` to `end`.
///
/// It is the shortest path through those rooms alone, if that takes in all of them. A path within
/// the budget comes first. If there is none, the path may cross more walls than the budget allows.
pub(crate) fn order_flags(
    maze: &Maze,
    rooms: &[Position],
    (start, end): (Position, Position),
    budget: usize,
) -> Option<Path> {
    if !HAS_SEARCH {
        return None;
    }
    let walls = maze.grid();
    let mut flagged = vec![false; walls.rooms()];
    for &room in rooms {
        flagged[maze.index(room).ok()?] = true;
    }
    let (from, to) = (maze.index(start).ok()?, maze.index(end).ok()?);
    let within = |budget: usize| {
        let query = Query {
            start: from,
            end: to,
            budget: budget.min(rooms.len()) as u32,
        };
        let moves = shortest_path_among(walls, query, |room| flagged[room])?;
        (flagged[to] && moves.len() + 1 == rooms.len()).then(|| Path::new(walls, start, moves))
    };
    within(budget).or_else(|| within(rooms.len()))
}

/// The maze's own flags as a path, when the budget is not known, and perhaps not the ends.
///
/// Along a shortest path, no short cut saves a wall: it would make the path shorter for free. So the
/// way through the flags with the fewest walls is the path itself, and the flagged room that is
/// farthest from any other is one of its ends.
pub(super) fn infer_path(
    maze: &Maze,
    start: Option<Position>,
    end: Option<Position>,
) -> Option<Path> {
    let rooms = maze.flagged();
    let any = *rooms.first()?;
    let start = start.or_else(|| farthest_flag(maze, end.unwrap_or(any)))?;
    let end = end.or_else(|| farthest_flag(maze, start))?;
    let found = distances(maze, maze.index(start).ok()?);
    let &(crossed, _) = found.get(&maze.index(end).ok()?)?;
    order_flags(maze, &rooms, (start, end), crossed)
}

fn farthest_flag(maze: &Maze, from: Position) -> Option<Position> {
    let found = distances(maze, maze.index(from).ok()?);
    // The room breaks a tie, since a hash map has no fixed order.
    let (room, _) = found.into_iter().max_by_key(|&(room, far)| (far, room))?;
    Some(maze.grid().position(room))
}

/// For each flagged room that can be reached over flagged rooms: the fewest walls on the way, and
/// then the fewest moves. This is Dijkstra's algorithm.
fn distances(maze: &Maze, from: usize) -> HashMap<usize, (usize, usize)> {
    let mut found = HashMap::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0, from))]);
    while let Some(Reverse((crossed, moves, room))) = queue.pop() {
        if !maze.flags()[room] || found.contains_key(&room) {
            continue;
        }
        found.insert(room, (crossed, moves));
        for side in Direction::ALL {
            let (next, wall) = maze.grid().forwards().step(room, side);
            queue.push(Reverse((crossed + usize::from(wall), moves + 1, next)));
        }
    }
    found
}
