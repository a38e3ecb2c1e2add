//! Braiding: opening dead ends, which makes loops.

use super::carver::Carver;

/// Removes this share of the dead ends, to the nearest one.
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
        let mut room = first as usize;
        // Opening into a sealed room only moves the dead end there, so this follows it.
        while to_remove > 0 && carver.walls.is_dead_end(room) {
            let walled = carver.sides_where(room, |next| next != room)
                & carver.walls.sides(room).wall_bits();
            if walled == 0 {
                break; // The end of a maze that is one room wide.
            }
            // One opening can cure two dead ends, which is best unless only one is left to go.
            let wanted = carver.sides_where(room, |next| {
                carver.walls.is_dead_end(next) == (to_remove > 1)
            });
            let choices = if walled & wanted == 0 {
                walled
            } else {
                walled & wanted
            };
            let side = carver.random.direction_among(choices);
            let next = carver.walls.beyond(room, side);
            let before = 1 + usize::from(carver.walls.is_dead_end(next));
            carver.set(room, side, false);
            carver.end_step();
            to_remove =
                to_remove.saturating_sub(before - usize::from(carver.walls.is_dead_end(next)));
            room = next;
        }
    }
}
