//! Algorithms that grow one tree, a room at a time. They differ in where it grows next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::carver::Carver;
use super::tree::{Node, Tree};
use crate::grid::Direction;

fn plant_anywhere(carver: &mut Carver) -> (Tree, Node) {
    let root = carver.any_room();
    Tree::planted(carver, root)
}

/// Depth first: walks on until stuck, then backs up to the last room with a way on.
pub(super) fn backtracker(carver: &mut Carver) {
    let (mut tree, root) = plant_anywhere(carver);
    let mut here = Some(root);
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

/// Walks on until stuck, then hunts in reading order for a new room beside the tree.
pub(super) fn hunt_and_kill(carver: &mut Carver) {
    let first = carver.walls.inside().next().expect("a maze has a room");
    let (mut tree, root) = Tree::planted(carver, first);
    // Each hunt goes on where the last one stopped. In a rectangle it skips no new room, since the
    // tree is always above or to the left. In a shape, a skipped room waits here once the tree has
    // come beside it.
    let mut skipped = BinaryHeap::new();
    let mut has_skipped = false;
    for hunted in root..=tree.node((carver.walls.rows() - 1, carver.walls.columns() - 1)) {
        if hunted != root && !tree.is_new(hunted) {
            continue;
        } else if hunted != root && !tree.touches(hunted) {
            has_skipped = true;
            continue;
        }
        let mut found = Some(hunted);
        while let Some(first) = found {
            if first != root {
                tree.attach(first, carver.random);
            }
            let mut here = Some(first);
            while let Some(room) = here {
                tree.report(room, carver);
                here = tree.grow_from(room, carver.random);
                if has_skipped && tree.beside(room, Direction::North) < hunted {
                    skipped.extend(
                        tree.new_neighbors(room)
                            .filter(|&n| n < hunted)
                            .map(Reverse),
                    );
                }
            }
            let mut waiting = std::iter::from_fn(|| skipped.pop()).map(|Reverse(room)| room);
            found = waiting.find(|&room| tree.is_new(room));
        }
    }
    tree.open_walls(carver);
}

/// Grows from the newest room that has a way on, or from a random one, on the toss of a coin.
pub(super) fn growing_tree(carver: &mut Carver) {
    let (mut tree, root) = plant_anywhere(carver);
    // The same rooms twice: taking one from the middle would spoil the order of the newest.
    let (mut newest, mut any) = (vec![root], vec![root]);
    for _ in 1..carver.rooms {
        let take_newest = carver.random.coin();
        let rooms = if take_newest { &mut newest } else { &mut any };
        let next = loop {
            let index = if take_newest {
                rooms.len() - 1
            } else {
                carver.random.below(rooms.len())
            };
            match tree.grow_from(rooms[index], carver.random) {
                Some(next) => break next,
                None => rooms.swap_remove(index),
            };
        };
        newest.push(next);
        any.push(next);
        tree.report(next, carver);
    }
    tree.open_walls(carver);
}

/// Attaches a random room from all those that border the tree.
pub(super) fn prim(carver: &mut Carver) {
    let (mut tree, root) = plant_anywhere(carver);
    let mut frontier = Vec::new();
    tree.list_neighbors(root, &mut frontier);
    while !frontier.is_empty() {
        let room = frontier.swap_remove(carver.random.below(frontier.len()));
        tree.attach(room, carver.random);
        tree.list_neighbors(room, &mut frontier);
        tree.report(room, carver);
    }
    tree.open_walls(carver);
}
