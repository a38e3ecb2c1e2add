//! Algorithms that grow one tree, a room at a time. They differ in where it grows next.

use super::site::Site;
use super::tree::{Node, Tree};

fn plant_anywhere(site: &mut Site) -> (Tree, Node) {
    let root = site.any_room();
    Tree::planted(site, root)
}

/// Depth first: walks on until stuck, then backs up to the last room with a way on.
pub(super) fn backtracker(site: &mut Site) {
    let (mut tree, root) = plant_anywhere(site);
    let mut here = Some(root);
    while let Some(room) = here {
        here = match tree.grow_from(room, site.random) {
            Some(next) => {
                site.advance(1);
                Some(next)
            }
            None => tree.parent(room),
        };
    }
    tree.open_walls(site);
}

/// Walks on until stuck, then hunts in reading order for a new room beside the tree.
pub(super) fn hunt_and_kill(site: &mut Site) {
    // From the top left, the first new room always has the tree above it or to its left. So each
    // hunt goes on where the last one stopped.
    let (mut tree, root) = Tree::planted(site, 0);
    for found in root..=tree.node((site.walls.rows() - 1, site.walls.columns() - 1)) {
        if tree.is_new(found) {
            tree.attach(found, site.random);
        } else if found != root {
            continue;
        }
        let mut here = Some(found);
        while let Some(room) = here {
            site.advance(1);
            here = tree.grow_from(room, site.random);
        }
    }
    tree.open_walls(site);
}

/// Grows from the newest room that has a way on, or from a random one, on the toss of a coin.
pub(super) fn growing_tree(site: &mut Site) {
    let (mut tree, root) = plant_anywhere(site);
    // The same rooms twice: taking one from the middle would spoil the order of the newest.
    let (mut newest, mut any) = (vec![root], vec![root]);
    for _ in 1..site.walls.rooms() {
        let take_newest = site.random.coin();
        let rooms = if take_newest { &mut newest } else { &mut any };
        let next = loop {
            let index = if take_newest { rooms.len() - 1 } else { site.random.below(rooms.len()) };
            match tree.grow_from(rooms[index], site.random) {
                Some(next) => break next,
                None => rooms.swap_remove(index),
            };
        };
        newest.push(next);
        any.push(next);
        site.advance(1);
    }
    tree.open_walls(site);
}

/// Attaches a random room from all those that border the tree.
pub(super) fn prim(site: &mut Site) {
    let (mut tree, root) = plant_anywhere(site);
    let mut frontier = Vec::new();
    tree.list_neighbors(root, &mut frontier);
    while !frontier.is_empty() {
        let room = frontier.swap_remove(site.random.below(frontier.len()));
        tree.attach(room, site.random);
        tree.list_neighbors(room, &mut frontier);
        site.advance(1);
    }
    tree.open_walls(site);
}
