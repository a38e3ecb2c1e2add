//! Choosing the ends, and trying maze after maze until they meet the request.

use super::difficulty::Difficulty;
use super::ends::{EndPlacement, MOST_ROOMS_FOR_EXACT, candidates, farthest_pair};
use super::fitting::{find_ends, pick};
use super::random::Random;
use super::settings::Settings;
use crate::error::MazeError;
use crate::file::Format;
use crate::grid::{Position, Walls};
use crate::maze::{Path, Reach};
use crate::search::Query;
use crate::text::Setting::Named;
use crate::text::{Message, text};

/// Bounds the attempts by rooms × budget and not by time, so that a seed's fate is the same on
/// every machine.
const WORK: usize = 15_000_000;
const MOST_ATTEMPTS: usize = 30_000;
/// How many random starts are tried in one maze, since a start may be sealed off.
const RANDOM_STARTS: usize = 8;
/// However large the mazes are, so many are tried for a difficulty.
const LEAST_ATTEMPTS_FOR_DIFFICULTY: usize = 16;

/// The ends that were chosen in one maze.
pub(super) struct Choice {
    pub start: usize,
    pub end: usize,
    /// Of the shortest path within the budget. `None` if there is none, or if nothing depends on it.
    pub length: Option<usize>,
    pub notes: Vec<Message>,
}

/// Takes mazes from `next_maze`, which is told the share of the attempts that is used, until one has
/// ends that meet the settings.
pub(super) fn find(
    settings: &Settings,
    random: &mut Random,
    mut next_maze: impl FnMut(&mut Random, f64) -> Result<Walls, MazeError>,
) -> Result<(Walls, Choice), MazeError> {
    let attempts = attempts(settings);
    let mut longest = None;
    for attempt in 0..attempts {
        let walls = next_maze(random, attempt as f64 / attempts as f64)?;
        let is_short = |choice: &Choice| choice.length.unwrap_or(0) <= settings.most_length();
        match choose(settings, &walls, random).filter(is_short) {
            Some(choice) if choice.length.unwrap_or(0) >= settings.least_length() => {
                return Ok((walls, choice));
            }
            choice => longest = longest.max(choice.and_then(|choice| choice.length)),
        }
    }
    Err(MazeError::NoPuzzle {
        attempts,
        advice: advice(settings, longest),
    })
}

fn attempts(settings: &Settings) -> usize {
    let (rows, columns) = settings.written_size();
    let rooms = rows * columns;
    // The work for one maze, in passes over its rooms.
    let mut passes = settings.budget().unwrap_or(0).min(rooms) + 1;
    if settings.trap {
        passes *= 2;
    }
    let searches_from_every_room = settings.ends == Some(EndPlacement::Farthest)
        && settings.may_have_loops()
        && settings.rooms() <= MOST_ROOMS_FOR_EXACT;
    if searches_from_every_room {
        passes += rooms / 12;
    }
    let least = match settings.difficulty {
        Some(_) => LEAST_ATTEMPTS_FOR_DIFFICULTY,
        None => 2,
    };
    (WORK / rooms / passes).clamp(least, MOST_ATTEMPTS)
}

fn advice(settings: &Settings, longest: Option<usize>) -> Message {
    let enlarge = settings.how_to_enlarge();
    if let (None, Some(level)) = (longest, settings.difficulty) {
        return advice_on_difficulty(settings, level);
    }
    match longest {
        Some(length) => {
            let found = text(format!("the longest had length {length}"));
            found + ", so lower " + Named("min_length") + " to that, or " + enlarge
        }
        None if settings.max_length.is_some() => {
            let found = format!(
                "none had such a path as short as {}",
                settings.most_length()
            );
            text(found) + ", so raise " + Named("max_length")
        }
        None if !settings.unique => {
            let found = text("none had a path between its ends");
            found + ", so raise " + Named("power") + " or lower " + Named("density")
        }
        None if settings.trap => {
            let found = text("none had a single best route with a trap, so ") + enlarge;
            found + ", lower " + Named("power") + ", or choose another " + Named("algorithm")
        }
        None => {
            let found = text("none had a single best route that needs the whole budget");
            let walls = text("(less ") + Named("braid") + ", more " + Named("density") + ")";
            found
                + ", so lower "
                + Named("power")
                + ", "
                + enlarge
                + ", or leave more walls "
                + walls
        }
    }
}

