//! A slow, obvious solver to compare the real one with. It keeps every (room, walls crossed)
//! state, and sees a maze only through the public API.

use std::collections::BTreeMap;

use powermaze::{Direction, Maze, Position};

/// The best ways to one state.
#[derive(Clone)]
struct Ways {
    length: usize,
    /// The moves that sort first.
    moves: Vec<Direction>,
    count: usize,
}

pub struct Oracle {
    states: BTreeMap<(Position, usize), Ways>,
}

impl Oracle {
    /// Dijkstra's algorithm, with each state's whole list of moves.
    pub fn new(maze: &Maze, start: Position, budget: usize) -> Oracle {
        let budget = budget.min(maze.rows() * maze.columns());
        let mut states: BTreeMap<(Position, usize), Ways> = BTreeMap::new();
        let first = Ways {
            length: 0,
            moves: Vec::new(),
            count: 1,
        };
        let mut queue = BTreeMap::from([((0, start, 0), first)]);
        while let Some(((length, (row, col), crossed), ways)) = queue.pop_first() {
            if states.contains_key(&((row, col), crossed)) {
                continue;
            }
            for direction in Direction::ALL {
                let Some(next) = maze.neighbor(row, col, direction) else {
                    continue;
                };
                let wall = maze.room(row, col).unwrap().has_wall(direction);
                let crossed = crossed + usize::from(wall);
                let length = length + if wall { maze.wall_cost() } else { 1 };
                if crossed <= budget && !states.contains_key(&(next, crossed)) {
                    let moves = [&ways.moves[..], &[direction]].concat();
                    let empty = Ways {
                        length,
                        moves: moves.clone(),
                        count: 0,
                    };
                    let known = queue.entry((length, next, crossed)).or_insert(empty);
                    known.count = known.count.saturating_add(ways.count);
                    known.moves = moves.min(known.moves.clone());
                }
            }
            states.insert(((row, col), crossed), ways);
        }
        Oracle { states }
    }

    /// The ways to a room, by the number of walls that they cross.
    fn ways_to(&self, room: Position) -> impl Iterator<Item = (usize, &Ways)> {
        self.states
            .range((room, 0)..=(room, usize::MAX))
            .map(|(&(_, walls), ways)| (walls, ways))
    }

    pub fn length(&self, room: Position) -> Option<usize> {
        self.ways_to(room).map(|(_, ways)| ways.length).min()
    }

    /// The least length among the ways that cross exactly so many walls.
    #[cfg(feature = "cli")]
    pub fn length_crossing(&self, room: Position, walls: usize) -> Option<usize> {
        self.states.get(&(room, walls)).map(|ways| ways.length)
    }

    pub fn canonical_moves(&self, room: Position) -> Option<&[Direction]> {
        let best = self
            .ways_to(room)
            .min_by_key(|&(walls, ways)| (ways.length, walls));
        best.map(|(_, ways)| &ways.moves[..])
    }

    /// How many shortest routes there are within the budget.
    pub fn routes(&self, room: Position) -> usize {
        let shortest = self
            .ways_to(room)
            .filter(|(_, ways)| Some(ways.length) == self.length(room));
        shortest.fold(0, |sum, (_, ways)| ways.count.saturating_add(sum))
    }

    /// Each budget at which the way to a room gets shorter, with its length.
    pub fn tradeoff(&self, room: Position) -> Vec<(usize, usize)> {
        let mut points: Vec<(usize, usize)> = Vec::new();
        for (walls, ways) in self.ways_to(room) {
            if points
                .last()
                .is_none_or(|&(_, length)| ways.length < length)
            {
                points.push((walls, ways.length));
            }
        }
        points
    }

    pub fn counts(&self) -> Vec<usize> {
        let mut rooms: Vec<Position> = self.states.keys().map(|&(room, _)| room).collect();
        rooms.dedup();
        let mut counts = Vec::new();
        for length in rooms.into_iter().filter_map(|room| self.length(room)) {
            counts.resize(counts.len().max(length + 1), 0);
            counts[length] += 1;
        }
        counts
    }
}
