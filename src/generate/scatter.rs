//! Walls that stand at random, with no regard for what they cut off.

use super::random::Random;
use super::site::Site;
use crate::direction::Direction::{East, South};
use crate::error::MazeError;
use crate::walls::Walls;

pub(super) fn thin_walls(site: &mut Site, density: f64) {
    for room in 0..site.walls.rooms() {
        for side in [South, East] {
            if !site.walls.sides(room).is_outer(side) {
                let wall = site.random.chance(density);
                site.walls.set(room, side, wall);
            }
        }
        site.advance(1);
    }
}

/// Solid cells, except in the two corners where the ends go.
pub(super) fn whole_cells(
    rows: usize,
    columns: usize,
    density: f64,
    random: &mut Random,
) -> Result<Walls, MazeError> {
    let cells = rows * columns;
    let solid = (0..cells).map(|cell| random.chance(density) && cell != 0 && cell != cells - 1);
    Walls::from_cells(rows, columns, solid.collect())
}
