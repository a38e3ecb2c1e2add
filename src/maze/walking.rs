//! How much walking it takes to find a room, for someone who has to try the turnings.
//!
//! Such a walker tries each wrong turning half of the time, and then walks each of its passages in
//! and out. On average that is one move for each room that the turning leads to. So the walking is a
//! count of rooms: those that may be entered before the end is found.
//!
//! In a maze with no loops these are all the rooms that do not lie behind the end, and the average is
//! exact. A way that leads round a loop has no last room, so the walker gives it up once it is as
//! long as the answer. With a budget, any wall can be crossed, and so every way is of that kind.

use super::reach::Reach;
use crate::grid::{Direction, Walls};

const UNREACHED: u32 = u32::MAX;

/// The way from one start to each room.
pub(crate) struct Walking {
    lengths: Vec<u32>,
    moves: Vec<u32>,
}

impl Walking {
    pub fn new(walls: &Walls, start: usize, budget: usize) -> Walking {
        if budget == 0 {
            Walking::along_passages(walls, start)
        } else {
            Walking::through_walls(walls, start, budget)
        }
    }

    /// The length of the shortest path to a room, if it can be reached.
    pub fn length(&self, room: usize) -> Option<usize> {
        let length = self.lengths[room];
        (length != UNREACHED).then_some(length as usize)
    }

    /// About how many moves the walker makes to find a room, if it can be reached.
    pub fn moves(&self, room: usize) -> Option<usize> {
        self.length(room).map(|_| self.moves[room] as usize)
    }

    fn through_walls(walls: &Walls, start: usize, budget: usize) -> Walking {
        let reach = Reach::new(walls, start, budget);
        let mut known_lengths = Vec::new();
        let mut rooms_nearer = vec![0];
        for (length, count) in reach.nonzero_counts() {
            rooms_nearer.push(rooms_nearer[known_lengths.len()] + count as u32);
            known_lengths.push(length as u32);
        }

        let lengths: Vec<u32> = reach
            .lengths()
            .map(|length| length.map_or(UNREACHED, |length| length as u32))
            .collect();
        let moves = lengths
            .iter()
            .map(|length| rooms_nearer[known_lengths.partition_point(|known| known < length)])
            .collect();
        Walking { lengths, moves }
    }

    fn along_passages(walls: &Walls, start: usize) -> Walking {
        let Tree {
            order,
            parents,
            lengths,
            mut leads_to_loop,
        } = Tree::grow(walls, start);

        // A blind alley is a branch that leads to no loop. Each room gathers those that open off it.
        let mut with_alleys = vec![1; walls.rooms()];
        for &room in order[1..].iter().rev() {
            let parent = parents[room as usize] as usize;
            if leads_to_loop[room as usize] {
                leads_to_loop[parent] = true;
            } else {
                with_alleys[parent] += with_alleys[room as usize];
            }
        }

        // `nearer` counts the rooms nearer than this one that are in no alley, with their alleys.
        let mut moves = vec![0; walls.rooms()];
        let mut nearer = with_alleys[start];
        for level in order[1..].chunk_by(|&a, &b| lengths[a as usize] == lengths[b as usize]) {
            let mut in_level = 0;
            for room in level.iter().map(|&room| room as usize) {
                if leads_to_loop[room] {
                    moves[room] = nearer;
                    in_level += with_alleys[room];
                } else {
                    // The room's own alley has been counted, but the walk stops before the rest of it.
                    moves[room] = nearer - with_alleys[room];
                }
            }
            nearer += in_level;
        }
        Walking { lengths, moves }
    }
}

/// What a breadth-first search finds without crossing a wall.
struct Tree {
    /// The rooms that it reaches, nearest first.
    order: Vec<u32>,
    parents: Vec<u32>,
    lengths: Vec<u32>,
    /// At first, only the rooms at which two branches meet.
    leads_to_loop: Vec<bool>,
}

impl Tree {
    fn grow(walls: &Walls, start: usize) -> Tree {
        let mut tree = Tree {
            order: Vec::with_capacity(walls.rooms()),
            parents: vec![0; walls.rooms()],
            lengths: vec![UNREACHED; walls.rooms()],
            leads_to_loop: vec![false; walls.rooms()],
        };
        tree.order.push(start as u32);
        tree.lengths[start] = 0;

        let mut followed = 0;
        while let Some(room) = tree.order.get(followed).map(|&room| room as usize) {
            followed += 1;
            for side in Direction::ALL {
                let (next, is_wall) = walls.forwards().step(room, side);
                if is_wall {
                    continue;
                }
                if tree.lengths[next] == UNREACHED {
                    tree.lengths[next] = tree.lengths[room] + 1;
                    tree.parents[next] = room as u32;
                    tree.order.push(next as u32);
                } else if next != tree.parents[room] as usize {
                    tree.leads_to_loop[room] = true;
                }
            }
        }
        tree
    }
}
