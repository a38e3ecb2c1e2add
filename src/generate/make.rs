//! From settings and a seed to a maze file: the walls, then the ends, and then the format.

use super::carve::{Carved, carve};
use super::carver::Progress;
use super::difficulty::Difficulty;
use super::ends::Ends;
use super::halls::Hall;
use super::random::Random;
use super::settings::Settings;
use super::{puzzle, walker};
use crate::error::MazeError;
use crate::file::{Format, MazeFile};
use crate::grid::{Walls, lattice};
use crate::maze::Maze;

/// How many mazes [`best_walked`] compares at most.
const MOST_MAZES_TO_WALK: usize = 100;
/// How many rooms those mazes may have in all, so that large mazes are not slow to make.
const ROOMS_TO_WALK: usize = 200_000;

/// A finished maze, with what else the generator needs to know about it.
pub(super) struct Generated {
    pub file: MazeFile,
    /// The random numbers as they were just before these walls were carved. Given these, [`carve`]
    /// makes the same walls again.
    pub random_before_walls: Random,
    /// The length of the answer, but only if the maze is a trivial puzzle.
    pub trivial_length: Option<usize>,
}

/// The maze of one seed. The settings must have passed their check.
pub(super) fn make(
    settings: &Settings,
    seed: u64,
    progress: Progress,
) -> Result<Generated, MazeError> {
    let random = Random::new(seed);
    // With loops a difficulty is only an estimate, which a walker can check. But the walker crosses
    // no wall, so it is no help with a budget.
    let needs_walker = settings.may_have_loops() && settings.budget_or_zero() == 0;

    let mut generated = match settings.difficulty {
        Some(level) if needs_walker => best_walked(settings, level, random, progress)?,
        _ if settings.chooses_ends() => with_chosen_ends(settings, random, progress)?,
        _ => without_chosen_ends(settings, random, progress)?,
    };

    generated.file.budget = settings.budget();
    generated.file.seed = Some(seed);
    Ok(generated)
}

/// Makes mazes whose estimate fits the level, and takes the first where a walker's moves fit it
/// too. If there is none, it takes the maze where they come nearest.
///
/// This keeps `hard` at twice the moves of `easy` or more, up to about 30×30. With a braid of 1
/// that holds up to 20×20, and with `scatter` up to 10×10.
fn best_walked(
    settings: &Settings,
    level: Difficulty,
    mut random: Random,
    progress: Progress,
) -> Result<Generated, MazeError> {
    let mut best = with_chosen_ends(settings, random.clone(), progress)?;
    let tries = (ROOMS_TO_WALK / best.file.maze().grid().rooms()).min(MOST_MAZES_TO_WALK);
    if tries < 2 {
        return Ok(best); // There is nothing to compare it with.
    }

    let mut least_miss = walker::miss(&best.file, level, &mut random);
    for _ in 1..tries {
        if least_miss == 0 {
            break;
        }
        let Ok(next) = with_chosen_ends(settings, Random::new(random.word()), progress) else {
            break; // Mazes of this level are rare, so the one at hand will do.
        };

        let next_miss = walker::miss(&next.file, level, &mut random);
        if next_miss < least_miss {
            least_miss = next_miss;
            best = next;
        }
    }
    Ok(best)
}

/// The first maze that the random numbers give. Only scattered cells get ends, in the two corners
/// that were kept open for them.
fn without_chosen_ends(
    settings: &Settings,
    random: Random,
    progress: Progress,
) -> Result<Generated, MazeError> {
    let carved = carve(settings, &mut random.clone(), progress, None)?;

    let mut file = as_file(carved.walls);
    if settings.scatters_cells() {
        let corner = file.maze().bottom_right();
        file = file.with_ends((0, 0), corner)?;
    }

    Ok(Generated {
        file: in_format(file, settings.format(), &carved.halls)?,
        random_before_walls: random,
        trivial_length: None,
    })
}

