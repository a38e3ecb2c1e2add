//! Figures that describe a maze's passages.

use super::model::Maze;
use super::walking::Walking;
use crate::grid::{Direction, Position, Walls};

/// Figures about a maze's passages, from [`Maze::stats`].
///
/// A maze with one part and no loops is *perfect*: there is exactly one way between any two rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// The rooms, leaving out solid cells and places outside the maze's shape.
    pub rooms: usize,
    /// Rooms with exactly one way out.
    pub dead_ends: usize,
    /// Rooms with three or four ways out.
    pub junctions: usize,
    /// How many passages could be walled up without cutting anything off.
    pub loops: usize,
    /// The groups of rooms that can reach each other without crossing a wall.
    pub parts: usize,
    /// About how many moves it takes to get from the start to the end, for someone who has to try
    /// the turnings. It is `None` for a maze with no ends, or with no path between them.
    ///
    /// The walker turns at random, remembers where they have been, and goes back when stuck. With no
    /// loops and no budget, the number is exactly their average. Where there are loops, or walls may
    /// be crossed, they are taken to give up a way once it is as long as the answer.
    ///
    /// The ends and the budget are the file's in [`MazeFile::stats`](crate::MazeFile::stats), and
    /// those of the last search in [`Maze::stats`].
    pub difficulty: Option<usize>,
}

impl Maze {
    /// Counts dead ends, junctions, loops and connected parts, on which the budget has no effect.
    /// After a search, it also gives the [`difficulty`](Stats::difficulty) of that.
    ///
    /// ```
    /// let stats = powermaze::Maze::open(2, 3)?.stats();
    /// assert_eq!((stats.rooms, stats.junctions, stats.loops, stats.parts), (6, 2, 2, 1));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn stats(&self) -> Stats {
        let mut stats = self.passages();
        if let Some(search) = &self.last_search {
            stats.difficulty = self.difficulty(search.start, search.end, search.budget);
        }
        stats
    }

    /// The [`difficulty`](Stats::difficulty) of one search. The ends must be rooms of the maze.
    pub(crate) fn difficulty(
        &self,
        start: Position,
        end: Position,
        budget: usize,
    ) -> Option<usize> {
        Walking::new(&self.walls, self.walls.index(start), budget).moves(self.walls.index(end))
    }

    /// The figures that depend on the walls alone.
    pub(crate) fn passages(&self) -> Stats {
        let walls = &self.walls;
        let mut stats = Stats::default();
        let mut ways_out = 0;

        // Solid cells and places outside the shape start as seen, so that they are never counted.
        let mut seen = match walls.solid().or(walls.outside()) {
            Some(not_rooms) => not_rooms.to_vec(),
            None => vec![false; walls.rooms()],
        };

        // Each room that is still unseen begins a new part, which a flood fill then visits.
        let mut waiting = Vec::new();
        for first in 0..walls.rooms() {
            if seen[first] {
                continue;
            }
            seen[first] = true;
            waiting.push(first);
            stats.parts += 1;

            while let Some(room) = waiting.pop() {
                let exits = queue_neighbors(walls, room, &mut seen, &mut waiting);
                stats.rooms += 1;
                stats.dead_ends += usize::from(walls.is_dead_end(room));
                stats.junctions += usize::from(exits >= 3);
                ways_out += exits;
            }
        }

        // A passage is a way out of two rooms. A part with no loop has one passage fewer than it has
        // rooms, and each passage beyond those makes a loop.
        let passages = ways_out / 2;
        stats.loops = passages + stats.parts - stats.rooms;
        stats
    }
}

/// Adds the unseen rooms that open off `room` to `waiting`, and returns how many ways out it has.
#[inline]
fn queue_neighbors(
    walls: &Walls,
    room: usize,
    seen: &mut [bool],
    waiting: &mut Vec<usize>,
) -> usize {
    let mut exits = 0;
    for side in Direction::ALL {
        if walls.sides(room).has_wall(side) {
            continue;
        }
        exits += 1;

        let next = walls.beyond(room, side);
        if !seen[next] {
            seen[next] = true;
            waiting.push(next);
        }
    }
    exits
}
