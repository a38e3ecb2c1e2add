//! From settings and a seed to a maze file.

use super::carve::carve;
use super::carver::Report;
use super::difficulty::Difficulty;
use super::halls::Hall;
use super::random::Random;
use super::settings::Settings;
use super::{puzzle, walker};
use crate::error::MazeError;
use crate::file::{Format, MazeFile};
use crate::grid::{Walls, lattice};
use crate::maze::Maze;

/// How many rooms, and how many mazes, are walked at most to find one that fits a level.
const ROOMS_TO_WALK: usize = 200_000;
const MOST_MAZES_TO_WALK: usize = 100;

pub(super) struct Made {
    pub file: MazeFile,
    /// The random numbers that the walls came from, with which [`carve`] makes them again.
    pub last_try: Random,
    /// The length of the answer, if the maze is a trivial puzzle.
    pub trivial_length: Option<usize>,
}

/// The settings must have passed their check.
pub(super) fn make(settings: &Settings, seed: u64, report: Report) -> Result<Made, MazeError> {
    let random = Random::new(seed);
    let is_estimate = settings.may_have_loops() && settings.budget().unwrap_or(0) == 0;
    let mut made = match settings.difficulty {
        Some(level) if is_estimate => best_walked(settings, level, random, report)?,
        _ if settings.chooses_ends() => with_chosen_ends(settings, random, report)?,
        _ => without_chosen_ends(settings, random, report)?,
    };
    made.file.budget = settings.budget();
    made.file.seed = Some(seed);
    Ok(made)
}

/// Of some mazes that have the level, the first on which a real walker's moves fit it too, or else
/// the one on which they come nearest.
fn best_walked(
    settings: &Settings,
    level: Difficulty,
    mut random: Random,
    report: Report,
) -> Result<Made, MazeError> {
    let mut best = with_chosen_ends(settings, random.clone(), report)?;
    let tries = (ROOMS_TO_WALK / best.file.maze().grid().rooms()).min(MOST_MAZES_TO_WALK);
    if tries < 2 {
        return Ok(best);
    }

    let mut least_miss = walker::miss(&best.file, level, &mut random);
    for _ in 1..tries {
        if least_miss == 0 {
            break;
        }
        let Ok(next) = with_chosen_ends(settings, Random::new(random.word()), report) else {
            break; // Such mazes are rare, so the one at hand will do.
        };
        let next_miss = walker::miss(&next.file, level, &mut random);
        if next_miss < least_miss {
            least_miss = next_miss;
            best = next;
        }
    }
    Ok(best)
}

fn without_chosen_ends(
    settings: &Settings,
    random: Random,
    report: Report,
) -> Result<Made, MazeError> {
    let carved = carve(settings, &mut random.clone(), report, None)?;
    let mut file = as_file(carved.walls);
    if settings.scatters_cells() {
        let corner = file.maze().bottom_right();
        file = file.with_ends((0, 0), corner)?;
    }
    Ok(Made {
        file: in_format(file, settings.format(), &carved.halls)?,
        last_try: random,
        trivial_length: None,
    })
}

fn with_chosen_ends(
    settings: &Settings,
    mut random: Random,
    report: Report,
) -> Result<Made, MazeError> {
    let mut last_try = random.clone();
    let mut halls = Vec::new();
    let (walls, choice) = puzzle::find(settings, &mut random, |random, share_of_attempts| {
        last_try = random.clone();
        let mut carved = if settings.may_take_many_mazes() {
            report(share_of_attempts);
            carve(settings, random, &mut |_| {}, None)?
        } else {
            carve(settings, random, report, None)?
        };
        halls = carved.halls;

        // Lengths count cells, so the ends are chosen among cells. Only a door needs a room.
        if settings.format().has_whole_cells() && !settings.scatters_cells() && !settings.doors {
            let cells = in_format(as_file(carved.walls), settings.format(), &halls)?;
            carved.walls = cells.maze().grid().clone();
        }
        carved.walls.set_cost(settings.defaults().wall_cost)?;
        Ok(carved.walls)
    })?;

    let start = walls.position(choice.start);
    let end = walls.position(choice.end);
    if start == end && settings.has_given_end() {
        let fault = format!("the start and the end are both at {},{}", end.0, end.1);
        return Err(MazeError::invalid(fault));
    }
    let longest_trivial = settings.longest_trivial(walls.rooms_inside());

    let mut file = as_file(walls).with_ends(start, end)?;
    if settings.doors && settings.has_given_end() {
        file = file.with_fitting_doors();
    } else if settings.doors {
        file = file.with_doors()?;
    }
    file = in_format(file, settings.format(), &halls)?;
    file.notes = choice.notes.into_iter().collect();
    Ok(Made {
        file,
        last_try,
        trivial_length: choice.length.filter(|&length| length <= longest_trivial),
    })
}

fn as_file(walls: Walls) -> MazeFile {
    MazeFile::from(Maze::from_walls(walls))
}

fn in_format(file: MazeFile, format: Format, halls: &[Hall]) -> Result<MazeFile, MazeError> {
    let gains_cells = format.has_whole_cells() && !file.maze().has_whole_cells();
    let mut file = file.convert(format)?;
    // The notes of a conversion are about a maze that the user never saw.
    file.notes = Default::default();

    // Where walls could meet there is now a solid cell, which in a hall would be a pillar.
    let dropped_border = usize::from(format == Format::Grid);
    for hall in halls.iter().filter(|_| gains_cells) {
        let inner = Hall {
            rows: hall.rows.start + 1..hall.rows.end,
            columns: hall.columns.start + 1..hall.columns.end,
        };
        for (line, column) in inner.rooms().map(lattice::place) {
            let back = 1 + dropped_border;
            file.maze.set_solid(line - back, column - back, false)?;
        }
    }
    Ok(file)
}
