//! The two algorithms that walk at random. Each makes every perfect maze equally likely.
//!
//! A move into the outer wall stays where it is, which changes no maze's chance.
//!
//! A walk makes many moves for each room, so even one more test in a move would show in the time.
//! Each walk is therefore compiled twice, and records its moves only where `FILMED` is true.

use super::carver::Carver;
use crate::grid::Direction;

/// A move takes two random bits, and a draw gives 64.
const MOVES_PER_DRAW: usize = 32;

/// Walks at random until every room has been visited, and opens the wall into each new room.
pub(super) fn aldous_broder(carver: &mut Carver) {
    let outside = carver.outside_flags();
    if carver.film.is_some() {
        walk_everywhere::<true>(carver, |room| outside[room]);
    } else if carver.walls.outside().is_some() {
        walk_everywhere::<false>(carver, |room| outside[room]);
    } else {
        // A rectangle gets a copy of its own, which has no test for the shape.
        walk_everywhere::<false>(carver, |_| false);
    }
}

/// The body of [`aldous_broder`].
fn walk_everywhere<const FILMED: bool>(carver: &mut Carver, is_outside: impl Fn(usize) -> bool) {
    let rows = carver.walls.rows();
    let columns = carver.walls.columns();

    let root = carver.any_room();
    let mut is_reached = vec![false; carver.walls.rooms()];
    is_reached[root] = true;
    let mut rooms_left = carver.rooms - 1;
    if FILMED {
        film_walker(carver, root);
        carver.end_step();
    }

    // To keep a move cheap, the walk tracks its row and column, and reads no wall.
    let mut here = carver.walls.position(root);
    while rooms_left > 0 {
        let mut bits = carver.random.word();
        for _ in 0..MOVES_PER_DRAW {
            let side = Direction::ALL[bits as usize & 0b11];
            bits >>= 2;

            // A step off the top or the left wraps round to a huge number, so this catches it too.
            let (row, col) = side.step(here);
            if row >= rows || col >= columns || is_outside(row * columns + col) {
                continue;
            }

            here = (row, col);
            let room = row * columns + col;
            // The last draw has moves left over after the maze is finished.
            if FILMED && rooms_left > 0 {
                film_walker(carver, room);
            }
            if !is_reached[room] {
                is_reached[room] = true;
                carver.carve(room, side.opposite());
                rooms_left -= 1;
            }
            if FILMED {
                carver.end_step();
            }
        }
    }

    carver.record(|film| film.shorten_walk(0));
    carver.end_step();
}

/// Shows the walker in a room, with no trail behind it.
fn film_walker(carver: &mut Carver, room: usize) {
    carver.record(|film| {
        film.shorten_walk(0);
        film.walk_to(room);
    });
}

/// From each room that is not yet in the maze, walks at random until the walk meets the maze. Then
/// it opens the walls along that walk, without its loops.
pub(super) fn wilson(carver: &mut Carver) {
    if carver.film.is_some() {
        walk_from_each_room::<true>(carver);
    } else {
        walk_from_each_room::<false>(carver);
    }
}

/// The body of [`wilson`].
fn walk_from_each_room<const FILMED: bool>(carver: &mut Carver) {
    // Places outside a shape count as reached, so no walk starts there. No walk can get there either.
    let mut is_reached = carver.outside_flags();
    is_reached[wilson_root(carver)] = true;

    // Keeping only the last way out of each room erases the loops.
    let mut way_out = vec![Direction::North; is_reached.len()];
    for first in 0..is_reached.len() {
        let mut room = first;
        while !is_reached[room] {
            if FILMED {
                carver.record(|film| film.walk_to(room));
                carver.end_step();
            }
            way_out[room] = carver.random.direction();
            room = carver.next(room, way_out[room]);
        }

        // Follow the ways out again, and open them.
        room = first;
        while !is_reached[room] {
            if FILMED {
                carver.record(|film| film.drop_start_of_walk());
            }
            is_reached[room] = true;
            room = carver.carve(room, way_out[room]);
        }
    }
}

/// The one room that the maze starts as. Any room gives each maze the same chance, and a walk finds
/// the middle soonest.
fn wilson_root(carver: &mut Carver) -> usize {
    let walls = &carver.walls;
    let middle = walls.index((walls.rows() / 2, walls.columns() / 2));
    if walls.is_outside(middle) {
        carver.any_room()
    } else {
        middle
    }
}
