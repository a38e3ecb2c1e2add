//! Algorithms that grow one tree, a room at a time. They differ in where it grows next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::carver::Carver;
use super::random::Random;
use super::tree::{Node, Tree};
use crate::grid::Direction;

/// A tree of one random room.
fn plant_anywhere(carver: &mut Carver) -> Tree {
    let root = carver.any_room();
    Tree::planted(&carver.walls, root)
}

/// Depth first: walks on until it is stuck, and then backs up to the last room with a way on.
pub(super) fn backtracker(carver: &mut Carver) {
    let mut tree = plant_anywhere(carver);

    // Each room knows its parent, so the way back needs no stack.
    let mut here = Some(tree.root());
    while let Some(room) = here {
        here = match tree.grow_from(room, carver.random) {
            Some(next) => {
                tree.report(next, carver);
                Some(next)
            }
            None => tree.parent(room),
        };
    }

    tree.open_walls(carver);
}

/// Walks on until it is stuck, and then hunts for the first new room that lies beside the tree.
pub(super) fn hunt_and_kill(carver: &mut Carver) {
    let first = carver.walls.inside().next().expect("a maze has a room");
    let mut tree = Tree::planted(&carver.walls, first);
    let mut hunt = Hunt::new(&tree, carver);

    let mut here = tree.root();
    loop {
        tree.report(here, carver);
        let next = tree.grow_from(here, carver.random);
        hunt.note_neighbors(&tree, here);

        if let Some(next) = next {
            here = next;
        } else if let Some(found) = hunt.next_room(&tree) {
            tree.attach(found, carver.random);
            here = found;
        } else {
            break;
        }
    }

    tree.open_walls(carver);
}

/// The hunts of [`hunt_and_kill`]. Each finds the first new room, in reading order, that lies
/// beside the tree.
///
/// Starting each hunt from the top would take quadratic time, so each goes on where the last one
/// stopped. In a rectangle that misses nothing, because the first new room always has the tree
/// above it or to its left. In a shape a new room may have to be skipped, and is taken up again
/// when the tree has come beside it.
struct Hunt {
    /// The last room that was looked at.
    position: Node,
    /// The bottom right corner.
    last: Node,
    has_skipped: bool,
    /// Skipped rooms that the tree has come beside, with the first in reading order on top.
    waiting: BinaryHeap<Reverse<Node>>,
}

impl Hunt {
    fn new(tree: &Tree, carver: &Carver) -> Hunt {
        let bottom_right = carver.walls.position(carver.walls.rooms() - 1);
        Hunt {
            position: tree.root(),
            last: tree.node(bottom_right),
            has_skipped: false,
            waiting: BinaryHeap::new(),
        }
    }

    /// Takes note of the skipped rooms beside a room that has just joined the tree.
    #[inline]
    fn note_neighbors(&mut self, tree: &Tree, room: Node) {
        // North is the earliest neighbour. If even that lies ahead, none can have been skipped.
        if self.has_skipped && tree.beside(room, Direction::North) < self.position {
            let skipped = tree
                .new_neighbors(room)
                .filter(|&next| next < self.position);
            self.waiting.extend(skipped.map(Reverse));
        }
    }

    /// The room to go on from, or `None` if the tree has every room.
    #[inline]
    fn next_room(&mut self, tree: &Tree) -> Option<Node> {
        while let Some(Reverse(room)) = self.waiting.pop() {
            // A walk may have come through the room while it waited.
            if tree.is_new(room) {
                return Some(room);
            }
        }

        for room in self.position + 1..self.last + 1 {
            if !tree.is_new(room) {
                continue;
            }
            if tree.touches(room) {
                self.position = room;
                return Some(room);
            }
            self.has_skipped = true;
        }
        None
    }
}

/// Tosses a coin for each room, to grow from the newest room that has a way on or from a random one.
pub(super) fn growing_tree(carver: &mut Carver) {
    let mut tree = plant_anywhere(carver);

    // Both lists get every room. With only one, removing a random room would upset the order by age.
    let mut by_age = vec![tree.root()];
    let mut unordered = vec![tree.root()];
    for _ in 1..carver.rooms {
        let next = if carver.random.coin() {
            grow_from_newest(&mut tree, &mut by_age, carver.random)
        } else {
            grow_from_any(&mut tree, &mut unordered, carver.random)
        };
        by_age.push(next);
        unordered.push(next);
        tree.report(next, carver);
    }

    tree.open_walls(carver);
}

/// Grows from the last of the rooms that has a way on, and drops the rooms after it.
#[inline(always)]
fn grow_from_newest(tree: &mut Tree, rooms: &mut Vec<Node>, random: &mut Random) -> Node {
    loop {
        let newest = *rooms.last().expect("an unfinished tree has a way on");
        if let Some(next) = tree.grow_from(newest, random) {
            return next;
        }
        rooms.pop();
    }
}

/// Grows from a random one of the rooms, and drops each room that it finds to have no way on.
#[inline(always)]
fn grow_from_any(tree: &mut Tree, rooms: &mut Vec<Node>, random: &mut Random) -> Node {
    loop {
        let index = random.below(rooms.len());
        if let Some(next) = tree.grow_from(rooms[index], random) {
            return next;
        }
        rooms.swap_remove(index);
    }
}

/// Attaches a random room of the *frontier*, which is all the new rooms that lie beside the tree.
pub(super) fn prim(carver: &mut Carver) {
    let mut tree = plant_anywhere(carver);
    let mut frontier = Vec::new();
    tree.list_neighbors(tree.root(), &mut frontier);

    while !frontier.is_empty() {
        let room = frontier.swap_remove(carver.random.below(frontier.len()));
        tree.attach(room, carver.random);
        tree.list_neighbors(room, &mut frontier);
        tree.report(room, carver);
    }

    tree.open_walls(carver);
}