/// The first maze that has ends which meet the settings.
fn with_chosen_ends(
    settings: &Settings,
    mut random: Random,
    progress: Progress,
) -> Result<Generated, MazeError> {
    // Each attempt overwrites these two, so in the end they belong to the maze that was taken.
    let mut random_before_walls = random.clone();
    let mut halls = Vec::new();
    let (walls, choice) = puzzle::find(settings, &mut random, |random, share_of_attempts| {
        random_before_walls = random.clone();
        let carved = carve_attempt(settings, random, progress, share_of_attempts)?;
        halls = carved.halls;
        walls_to_search(settings, carved.walls, &halls)
    })?;

    let longest_trivial = settings.longest_trivial(walls.rooms_inside());
    let length = choice.measured.length;
    let trivial_length = length.filter(|&length| length <= longest_trivial);

    let file = with_ends_and_doors(settings, walls, choice.measured.ends)?;
    let mut file = in_format(file, settings.format(), &halls)?;
    file.notes = choice.notes.into_iter().collect();
    Ok(Generated {
        file,
        random_before_walls,
        trivial_length,
    })
}

/// Carves one maze for [`puzzle::find`]. If it may be one of many, the progress counts attempts.
/// Otherwise it counts this maze's rooms.
fn carve_attempt(
    settings: &Settings,
    random: &mut Random,
    progress: Progress,
    share_of_attempts: f64,
) -> Result<Carved, MazeError> {
    if settings.may_take_many_mazes() {
        progress(share_of_attempts);
        carve(settings, random, &mut |_| {}, None)
    } else {
        carve(settings, random, progress, None)
    }
}

/// The walls among which the ends are chosen. Lengths must be as in the finished maze, so these
/// have its wall cost, and its whole cells if it has any.
fn walls_to_search(
    settings: &Settings,
    mut walls: Walls,
    halls: &[Hall],
) -> Result<Walls, MazeError> {
    // A door belongs to a room, so a maze with doors gets its cells only after its ends.
    let gains_cells = settings.format().has_whole_cells() && !settings.scatters_cells();
    if gains_cells && !settings.doors {
        let cells = in_format(as_file(walls), settings.format(), halls)?;
        walls = cells.maze().grid().clone();
    }

    walls.set_cost(settings.defaults().wall_cost)?;
    Ok(walls)
}

/// A file that has these ends marked, with doors if the settings ask for them.
fn with_ends_and_doors(
    settings: &Settings,
    walls: Walls,
    ends: Ends,
) -> Result<MazeFile, MazeError> {
    let start = walls.position(ends.start);
    let end = walls.position(ends.end);
    if start == end && settings.has_given_end() {
        let (row, col) = end;
        let fault = format!("the start and the end are both at {row},{col}");
        return Err(MazeError::invalid(fault));
    }

    let file = as_file(walls).with_ends(start, end)?;
    if !settings.doors {
        Ok(file)
    } else if settings.has_given_end() {
        // An end that the user gave need not be on the border, and then it gets no door.
        Ok(file.with_fitting_doors())
    } else {
        file.with_doors()
    }
}

fn as_file(walls: Walls) -> MazeFile {
    MazeFile::from(Maze::from_walls(walls))
}

/// Converts a file to the format that the user asked for.
fn in_format(file: MazeFile, format: Format, halls: &[Hall]) -> Result<MazeFile, MazeError> {
    let gains_cells = format.has_whole_cells() && !file.maze().has_whole_cells();
    let mut file = file.convert(format)?;
    // The notes of a conversion are about a maze that the user never saw.
    file.notes = Default::default();

    if gains_cells {
        for hall in halls {
            clear_pillars(&mut file.maze, format, hall)?;
        }
    }
    Ok(file)
}

/// A conversion to whole cells puts a solid cell wherever four rooms meet. Inside a hall those
/// would stand as pillars, so this clears them.
fn clear_pillars(cells: &mut Maze, format: Format, hall: &Hall) -> Result<(), MazeError> {
    // Each of these rooms has a pillar at its top left corner.
    let inner = Hall {
        rows: hall.rows.start + 1..hall.rows.end,
        columns: hall.columns.start + 1..hall.columns.end,
    };
    // The pillar is one cell up and left. A `grid` has no border, which moves it by one more.
    let shift = if format == Format::Grid { 2 } else { 1 };

    for (line, column) in inner.rooms().map(lattice::place) {
        cells.set_solid(line - shift, column - shift, false)?;
    }
    Ok(())
}
