//! From settings and a seed to a maze file.

use super::carver::Carver;
use super::random::Random;
use super::settings::Settings;
use super::{braid, puzzle, scatter};
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::grid::{Sides, Walls};
use crate::maze::Maze;

/// The settings must have passed their check.
pub(super) fn make(
    settings: &Settings,
    seed: u64,
    report: &mut dyn FnMut(f64),
) -> Result<MazeFile, MazeError> {
    let mut random = Random::new(seed);
    let (mut file, notes) = if settings.chooses_ends() {
        with_chosen_ends(settings, &mut random, report)?
    } else {
        let mut file = as_file(walls(settings, &mut random, report)?);
        let corner = file.maze().bottom_right();
        if settings.scatters_cells() {
            file = file.with_ends((0, 0), corner)?;
        }
        (file, Vec::new())
    };
    if settings.doors {
        file = file.with_doors()?;
    }
    // The notes of a conversion are about a maze that the user never saw.
    file = file.convert(settings.format())?;
    file.budget = settings.budget();
    file.notes = notes;
    Ok(file)
}

/// A maze with its ends marked, and the notes about them.
fn with_chosen_ends(
    settings: &Settings,
    random: &mut Random,
    report: &mut dyn FnMut(f64),
) -> Result<(MazeFile, Vec<String>), MazeError> {
    let may_take_many = settings.unique || settings.least_length() > 0;
    let (walls, choice) = puzzle::find(settings, random, |random, share_of_attempts| {
        let mut walls = if may_take_many {
            report(share_of_attempts);
            walls(settings, random, &mut |_| {})?
        } else {
            walls(settings, random, report)?
        };
        // Lengths count cells, so the ends are chosen among cells. Only a door needs a room.
        if settings.format().has_whole_cells() && !settings.scatters_cells() && !settings.doors {
            walls = as_file(walls)
                .convert(settings.format())?
                .maze()
                .walls()
                .clone();
        }
        walls.set_cost(settings.wall_cost())?;
        Ok(walls)
    })?;
    let (start, end) = (walls.position(choice.start), walls.position(choice.end));
    Ok((as_file(walls).with_ends(start, end)?, choice.notes))
}

fn walls(
    settings: &Settings,
    random: &mut Random,
    report: &mut dyn FnMut(f64),
) -> Result<Walls, MazeError> {
    let Settings { rows, columns, .. } = *settings;
    if settings.scatters_cells() {
        return scatter::whole_cells(rows, columns, settings.density(), random);
    }
    let sealed = match &settings.mask {
        Some(mask) => mask.sealed_walls(),
        None => Walls::uniform(rows, columns, Sides::WALLED)?,
    };
    let mut carver = Carver::new(sealed, random, report);
    settings.algorithm().run(&mut carver, settings.density());
    braid::braid(&mut carver, settings.braid);
    Ok(carver.walls)
}

fn as_file(walls: Walls) -> MazeFile {
    MazeFile::from(Maze::from_walls(walls))
}
