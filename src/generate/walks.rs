//! The two random walks. Each makes every perfect maze equally likely.
//!
//! A step into the outer wall stays where it is, which changes no maze's chance.

use super::site::Site;
use crate::direction::Direction;

/// Walks at random until it has been everywhere, and carves its way into each new room.
pub(super) fn aldous_broder(site: &mut Site) {
    let (rows, columns) = (site.walls.rows(), site.walls.columns());
    // The walk takes a hundred steps a room, so each must be cheap: it tracks its row and column,
    // and touches the walls only in a new room.
    let root = site.any_room();
    let (mut row, mut col) = site.walls.position(root);
    let mut reached = vec![false; site.walls.rooms()];
    reached[root] = true;
    let mut missing = reached.len() - 1;
    while missing > 0 {
        let mut steps = site.random.word();
        for _ in 0..32 {
            let side = Direction::ALL[steps as usize & 3];
            steps >>= 2;
            let next = side.step((row, col));
            if next.0 >= rows || next.1 >= columns {
                continue;
            }
            (row, col) = next;
            let room = row * columns + col;
            if !reached[room] {
                reached[room] = true;
                site.carve(room, side.opposite());
                missing -= 1;
            }
        }
    }
}

/// From each new room, walks at random until it meets the maze, and carves that walk without its
/// loops.
pub(super) fn wilson(site: &mut Site) {
    let mut reached = vec![false; site.walls.rooms()];
    // Any root gives the same chances, and the middle is the quickest to find.
    reached[site.walls.index((site.walls.rows() / 2, site.walls.columns() / 2))] = true;
    // Keeping only the last way out of each room erases the loops.
    let mut way_out = vec![Direction::North; reached.len()];
    for first in 0..reached.len() {
        let mut room = first;
        while !reached[room] {
            way_out[room] = site.random.direction();
            room = site.next(room, way_out[room]);
        }
        room = first;
        while !reached[room] {
            reached[room] = true;
            room = site.carve(room, way_out[room]);
        }
    }
}
