//! Figures that describe a maze's passages.

use super::model::Maze;
use crate::grid::Direction;

/// Figures about a maze's passages, from [`Maze::stats`]. It is a perfect maze if it has one part and no loops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
}

impl Maze {
    /// Counts dead ends, junctions, loops and connected parts. Superpowers play no part.
    ///
    /// ```
    /// let stats = powermaze::Maze::open(2, 3)?.stats();
    /// assert_eq!((stats.rooms, stats.junctions, stats.loops, stats.parts), (6, 2, 2, 1));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn stats(&self) -> Stats {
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
                stats.dead_ends += usize::from(exits == 1);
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
