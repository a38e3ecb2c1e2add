//! The `plain` and `classic` styles. Snapshots hold these, so they never change.

use super::scene::{Marker, Scene, Spot};
use crate::grid::lattice;

pub(super) fn plain(scene: &Scene, line: usize, double_width: bool, text: &mut String) {
    // Whole cells have no border, and a line must not start or end with a space.
    let floor = if scene.walls.solid().is_some() {
        '.'
    } else {
        ' '
    };
    let characters = scene
        .spots(line)
        .enumerate()
        .map(|(column, spot)| match spot {
            // As in a file, so that the picture reads back.
            Spot { outside: true, .. } if line % 2 == 1 && column % 2 == 1 => lattice::OUTSIDE,
            Spot { outside: true, .. } => '#',
            Spot {
                marker: Some(Marker::Start),
                wall: true,
                ..
            } => '$',
            Spot {
                marker: Some(Marker::End),
                wall: true,
                ..
            } => '%',
            Spot {
                marker: Some(marker),
                ..
            } => marker.letter(),
            _ => character(spot, '*', floor),
        });
    if double_width {
        text.extend(characters.flat_map(lattice::doubled));
    } else {
        text.extend(characters);
    }
}

pub(super) fn classic(scene: &Scene, line: usize, text: &mut String) {
    text.extend(
        scene
            .spots(line)
            .flat_map(|spot| [character(spot, 'P', ' '); 2]),
    );
}

fn character(spot: Spot, path: char, floor: char) -> char {
    match (spot.wall, spot.on_path) {
        (true, true) => 'X',
        (true, false) => '#',
        (false, true) => path,
        (false, false) => floor,
    }
}
