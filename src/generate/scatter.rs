//! Walls that stand at random, with no regard for what they cut off.

use super::carver::Carver;
use super::film::Film;
use super::random::Random;
use crate::error::MazeError;
use crate::grid::Direction::{East, South};
use crate::grid::Walls;

pub(super) fn thin_walls(carver: &mut Carver, density: f64) {
    for room in 0..carver.walls.rooms() {
        for side in [South, East] {
            if !carver.walls.sides(room).is_outer(side) {
                let stands = carver.random.chance(density);
                carver.set(room, side, stands);
            }
        }
        carver.advance(usize::from(!carver.walls.is_outside(room)));
    }
}

/// Solid cells, except in the two corners where the ends go, and in what is cut out of `shape`.
pub(super) fn whole_cells(
    shape: &Walls,
    density: f64,
    random: &mut Random,
    film: Option<&mut Film>,
) -> Result<Walls, MazeError> {
    let last = shape.rooms() - 1;
    let solid: Vec<bool> = (0..shape.rooms())
        .map(|cell| random.chance(density) && cell != 0 && cell != last && !shape.is_outside(cell))
        .collect();
    if let Some(film) = film {
        for cell in (0..=last).filter(|&cell| solid[cell]) {
            film.fill(cell);
            film.end_step();
        }
    }
    Ok(Walls::from_cells(shape.rows(), shape.columns(), solid)?)
}
