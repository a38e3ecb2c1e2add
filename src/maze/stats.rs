//! Figures that describe a maze's passages.

use super::model::Maze;
use super::walking::Walking;
use crate::grid::{Direction, Position};

/// Figures about a maze's passages, from [`Maze::stats`]. It is a perfect maze if it has one part and no loops.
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
        let search = self.last_search.as_ref();
        Stats {
            difficulty: search.and_then(|it| self.difficulty(it.start, it.end, it.budget)),
            ..self.passages()
        }
    }

    /// The ends must be rooms of the maze.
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
        let not_rooms = walls.solid().or(walls.outside());
        let mut seen = not_rooms.map_or_else(|| vec![false; walls.rooms()], <[bool]>::to_vec);
        let mut stats = Stats::default();
        let mut ways_out = 0;
        let mut waiting = Vec::new();
        for first in 0..walls.rooms() {
            if !std::mem::replace(&mut seen[first], true) {
                stats.parts += 1;
                waiting.push(first);
            }
            while let Some(room) = waiting.pop() {
                let open = Direction::ALL
                    .into_iter()
                    .filter(|&side| !walls.sides(room).has_wall(side));
                let exits = open.clone().count();
                stats.rooms += 1;
                stats.dead_ends += usize::from(walls.is_dead_end(room));
                stats.junctions += usize::from(exits >= 3);
                ways_out += exits;
                let neighbors = open.map(|side| walls.beyond(room, side));
                waiting.extend(neighbors.filter(|&next| !std::mem::replace(&mut seen[next], true)));
            }
        }
        Stats {
            loops: ways_out / 2 + stats.parts - stats.rooms,
            ..stats
        }
    }
}
