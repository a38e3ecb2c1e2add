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
    // In a build with the search switched off, this would be a way to get it back.
    if !HAS_SEARCH {
        return None;
    }

    let walls = maze.grid();
    let mut flagged = vec![false; walls.rooms()];
    for &room in rooms {
        flagged[maze.index(room).ok()?] = true;
    }
    let from = maze.index(start).ok()?;
    let to = maze.index(end).ok()?;
    if !flagged[to] {
        return None;
    }

    // No path crosses more walls than it has rooms, so that many is as good as no limit.
    let unlimited = rooms.len();
    for budget in [budget.min(unlimited), unlimited] {
        let query = Query {
            start: from,
            end: to,
            budget: budget as u32,
        };
        if let Some(moves) = shortest_path_among(walls, query, |room| flagged[room]) {
            let takes_in_every_room = moves.len() + 1 == rooms.len();
            if takes_in_every_room {
                return Some(Path::new(walls, start, moves));
            }
        }
    }
    None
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
    let any_room = *rooms.first()?;
    let start = start.or_else(|| farthest_flag(maze, end.unwrap_or(any_room)))?;
    let end = end.or_else(|| farthest_flag(maze, start))?;

    let from_start = distances(maze, maze.index(start).ok()?);
    let to_end = from_start.get(&maze.index(end).ok()?)?;
    order_flags(maze, &rooms, (start, end), to_end.walls)
}

/// How far a room is. The fields compare in this order, so fewer walls count before fewer moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    walls: usize,
    moves: usize,
}

/// The flagged room at the greatest [`Distance`] from this one.
fn farthest_flag(maze: &Maze, from: Position) -> Option<Position> {
    let found = distances(maze, maze.index(from).ok()?);
    // The room breaks a tie, since a hash map has no fixed order.
    let (room, _) = found
        .into_iter()
        .max_by_key(|&(room, distance)| (distance, room))?;
    Some(maze.grid().position(room))
}

/// The least distance to each flagged room that can be reached over flagged rooms. This is Dijkstra's
/// algorithm.
fn distances(maze: &Maze, from: usize) -> HashMap<usize, Distance> {
    let mut found = HashMap::new();
    // `Reverse` makes the heap give the nearest room first.
    let mut queue = BinaryHeap::from([Reverse((Distance::default(), from))]);

    while let Some(Reverse((distance, room))) = queue.pop() {
        if !maze.flags()[room] || found.contains_key(&room) {
            continue;
        }
        found.insert(room, distance);

        for side in Direction::ALL {
            let (next, crosses_wall) = maze.grid().forwards().step(room, side);
            let farther = Distance {
                walls: distance.walls + usize::from(crosses_wall),
                moves: distance.moves + 1,
            };
            queue.push(Reverse((farther, next)));
        }
    }
    found
}
