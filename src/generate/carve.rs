//! From settings and random numbers to walls: the halls, the algorithm, and then the braid.

use super::algorithm::Algorithm;
use super::carver::{Carver, Progress};
use super::film::Film;
use super::halls::{self, Hall};
use super::random::Random;
use super::settings::Settings;
use super::{braid, scatter};
use crate::error::MazeError;
use crate::grid::{Sides, Walls};

/// A maze that has its walls, but no ends yet.
pub(super) struct Carved {
    pub walls: Walls,
    pub halls: Vec<Hall>,
}

/// Makes the walls. If there is a `film`, it records each step.
pub(super) fn carve<'a>(
    settings: &Settings,
    random: &'a mut Random,
    progress: Progress<'a>,
    film: Option<&'a mut Film>,
) -> Result<Carved, MazeError> {
    let mut walls = sealed(settings)?;
    let mut halls = Vec::new();
    if settings.halls > 0 {
        halls = halls::place(&walls, settings.halls, random)?;
        walls = halls::cut_out(&walls, &halls);
    }

    // Solid cells have no thin walls to open, so they need no carver. The halls stay empty.
    if settings.scatters_cells() {
        let walls = scatter::whole_cells(&walls, settings.density(), random, film)?;
        return Ok(Carved { walls, halls });
    }

    let mut carver = Carver::new(walls, random, progress, film);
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

/// The walls that a film starts from. An algorithm that adds walls is shown in an empty maze.
pub(super) fn blank(settings: &Settings) -> Result<Walls, MazeError> {
    let Settings { rows, columns, .. } = *settings;
    if settings.scatters_cells() {
        let solid = vec![false; rows * columns];
        Ok(Walls::from_cells(rows, columns, solid)?)
    } else if settings.algorithm() == Algorithm::Division {
        Ok(Walls::uniform(rows, columns, Sides::OPEN)?)
    } else {
        sealed(settings)
    }
}

/// The maze's rectangle or shape, with every wall up.
fn sealed(settings: &Settings) -> Result<Walls, MazeError> {
    Ok(match &settings.mask {
        Some(mask) => Walls::clone(&mask.sealed),
        None => Walls::uniform(settings.rows, settings.columns, Sides::WALLED)?,
    })
}
