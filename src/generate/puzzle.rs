//! Choosing the ends, and trying maze after maze until they meet the request.
//!
//! The limits here decide which maze a seed gives, and whether it gives one. They must not change.

use super::advice::advice;
use super::ends::{Ends, MeasuredEnds, Reached, candidates, pick};
use super::farthest::{Effort, MOST_ROOMS_FOR_EXACT, farthest_pair};
use super::fitting::find_ends;
use super::random::Random;
use super::settings::{EndPlacement, Settings};
use crate::error::MazeError;
use crate::grid::Walls;
use crate::maze::{Path, Reach};
use crate::search::Query;
use crate::text::Setting::Named;
use crate::text::{Message, text};

/// How many visits to rooms all the attempts together may take. The limit is on work and not on
/// time, so that a seed succeeds or fails in the same way on every machine.
const WORK: usize = 15_000_000;
/// A tiny maze has few forms, so more attempts than this would only see the same ones again.
const MOST_ATTEMPTS: usize = 30_000;
/// However large the mazes are, one unlucky maze does not end the attempts.
const LEAST_ATTEMPTS: usize = 2;
/// A level often takes several mazes, and it must be possible at every size.
const LEAST_ATTEMPTS_FOR_DIFFICULTY: usize = 16;
/// The exact farthest pair in a maze with loops is counted as one search for so many rooms.
const ROOMS_PER_FARTHEST_SEARCH: usize = 12;
/// How many random starts are tried in one maze, since a start may be sealed off.
const RANDOM_STARTS: usize = 8;

/// The ends that were chosen in one maze, with what the user should be told about them.
pub(super) struct Choice {
    pub measured: MeasuredEnds,
    pub notes: Vec<Message>,
}

/// Takes mazes from `next_maze` until one has ends that meet the settings. `next_maze` is also told
/// the share of the attempts that has been used.
pub(super) fn find(
    settings: &Settings,
    random: &mut Random,
    mut next_maze: impl FnMut(&mut Random, f64) -> Result<Walls, MazeError>,
) -> Result<(Walls, Choice), MazeError> {
    let attempts = attempts(settings);
    let mut longest = None;
    for attempt in 0..attempts {
        let walls = next_maze(random, attempt as f64 / attempts as f64)?;
        let Some(choice) = choose(settings, &walls, random) else {
            continue;
        };

        // No path counts as length 0, which passes only if the settings ask for no length.
        let length = choice.measured.length.unwrap_or(0);
        if length > settings.most_length() {
            continue;
        }
        if length >= settings.least_length() {
            return Ok((walls, choice));
        }
        longest = longest.max(choice.measured.length);
    }

    Err(MazeError::NoPuzzle {
        attempts,
        advice: advice(settings, longest),
    })
}

/// How many mazes may be tried within the limit on [`WORK`].
fn attempts(settings: &Settings) -> usize {
    let (rows, columns) = settings.written_size();
    let rooms = rows * columns;

    // The work for one maze, in passes over its rooms. A search makes one for each budget from 0 up.
    let mut passes = settings.budget_or_zero().min(rooms) + 1;
    if settings.trap {
        passes *= 2;
    }
    let needs_many_searches = settings.ends == Some(EndPlacement::Farthest)
        && settings.may_have_loops()
        && Effort::for_rooms(settings.rooms()) == Effort::Exact;
    if needs_many_searches {
        passes += rooms / ROOMS_PER_FARTHEST_SEARCH;
    }

    let least = match settings.difficulty {
        Some(_) => LEAST_ATTEMPTS_FOR_DIFFICULTY,
        None => LEAST_ATTEMPTS,
    };
    (WORK / rooms / passes).clamp(least, MOST_ATTEMPTS)
}

