//! How many moves it takes to find a room, for a walker who has to try the turnings. This is the
//! measure of a maze's difficulty.
//!
//! At a fork, the walker tries a wrong turning before the right one half of the time. They then
//! walk each of its passages twice, in and out. On average that is one move for each room that the
//! turning leads to, just as for each room of the right way. So we need no simulation. We only
//! count the rooms that the walker might enter before they find the goal.
//!
//! In a maze with no loops, those are all the rooms that do not lie behind the goal, and the
//! average is exact. A way that leads round a loop never comes to a dead end, so we suppose that
//! the walker gives it up once it is as long as the shortest path. With a budget any wall can be
//! crossed, so every way is of that kind.

use super::reach::Reach;
use crate::grid::{Direction, Walls};
use crate::search::UNREACHED;

/// How far each room is from one start, and how hard it is to find.
pub(crate) struct Walking {
    /// For each room, the length of the shortest path to it, or [`UNREACHED`].
    lengths: Vec<u32>,
    /// For each room that can be reached, about how many moves the walker makes to find it.
    moves: Vec<u32>,
}

impl Walking {
    /// Works out both numbers for every room.
    pub fn new(walls: &Walls, start: usize, budget: usize) -> Walking {
        if budget == 0 {
            Walking::along_passages(walls, start)
        } else {
            Walking::through_walls(walls, start, budget)
        }
    }

    /// The length of the shortest path to a room, if it can be reached.
    pub fn length(&self, room: usize) -> Option<usize> {
        match self.lengths[room] {
            UNREACHED => None,
            length => Some(length as usize),
        }
    }

    /// About how many moves the walker makes to find a room, if it can be reached.
    pub fn moves(&self, room: usize) -> Option<usize> {
        self.length(room).map(|_| self.moves[room] as usize)
    }

    /// With a budget, the walker may enter every room that is nearer to the start than the goal is.
    fn through_walls(walls: &Walls, start: usize, budget: usize) -> Walking {
        let reach = Reach::new(walls, start, budget);

        // `rooms_nearer[i]` is the number of rooms whose length is less than `known_lengths[i]`.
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

    /// With no budget, the walker may enter the nearer rooms that are in no blind alley, and the
    /// whole of each alley that opens off those. A *blind alley* is a branch that leads to no loop.
    fn along_passages(walls: &Walls, start: usize) -> Walking {
        let mut tree = Tree::grow(walls, start);
        let with_alleys = tree.measure_alleys();
        let Tree {
            order,
            lengths,
            leads_to_loop,
            ..
        } = tree;

        // Go outwards from the start, one length at a time. `nearer` counts the rooms that the walker
        // may have entered before they get to this length.
        let mut moves = vec![0; walls.rooms()];
        let mut nearer = with_alleys[start];
        for level in order[1..].chunk_by(|&a, &b| lengths[a as usize] == lengths[b as usize]) {
            let mut in_level = 0;
            for room in level.iter().map(|&room| room as usize) {
                if leads_to_loop[room] {
                    moves[room] = nearer;
                    in_level += with_alleys[room];
                } else {
                    // This room's whole alley is in `nearer`, but the walker stops here, and never
                    // enters the rest of it.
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
    /// For each room, the room that it was first reached from.
    parents: Vec<u32>,
    lengths: Vec<u32>,
    /// For each room, whether its branch leads to a loop. `grow` marks only the rooms at which two
    /// branches meet, and `measure_alleys` marks the rest.
    leads_to_loop: Vec<bool>,
}

impl Tree {
    /// Runs the search from `start`.
    fn grow(walls: &Walls, start: usize) -> Tree {
        let mut tree = Tree {
            order: Vec::with_capacity(walls.rooms()),
            parents: vec![0; walls.rooms()],
            lengths: vec![UNREACHED; walls.rooms()],
            leads_to_loop: vec![false; walls.rooms()],
        };
        tree.order.push(start as u32);
        tree.lengths[start] = 0;

        // `order` is also the queue. The rooms before `followed` have left it.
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
                    // A second way to a room that is already reached closes a loop.
                    tree.leads_to_loop[room] = true;
                }
            }
        }
        tree
    }

    /// Marks every room that leads to a loop. For each room, it returns 1 for the room itself, plus
    /// the rooms of all the blind alleys that open off it.
    fn measure_alleys(&mut self) -> Vec<u32> {
        let mut with_alleys = vec![1; self.parents.len()];

        // The farthest rooms come first, so that each is complete before it is added to its parent.
        for &room in self.order[1..].iter().rev() {
            let room = room as usize;
            let parent = self.parents[room] as usize;
            if self.leads_to_loop[room] {
                self.leads_to_loop[parent] = true;
            } else {
                with_alleys[parent] += with_alleys[room];
            }
        }
        with_alleys
    }
}
