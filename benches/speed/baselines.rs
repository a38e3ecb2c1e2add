//! The searches that ours is measured against. They know only wall cost 1.

use powermaze::{Direction, Maze, Position};

/// A byte of walls a room, in a flat array with a border that is never entered.
pub struct Flat {
    walls: Vec<u8>,
    /// Full at the border, and 0 elsewhere.
    unvisited: Vec<u16>,
    stride: usize,
    rooms: usize,
    start: usize,
    end: usize,
}

pub fn wall_bits(maze: &Maze, row: usize, col: usize) -> u8 {
    let room = maze.room(row, col).unwrap();
    Direction::ALL
        .iter()
        .map(|&side| u8::from(room.has_wall(side)) << side as u8)
        .sum()
}

/// An arrival in a search that keeps a path.
#[derive(Clone, Copy)]
struct Link {
    room: u32,
    /// The place in the queue of the arrival before it.
    previous: u32,
    /// One more than the power that is left.
    power: u16,
}

impl Flat {
    /// From corner to corner.
    pub fn new(maze: &Maze) -> Flat {
        let stride = maze.columns() + 1;
        let size = (maze.rows() + 2) * stride;
        let (mut walls, mut unvisited) = (vec![0; size], vec![u16::MAX; size]);
        for (row, col) in
            (0..maze.rows()).flat_map(|row| (0..maze.columns()).map(move |col| (row, col)))
        {
            walls[(row + 1) * stride + col] = wall_bits(maze, row, col);
            unvisited[(row + 1) * stride + col] = 0;
        }
        let (rooms, start, end) = (maze.rows() * maze.columns(), stride, size - stride - 2);
        Flat {
            walls,
            unvisited,
            stride,
            rooms,
            start,
            end,
        }
    }

    pub fn between(self, start: Position, end: Position) -> Flat {
        let [start, end] = [start, end].map(|(row, col)| (row + 1) * self.stride + col);
        Flat { start, end, ..self }
    }

    fn around(&self, room: usize) -> [usize; 4] {
        [room - self.stride, room + self.stride, room + 1, room - 1]
    }

    pub fn pruned_length(&self, budget: usize) -> Option<usize> {
        let (mut found, end) = (None, self.end);
        self.pruned(budget, |room, length, _| {
            found = (room == end).then_some(length).or(found);
            room == end
        });
        found
    }

    /// It stops as soon as every room is counted.
    pub fn pruned_counts(&self, budget: usize) -> Vec<usize> {
        let (mut counts, mut missing) = (vec![1], self.rooms - 1);
        self.pruned(budget, |_, length, is_first| {
            if is_first {
                counts.resize(length + 1, 0);
                counts[length] += 1;
                missing -= 1;
            }
            missing == 0
        });
        counts
    }

    /// Every room's length, or `u32::MAX`. It stops as soon as every room has one.
    pub fn pruned_lengths(&self, budget: usize) -> Vec<u32> {
        let mut lengths = vec![u32::MAX; self.walls.len()];
        lengths[self.start] = 0;
        let mut missing = self.rooms - 1;
        self.pruned(budget, |room, length, is_first| {
            if is_first {
                lengths[room] = length as u32;
                missing -= 1;
            }
            missing == 0
        });
        lengths
    }

    pub fn length_of_end(&self, lengths: &[u32]) -> Option<usize> {
        Some(lengths[self.end] as usize).filter(|&length| length != u32::MAX as usize)
    }

    /// The rooms of some shortest path. It is the same search as `pruned`, with one queue that keeps
    /// every arrival.
    pub fn pruned_path(&self, budget: usize) -> Option<Vec<u32>> {
        let power = budget as u16 + 1;
        let mut best = self.unvisited.clone();
        best[self.start] = power;
        let mut queue = Vec::with_capacity(self.rooms);
        queue.push(Link {
            room: self.start as u32,
            previous: 0,
            power,
        });

        let mut place = 0;
        while best[self.end] == 0 {
            let Link { room, power, .. } = *queue.get(place)?;
            if best[room as usize] == power {
                let walls = self.walls[room as usize];
                for (side, next) in self.around(room as usize).into_iter().enumerate() {
                    let left = power - u16::from(walls >> side & 1);
                    if left > best[next] {
                        best[next] = left;
                        queue.push(Link {
                            room: next as u32,
                            previous: place as u32,
                            power: left,
                        });
                    }
                }
            }
            place += 1;
        }

        let mut place = queue
            .iter()
            .rposition(|link| link.room as usize == self.end)?;
        let mut rooms = vec![self.end as u32];
        while place != 0 {
            place = queue[place].previous as usize;
            rooms.push(queue[place].room);
        }
        rooms.reverse();
        Some(rooms)
    }

    /// Breadth first, keeping each room's most power. An arrival that was beaten within its step is
    /// skipped. `arrive(room, length, is_first)` may stop it.
    fn pruned(&self, budget: usize, mut arrive: impl FnMut(usize, usize, bool) -> bool) {
        let mut best = self.unvisited.clone();
        best[self.start] = budget as u16 + 1;
        let (mut this_step, mut next_step) =
            (vec![(self.start as u32, budget as u16 + 1)], Vec::new());
        for length in 1.. {
            for &(room, power) in &this_step {
                // Neighbours never arrive in the same step, so only this step can have raised it.
                if best[room as usize] != power {
                    continue;
                }
                let walls = self.walls[room as usize];
                for (side, next) in self.around(room as usize).into_iter().enumerate() {
                    let left = power - u16::from(walls >> side & 1);
                    if left > best[next] {
                        if arrive(next, length, best[next] == 0) {
                            return;
                        }
                        best[next] = left;
                        next_step.push((next as u32, left));
                    }
                }
            }
            if next_step.is_empty() {
                return;
            }
            std::mem::swap(&mut this_step, &mut next_step);
            next_step.clear();
        }
    }

    /// Breadth first over every (room, power) state, with a flag for each.
    pub fn textbook_length(&self, budget: usize) -> Option<usize> {
        let mut seen = vec![false; self.walls.len() * (budget + 1)];
        let mut queue =
            std::collections::VecDeque::from([(self.start as u32, budget as u32, 0u32)]);
        while let Some((room, power, length)) = queue.pop_front() {
            if room as usize == self.end {
                return Some(length as usize);
            }
            for (side, next) in self.around(room as usize).into_iter().enumerate() {
                let left = power.checked_sub(u32::from(self.walls[room as usize] >> side & 1));
                let Some(left) = left.filter(|_| self.unvisited[next] == 0) else {
                    continue;
                };
                if !std::mem::replace(&mut seen[next * (budget + 1) + left as usize], true) {
                    queue.push_back((next as u32, left, length + 1));
                }
            }
        }
        None
    }
}
