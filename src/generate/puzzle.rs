//! Choosing the ends, and trying maze after maze until they meet the request.

use std::cmp::Reverse;

use super::ends::{EndPlacement, MOST_ROOMS_FOR_EXACT, candidates, farthest_pair};
use super::random::Random;
use super::routes::{is_trap, unique_ends};
use super::settings::Settings;
use crate::error::MazeError;
use crate::grid::{Position, Walls};
use crate::maze::{Path, Reach};
use crate::search::Query;
use crate::text::Setting::Named;
use crate::text::{Message, text};

/// Bounds the attempts by rooms × budget and not by time, so that a seed's fate is the same on
/// every machine.
const WORK: usize = 15_000_000;
const MOST_ATTEMPTS: usize = 30_000;
/// How many ends of one maze are tested for a trap.
const TRAP_TESTS: usize = 4;
/// How many random starts are tried in one maze, since a start may be sealed off.
const RANDOM_STARTS: usize = 8;

/// The ends that were chosen in one maze.
pub(super) struct Choice {
    pub start: usize,
    pub end: usize,
    /// Of the shortest path within the budget. `None` if there is none, or if nothing depends on it.
    length: Option<usize>,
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
        seed: None,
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
    (WORK / rooms / passes).clamp(2, MOST_ATTEMPTS)
}

fn advice(settings: &Settings, longest: Option<usize>) -> Message {
    let enlarge = settings.how_to_enlarge();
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
        _ if settings.unique => choose_unique(settings, walls, &candidates, fixed, random)?,
        None => choose_random(settings, walls, &candidates, random),
        // A maze in one piece always has a path, so a search is needed only for its length.
        Some((start, end)) if settings.least_length() == 0 && !settings.may_have_no_path() => {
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

/// Ends with one shortest route, and its length. Unless they are `fixed`, the start is random, and
/// the end is the farthest that will do, or a random one if the settings ask for that.
fn choose_unique(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    fixed: Option<(usize, usize)>,
    random: &mut Random,
) -> Option<(usize, usize, Option<usize>)> {
    let budget = settings.budget().unwrap_or(0);
    let start = fixed.map_or_else(|| candidates[random.below(candidates.len())], |ends| ends.0);
    let mut ends = unique_ends(walls, start, budget);
    ends.retain(|&(_, length)| length <= settings.most_length());
    match fixed {
        Some((_, end)) => ends.retain(|&(room, _)| room == end),
        None if settings.doors => ends.retain(|(room, _)| candidates.binary_search(room).is_ok()),
        None => {}
    }
    for _ in 0..TRAP_TESTS {
        let index = pick(settings, &ends, random)?;
        let (end, length) = ends.swap_remove(index);
        if !settings.trap || is_trap(walls, start, end, budget) {
            return Some((start, end, Some(length)));
        }
    }
    None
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
        let with_length = |&room: &usize| {
            let (row, col) = walls.position(room);
            Some((
                room,
                reach
                    .length(row, col)
                    .filter(|&length| room != start && length <= settings.most_length())?,
            ))
        };
        let ends: Vec<(usize, usize)> = candidates.iter().filter_map(with_length).collect();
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

/// The index of one of some (room, length) pairs. For random ends it is any that is long enough.
/// Otherwise, or if none is, it is the farthest, and of those the first in reading order.
fn pick(settings: &Settings, ends: &[(usize, usize)], random: &mut Random) -> Option<usize> {
    if settings.ends == Some(EndPlacement::Random) {
        let mut long_enough = (0..ends.len()).filter(|&i| ends[i].1 >= settings.least_length());
        let count = long_enough.clone().count();
        if count > 0 {
            return long_enough.nth(random.below(count));
        }
    }
    (0..ends.len()).max_by_key(|&index| (ends[index].1, Reverse(ends[index].0)))
}
