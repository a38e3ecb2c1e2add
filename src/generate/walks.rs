//! The two random walks. Each makes every perfect maze equally likely.
//!
//! A step into the outer wall stays where it is, which changes no maze's chance.

use super::carver::Carver;
use crate::grid::Direction;

/// Walks at random until it has been everywhere, and carves its way into each new room.
pub(super) fn aldous_broder(carver: &mut Carver) {
    // Compiled twice, so that a rectangle pays nothing for the test.
    match carver.walls.outside().map(<[bool]>::to_vec) {
        Some(outside) => walk_everywhere(carver, |room| outside[room]),
        None => walk_everywhere(carver, |_| false),
    }
}

fn walk_everywhere(carver: &mut Carver, is_outside: impl Fn(usize) -> bool) {
    let (rows, columns) = (carver.walls.rows(), carver.walls.columns());
    // The walk takes a hundred steps a room, so each must be cheap: it tracks its row and column,
    // and touches the walls only in a new room.
    let root = carver.any_room();
    let (mut row, mut col) = carver.walls.position(root);
    let mut reached = vec![false; carver.walls.rooms()];
    reached[root] = true;
    let mut missing = carver.rooms - 1;
    while missing > 0 {
        let mut steps = carver.random.word();
        for _ in 0..32 {
            let side = Direction::ALL[steps as usize & 3];
            steps >>= 2;
            let next = side.step((row, col));
            if next.0 >= rows || next.1 >= columns || is_outside(next.0 * columns + next.1) {
                continue;
            }
            (row, col) = next;
            let room = row * columns + col;
            if !reached[room] {
                reached[room] = true;
                carver.carve(room, side.opposite());
                missing -= 1;
            }
        }
    }
}

/// From each new room, walks at random until it meets the maze, and carves that walk without its
/// loops.
pub(super) fn wilson(carver: &mut Carver) {
    // No walk starts outside a shape, or ever gets there.
    let mut reached = carver.outside();
    // Any root gives the same chances, and the middle is the quickest to find.
    let middle = carver
        .walls
        .index((carver.walls.rows() / 2, carver.walls.columns() / 2));
    let root = if reached[middle] {
        carver.any_room()
    } else {
        middle
    };
    reached[root] = true;
    // Keeping only the last way out of each room erases the loops.
    let mut way_out = vec![Direction::North; reached.len()];
    for first in 0..reached.len() {
        let mut room = first;
        while !reached[room] {
            way_out[room] = carver.random.direction();
            room = carver.next(room, way_out[room]);
        }
        room = first;
        while !reached[room] {
            reached[room] = true;
            room = carver.carve(room, way_out[room]);
        }
    }
}
