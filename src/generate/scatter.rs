//! Walls that stand at random, with no regard for what they cut off.

use super::carver::{Carver, Watcher};
use super::random::Random;
use crate::error::MazeError;
use crate::grid::Direction::{East, South};
use crate::grid::Walls;

pub(super) fn thin_walls(carver: &mut Carver, density: f64) {
    for room in 0..carver.walls.rooms() {
        for side in [South, East] {
            if !carver.walls.sides(room).is_outer(side) {
                let wall = carver.random.chance(density);
                carver.walls.set(room, side, wall);
            }
        }
        carver.advance(usize::from(!carver.walls.is_outside(room)));
    }
}

/// Solid cells, except in the two corners where the ends go.
pub(super) fn whole_cells(
    rows: usize,
    columns: usize,
    density: f64,
    random: &mut Random,
    watcher: Option<Watcher>,
) -> Result<Walls, MazeError> {
    let cells = rows * columns;
    let solid = (0..cells).map(|cell| random.chance(density) && cell != 0 && cell != cells - 1);
    let solid: Vec<bool> = solid.collect();
    if let Some(watcher) = watcher {
        let mut walls = Walls::from_cells(rows, columns, vec![false; cells])?;
        watcher(&walls);
        for cell in (0..cells).filter(|&cell| solid[cell]) {
            walls.set_solid(cell, true);
            watcher(&walls);
        }
    }
    Ok(Walls::from_cells(rows, columns, solid)?)
}
