//! Braiding: opening a wall at dead ends, which makes loops.

use super::carver::Carver;
use crate::grid::Direction;

/// Removes this share of the dead ends, rounded to a whole number of them.
pub(super) fn braid(carver: &mut Carver, share: f64) {
    if share == 0.0 {
        return;
    }

    let rooms = 0..carver.walls.rooms() as u32;
    let mut dead_ends: Vec<u32> = rooms
        .filter(|&room| carver.walls.is_dead_end(room as usize))
        .collect();
    carver.random.shuffle(&mut dead_ends);
    let mut to_remove = (dead_ends.len() as f64 * share).round() as usize;

    for first in dead_ends {
        // Opening into a sealed room only moves the dead end there, so this loop follows it.
        let mut room = first as usize;
        while to_remove > 0 && carver.walls.is_dead_end(room) {
            let Some(side) = choose_wall(carver, room, to_remove) else {
                break;
            };
            let next = carver.walls.beyond(room, side);

            // Count the dead ends among the two rooms, before and after the wall is opened.
            let before = 1 + usize::from(carver.walls.is_dead_end(next));
            carver.open(room, side);
            carver.end_step();
            let after = usize::from(carver.walls.is_dead_end(next));

            to_remove = to_remove.saturating_sub(before - after);
            room = next;
        }
    }
}

/// A random inner wall of a dead end. There is none at the tip of a maze that is one room wide.
#[inline]
fn choose_wall(carver: &mut Carver, room: usize, to_remove: usize) -> Option<Direction> {
    let inner_sides = carver.sides_where(room, |next| next != room);
    let inner_walls = inner_sides & carver.walls.sides(room).wall_bits();
    if inner_walls == 0 {
        return None;
    }

    // Opening a wall between two dead ends removes both. That is best, unless only one may go.
    let wants_dead_end = to_remove > 1;
    let best_sides = carver.sides_where(room, |next| {
        carver.walls.is_dead_end(next) == wants_dead_end
    });
    let best_walls = inner_walls & best_sides;

    let choices = if best_walls == 0 {
        inner_walls
    } else {
        best_walls
    };
    Some(carver.random.direction_among(choices))
}