/// The best ends that this maze has, if it has any. The caller must still check their length.
fn choose(settings: &Settings, walls: &Walls, random: &mut Random) -> Option<Choice> {
    let candidates = candidates(settings, walls);
    let corners = Ends {
        start: *candidates.first()?,
        end: *candidates.last()?,
    };

    let mut notes = Vec::new();
    let fixed = match settings.placement() {
        Some(EndPlacement::Corners) => Some(given_ends(settings, walls, corners)),
        Some(EndPlacement::Farthest) => {
            Some(farthest_ends(settings, walls, &candidates, &mut notes).unwrap_or(corners))
        }
        Some(EndPlacement::Random) | None => None,
    };

    let budget = settings.budget_or_zero();
    let measured = if settings.finds_own_ends() {
        find_ends(settings, walls, &candidates, fixed, random)?
    } else if let Some(ends) = fixed {
        if !needs_length(settings) {
            let measured = MeasuredEnds { ends, length: None };
            return Some(Choice { measured, notes });
        }
        measure(walls, ends, budget)
    } else {
        random_ends(settings, walls, &candidates, random)
    };

    if measured.length.is_none() {
        let fault = format!("no path joins the ends with a budget of {budget}; ");
        notes.push(text(fault) + Named("min_length") + " asks for a maze that has one");
    }
    Some(Choice { measured, notes })
}

/// The ends that the user gave, with a corner in place of each that is missing.
fn given_ends(settings: &Settings, walls: &Walls, corners: Ends) -> Ends {
    Ends {
        start: settings
            .from
            .map_or(corners.start, |from| walls.index(from)),
        end: settings.to.map_or(corners.end, |to| walls.index(to)),
    }
}

/// The farthest pair, if any two candidates are joined. It adds a note if the pair is not certain.
fn farthest_ends(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    notes: &mut Vec<Message>,
) -> Option<Ends> {
    let pair = farthest_pair(walls, candidates, Effort::for_rooms(settings.rooms()))?;
    if !pair.is_exact {
        notes.push(text(format!(
            "the ends are a good pair, but perhaps not the farthest: with loops, that is \
             exact only up to {MOST_ROOMS_FOR_EXACT} rooms"
        )));
    }
    Some(pair.ends)
}

/// Whether the length between fixed ends must be known. If not, a search is saved.
fn needs_length(settings: &Settings) -> bool {
    // Crossing a wall may turn the farthest ends into a trivial puzzle.
    let may_be_trivial =
        settings.ends == Some(EndPlacement::Farthest) && settings.budget_or_zero() > 0;
    settings.least_length() > 0 || settings.may_have_no_path() || may_be_trivial
}

/// A random start, and a random end that it can reach. There must be at least two candidates.
fn random_ends(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    random: &mut Random,
) -> MeasuredEnds {
    for _ in 0..RANDOM_STARTS {
        let start = candidates[random.below(candidates.len())];
        let ends = candidates_in_reach(settings, walls, candidates, start);
        if let Some(index) = pick(settings, &ends, random) {
            return ends[index].ends_from(start);
        }
    }

    // Nearly every room is sealed off, so no start is better than another.
    let last = candidates.len() - 1;
    let ends = Ends {
        start: candidates[random.below(last)],
        end: candidates[last],
    };
    measure(walls, ends, settings.budget_or_zero())
}

/// The other candidates that the start can reach, within the budget and the greatest length.
fn candidates_in_reach(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    start: usize,
) -> Vec<Reached> {
    let reach = Reach::new(walls, start, settings.budget_or_zero());

    let mut ends = Vec::with_capacity(candidates.len());
    for &room in candidates {
        let Some(length) = reach.length_of(room) else {
            continue;
        };
        if room != start && length <= settings.most_length() {
            ends.push(Reached { room, length });
        }
    }
    ends
}

/// Searches for the length between two ends.
fn measure(walls: &Walls, ends: Ends, budget: usize) -> MeasuredEnds {
    let query = Query::new(walls, ends.start, ends.end, budget);
    let length = Path::shortest(walls, query).map(|path| path.length());
    MeasuredEnds { ends, length }
}
