//! From settings and random numbers to walls: the halls, the algorithm, and then the braid.

use super::algorithm::Algorithm;
use super::carver::{Carver, Report};
use super::film::Film;
use super::halls::{self, Hall};
use super::random::Random;
use super::settings::Settings;
use super::{braid, scatter};
use crate::error::MazeError;
use crate::grid::{Sides, Walls};

pub(super) struct Carved {
    pub walls: Walls,
    pub halls: Vec<Hall>,
}

/// The walls that the algorithm is seen to start from.
pub(super) fn blank(settings: &Settings) -> Result<Walls, MazeError> {
    let Settings { rows, columns, .. } = *settings;
    if settings.scatters_cells() {
        Ok(Walls::from_cells(
            rows,
            columns,
            vec![false; rows * columns],
        )?)
    } else if settings.algorithm() == Algorithm::Division {
        Ok(Walls::uniform(rows, columns, Sides::OPEN)?)
    } else {
        sealed(settings)
    }
}

fn sealed(settings: &Settings) -> Result<Walls, MazeError> {
    Ok(match &settings.mask {
        Some(mask) => Walls::clone(&mask.sealed),
        None => Walls::uniform(settings.rows, settings.columns, Sides::WALLED)?,
    })
}

/// Makes the walls, and records that if there is a `film`.
pub(super) fn carve<'a>(
    settings: &Settings,
    random: &'a mut Random,
    report: Report<'a>,
    film: Option<&'a mut Film>,
) -> Result<Carved, MazeError> {
    let mut walls = sealed(settings)?;
    let mut halls = Vec::new();
    if settings.halls > 0 {
        halls = halls::place(&walls, settings.halls, random)?;
        walls = halls::cut_out(&walls, &halls);
    }
    if settings.scatters_cells() {
        let walls = scatter::whole_cells(&walls, settings.density(), random, film)?;
        return Ok(Carved { walls, halls });
    }

    let mut carver = Carver::new(walls, random, report, film);
    settings.algorithm().run(&mut carver, settings.density());
    if !halls.is_empty() {
        carver.walls = halls::put_back(sealed(settings)?, &carver.walls);
        for hall in &halls {
            hall.open(&mut carver);
        }
    }
    braid::braid(&mut carver, settings.braid);
    let walls = carver.walls;
    Ok(Carved { walls, halls })
}
