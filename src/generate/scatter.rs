//! Walls that stand at random, with no regard for what they cut off.

use super::carver::Carver;
use super::film::Film;
use super::random::Random;
use crate::error::MazeError;
use crate::grid::Direction::{East, South};
use crate::grid::Walls;

/// Lets each inner wall stand with the chance `density`.
pub(super) fn thin_walls(carver: &mut Carver, density: f64) {
    for room in 0..carver.walls.rooms() {
        // A room's north and west walls were decided with its neighbours.
        for side in [South, East] {
            if !carver.walls.sides(room).is_outer(side) {
                let stands = carver.random.chance(density);
                carver.walls.set(room, side, stands);
                carver.record_wall(room, side);
            }
        }
        carver.advance(usize::from(!carver.walls.is_outside(room)));
    }
}

/// Makes each cell solid with the chance `density`. The two corners where the ends go stay open,
/// and so do the halls, which have been cut out of `shape`.
pub(super) fn whole_cells(
    shape: &Walls,
    density: f64,
    random: &mut Random,
    film: Option<&mut Film>,
) -> Result<Walls, MazeError> {
    let last = shape.rooms() - 1;
    // The chance comes first, because a seed's maze has a draw even for a cell that must stay open.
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
