//! The `plain` and `classic` styles. Snapshots hold these, so they never change.

use super::scene::{Scene, Spot};
use crate::grid::lattice::{self, Slot};

pub(super) fn plain(scene: &Scene, line: usize, double_width: bool, text: &mut String) {
    // Whole cells have no border, and a line must not start or end with a space.
    let floor = if scene.walls.has_whole_cells() {
        '.'
    } else {
        ' '
    };
    for (column, spot) in scene.spots(line).enumerate() {
        let c = match spot.marker {
            // As in a file, so that the picture reads back.
            _ if spot.outside => match Slot::at(line, column) {
                Slot::Room(_) => lattice::OUTSIDE,
                _ => '#',
            },
            Some('S') if spot.wall => '$',
            Some(_) if spot.wall => '%',
            Some(letter) => letter,
            None => character(spot, '*', floor),
        };
        if double_width {
            text.extend(lattice::doubled(c));
        } else {
            text.push(c);
        }
    }
}

pub(super) fn classic(scene: &Scene, line: usize, text: &mut String) {
    for spot in scene.spots(line) {
        text.extend([character(spot, 'P', ' '); 2]);
    }
}

fn character(spot: Spot, path: char, floor: char) -> char {
    match (spot.wall, spot.on_path) {
        (true, true) => 'X',
        (true, false) => '#',
        (false, true) => path,
        (false, false) => floor,
    }
}
