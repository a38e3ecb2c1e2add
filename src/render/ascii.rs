//! The `plain` and `classic` styles. Snapshots hold these, so they never change.

use super::scene::{Scene, Spot};
use crate::grid::lattice::{self, Slot};

/// How many characters each spot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    Single,
    Double,
}

/// Adds one line of the `plain` style to the text.
pub(super) fn plain(scene: &Scene, line: usize, width: Width, text: &mut String) {
    // Whole cells have no border, and a line must not start or end with a space.
    let floor = if scene.walls.has_whole_cells() {
        '.'
    } else {
        ' '
    };

    for (column, spot) in scene.spots(line).enumerate() {
        let c = if spot.outside {
            outside_character(line, column)
        } else if let Some(letter) = spot.marker {
            marker_character(letter, spot)
        } else {
            character(spot, '*', floor)
        };
        match width {
            Width::Single => text.push(c),
            Width::Double => text.extend(lattice::doubled(c)),
        }
    }
}

/// Adds one line of the `classic` style to the text. It shows no markers.
pub(super) fn classic(scene: &Scene, line: usize, text: &mut String) {
    for spot in scene.spots(line) {
        text.extend([character(spot, 'P', ' '); 2]);
    }
}

/// A place outside the maze's shape looks as it does in a file, so that the picture reads back.
fn outside_character(line: usize, column: usize) -> char {
    match Slot::at(line, column) {
        Slot::Room(_) => lattice::OUTSIDE,
        _ => '#',
    }
}

/// `S` or `E`. On a solid cell a letter would hide that it is solid, so there it is another sign.
fn marker_character(letter: char, spot: Spot) -> char {
    match (letter, spot.wall) {
        (_, false) => letter,
        ('S', true) => '$',
        (_, true) => '%',
    }
}

/// The character of a spot with no marker, given the style's own for the path and the floor.
fn character(spot: Spot, path: char, floor: char) -> char {
    match (spot.wall, spot.on_path) {
        (true, true) => 'X',
        (true, false) => '#',
        (false, true) => path,
        (false, false) => floor,
    }
}