/// Names each setting that narrows the choice of ends.
fn advice_on_difficulty(settings: &Settings, level: Difficulty) -> Message {
    let narrowing = [
        (settings.from.is_some(), "from"),
        (settings.to.is_some(), "to"),
        (
            settings
                .ends
                .is_some_and(|ends| ends != EndPlacement::Random),
            "ends",
        ),
        (settings.doors, "doors"),
        (settings.max_length.is_some(), "max_length"),
        (settings.trap, "trap"),
        (settings.unique, "unique"),
    ];
    let mut advice = text(format!("none was {level}, so "));
    for (_, method) in narrowing.into_iter().filter(|&(is_set, _)| is_set) {
        advice = advice + "leave out " + Named(method) + ", ";
    }
    if settings.format == Some(Format::Grid) {
        advice = advice + "use a " + Named("format") + " whose ends need not be the corners, ";
    }
    if settings.may_have_no_path() {
        advice = advice + "lower " + Named("density") + ", ";
    }
    advice + settings.how_to_enlarge() + ", or choose another " + Named("difficulty")
}

/// The best ends that this maze has. They meet every setting, except perhaps the least length.
fn choose(settings: &Settings, walls: &Walls, random: &mut Random) -> Option<Choice> {
    let candidates = candidates(walls, settings.doors);
    let corners = (*candidates.first()?, *candidates.last()?);
    let mut notes = Vec::new();
    let fixed = match settings.placement() {
        Some(EndPlacement::Corners) => {
            let given = |end: Option<Position>, corner| end.map_or(corner, |end| walls.index(end));
            Some((
                given(settings.from, corners.0),
                given(settings.to, corners.1),
            ))
        }
        Some(EndPlacement::Farthest) => {
            let pair = farthest_pair(walls, &candidates, settings.rooms() <= MOST_ROOMS_FOR_EXACT);
            if pair.as_ref().is_some_and(|pair| !pair.is_exact) {
                notes.push(text(format!(
                    "the ends are a good pair, but perhaps not the farthest: with loops, that is \
                     exact only up to {MOST_ROOMS_FOR_EXACT} rooms"
                )));
            }
            Some(pair.map_or(corners, |pair| pair.ends))
        }
        Some(EndPlacement::Random) | None => None,
    };

    let budget = settings.budget().unwrap_or(0);
    let (start, end, length) = match fixed {
        _ if settings.finds_own_ends() => find_ends(settings, walls, &candidates, fixed, random)?,
        None => choose_random(settings, walls, &candidates, random),
        Some((start, end)) if !needs_length(settings) => {
            return Some(Choice {
                start,
                end,
                length: None,
                notes,
            });
        }
        Some((start, end)) => (start, end, length_between(walls, start, end, budget)),
    };
    if length.is_none() {
        let note = text(format!(
            "no path joins the ends with a budget of {budget}; "
        ));
        notes.push(note + Named("min_length") + " asks for a maze that has one");
    }
    Some(Choice {
        start,
        end,
        length,
        notes,
    })
}

/// Whether fixed ends need a search. A maze in one piece always has a path, but a length may be
/// asked for, and a budget may make the farthest ends a trivial puzzle.
fn needs_length(settings: &Settings) -> bool {
    let has_short_cuts =
        settings.ends == Some(EndPlacement::Farthest) && settings.budget() > Some(0);
    settings.least_length() > 0 || settings.may_have_no_path() || has_short_cuts
}

/// A random start, a random end that it can reach, and the length. There must be two candidates.
fn choose_random(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    random: &mut Random,
) -> (usize, usize, Option<usize>) {
    let budget = settings.budget().unwrap_or(0);
    for _ in 0..RANDOM_STARTS {
        let start = candidates[random.below(candidates.len())];
        let reach = Reach::new(walls, start, budget);
        let mut ends = Vec::with_capacity(candidates.len());
        for &room in candidates.iter().filter(|&&room| room != start) {
            if let Some(length) = reach
                .length_of(room)
                .filter(|&length| length <= settings.most_length())
            {
                ends.push((room, length));
            }
        }
        if let Some(index) = pick(settings, &ends, random) {
            return (start, ends[index].0, Some(ends[index].1));
        }
    }
    // Nearly every room is sealed off, so no start is better than another.
    let start = candidates[random.below(candidates.len() - 1)];
    let end = candidates[candidates.len() - 1];
    (start, end, length_between(walls, start, end, budget))
}

fn length_between(walls: &Walls, start: usize, end: usize, budget: usize) -> Option<usize> {
    let query = Query::new(walls, start, end, budget);
    Path::shortest(walls, query).map(|path| path.length())
}
