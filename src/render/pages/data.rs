//! Mazes, paths and lengths as the JSON that `drawing.js` reads.
//!
//! A room is given by its number in reading order.

use crate::grid::{Direction, Position, Walls};
use crate::maze::Path;
use crate::text::json;

/// The [`room_bits`] of a room with all four walls. `drawing.js` has the same constant.
pub(super) const ALL_SIDES: u8 = 0b1111;
/// The bit for a solid cell in [`room_bits`]. It is `SOLID` in `drawing.js`.
const SOLID: u8 = 1 << 4;

/// What to draw in a room. Bits 0 to 3 are lines on its north, south, east and west sides.
pub(super) fn room_bits(walls: &Walls, room: usize) -> u8 {
    if walls.is_outside(room) {
        return 0;
    }

    let sides = walls.sides(room);
    let mut bits = if walls.is_solid(room) { SOLID } else { 0 };
    for side in Direction::ALL {
        // A solid cell is drawn by its colour, and needs no lines around it.
        let is_thin_wall = sides.has_wall(side) && !walls.has_whole_cells();
        if is_thin_wall || sides.is_outer(side) {
            bits |= 1 << side as u8;
        }
    }
    bits
}

/// A maze, with a gap in its outer wall at each door. `ends` is the start, followed by every end.
pub(crate) fn maze_json(
    walls: &Walls,
    ends: &[Position],
    doors: &[(Position, Direction)],
) -> String {
    let mut rooms: Vec<u8> = (0..walls.rooms())
        .map(|room| room_bits(walls, room))
        .collect();
    for &(room, side) in doors {
        rooms[walls.index(room)] &= !(1 << side as u8);
    }

    let ends = ends.iter().map(|&end| walls.index(end));
    json::object(&[
        ("columns", walls.columns().to_string()),
        ("rooms", json::array(rooms)),
        ("ends", json::array(ends)),
    ])
}

/// For each room of a path: its number, the superpowers left there, and the length so far.
///
/// The superpowers left go below zero where a solver's path crosses too many walls.
pub(crate) fn steps(walls: &Walls, path: &Path, budget: usize) -> Vec<[i64; 3]> {
    let mut room = walls.index(path.start());
    let mut power_left = i64::try_from(budget).unwrap_or(i64::MAX);
    let mut length = 0;

    let mut steps = vec![[room as i64, power_left, length]];
    for &direction in path.moves() {
        let (next, crosses_wall) = walls.forwards().step(room, direction);
        room = next;
        power_left -= i64::from(crosses_wall);
        length += i64::from(walls.forwards().length(crosses_wall));
        steps.push([room as i64, power_left, length]);
    }
    steps
}

/// The [`steps`] of a path. With no path, the list is empty.
pub(crate) fn path_json(walls: &Walls, path: Option<&Path>, budget: usize) -> String {
    let steps = path.map_or(Vec::new(), |path| steps(walls, path, budget));
    json::array(steps.iter().map(json::array))
}

/// A list of lengths, with -1 for "out of reach".
pub(crate) fn lengths_json(lengths: impl IntoIterator<Item = Option<usize>>) -> String {
    let numbers = lengths
        .into_iter()
        .map(|length| length.map_or(-1, |length| length as i64));
    json::array(numbers)
}
