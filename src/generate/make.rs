//! From settings and a seed to a maze file.

use super::algorithm::Algorithm;
use super::carver::{Carver, Watcher};
use super::random::Random;
use super::settings::Settings;
use super::{braid, puzzle, scatter};
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::grid::{Sides, Walls};
use crate::maze::Maze;
use crate::text::Message;

/// The settings must have passed their check. It also gives the random numbers that the walls came
/// from, with which [`walls`] makes them again.
pub(super) fn make(
    settings: &Settings,
    seed: u64,
    report: &mut dyn FnMut(f64),
) -> Result<(MazeFile, Random), MazeError> {
    let mut random = Random::new(seed);
    let mut last_try = random.clone();
    let (mut file, notes) = if settings.chooses_ends() {
        with_chosen_ends(settings, &mut random, &mut last_try, report)?
    } else {
        let mut file = as_file(walls(settings, &mut random, report, None)?);
        let corner = file.maze().bottom_right();
        if settings.scatters_cells() {
            file = file.with_ends((0, 0), corner)?;
        }
        (file, Vec::new())
    };
    if settings.doors && !settings.has_given_end() {
        file = file.with_doors()?;
    }
    // The notes of a conversion are about a maze that the user never saw.
    file = file.convert(settings.format())?;
    if settings.doors && settings.has_given_end() {
        file = file.with_fitting_doors();
    }
    file.budget = settings.budget();
    file.notes = notes.into_iter().collect();
    Ok((file, last_try))
}

/// A maze with its ends marked, and the notes about them.
fn with_chosen_ends(
    settings: &Settings,
    random: &mut Random,
    last_try: &mut Random,
    report: &mut dyn FnMut(f64),
) -> Result<(MazeFile, Vec<Message>), MazeError> {
    let may_take_many = settings.unique || settings.least_length() > 0;
    let (walls, choice) = puzzle::find(settings, random, |random, share_of_attempts| {
        *last_try = random.clone();
        let mut walls = if may_take_many {
            report(share_of_attempts);
            walls(settings, random, &mut |_| {}, None)?
        } else {
            walls(settings, random, report, None)?
        };
        // Lengths count cells, so the ends are chosen among cells. Only a door needs a room.
        if settings.format().has_whole_cells() && !settings.scatters_cells() && !settings.doors {
            walls = as_file(walls)
                .convert(settings.format())?
                .maze()
                .walls()
                .clone();
        }
        walls.set_cost(settings.defaults().wall_cost)?;
        Ok(walls)
    })?;
    let (start, end) = (walls.position(choice.start), walls.position(choice.end));
    if start == end && settings.has_given_end() {
        return Err(MazeError::invalid(format!(
            "the start and the end are both at {},{}",
            end.0, end.1
        )));
    }
    Ok((as_file(walls).with_ends(start, end)?, choice.notes))
}

pub(super) fn walls<'a>(
    settings: &Settings,
    random: &'a mut Random,
    report: &'a mut dyn FnMut(f64),
    watcher: Option<Watcher<'a>>,
) -> Result<Walls, MazeError> {
    let Settings { rows, columns, .. } = *settings;
    if settings.scatters_cells() {
        return scatter::whole_cells(rows, columns, settings.density(), random, watcher);
    }
    let sealed = match &settings.mask {
        Some(mask) => Walls::clone(&mask.sealed),
        None => Walls::uniform(rows, columns, Sides::WALLED)?,
    };
    let mut carver = Carver::new(sealed, random, report, watcher);
    if settings.algorithm() != Algorithm::Division {
        carver.show();
    }
    settings.algorithm().run(&mut carver, settings.density());
    braid::braid(&mut carver, settings.braid);
    Ok(carver.walls)
}

fn as_file(walls: Walls) -> MazeFile {
    MazeFile::from(Maze::from_walls(walls))
}
