//! Looking through one maze for ends that make a unique puzzle, or that have a difficulty.

use super::difficulty::Difficulty;
use super::ends::{Ends, MeasuredEnds, Reached, pick};
use super::random::Random;
use super::routes::{is_trap, unique_ends};
use super::settings::Settings;
use crate::grid::Walls;
use crate::maze::Walking;

/// How many ends of one start are tested for a trap. Each test takes a search.
const TRAP_TESTS: usize = 4;
/// How many starts are tried in one maze for a difficulty, since few may have an end that fits.
const STARTS_FOR_DIFFICULTY: usize = 4;

/// Ends that fit the settings, or `None` if none were found in this maze.
///
/// If there are `fixed` ends, only those are tested. Otherwise the start is random, and [`pick`]
/// chooses among the ends that fit it.
pub(super) fn find_ends(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    fixed: Option<Ends>,
    random: &mut Random,
) -> Option<MeasuredEnds> {
    if let Some(Ends { start, end }) = fixed {
        let mut ends = fitting_ends(settings, walls, candidates, start);
        ends.retain(|other| other.room == end);
        return pick_with_trap(settings, walls, start, ends, random);
    }

    let starts = match settings.difficulty {
        Some(_) => STARTS_FOR_DIFFICULTY,
        None => 1,
    };
    for starts_tried in 0..starts {
        let mut start = candidates[random.below(candidates.len())];
        if wants_remote_start(settings, starts_tried) {
            start = farthest_from(walls, candidates, start, settings.budget_or_zero());
        }

        let ends = fitting_ends(settings, walls, candidates, start);
        if let Some(found) = pick_with_trap(settings, walls, start, ends, random) {
            return Some(found);
        }
    }
    None
}

/// Whether to move a random start out to a far corner of the maze, from where answers are longest.
///
/// A hard maze always needs that. The other levels try it once, and then try plain random starts,
/// which give more ways to fit the level.
fn wants_remote_start(settings: &Settings, starts_tried: usize) -> bool {
    // A user who asks for random ends gets a start that is really random.
    if settings.placement().is_some() {
        return false;
    }
    match settings.difficulty {
        Some(Difficulty::Hard) => true,
        Some(Difficulty::Easy | Difficulty::Medium) => starts_tried == 0,
        None => false,
    }
}

/// The candidate that is farthest from a room, within the budget.
fn farthest_from(walls: &Walls, candidates: &[usize], room: usize, budget: usize) -> usize {
    let walking = Walking::new(walls, room, budget);
    let farthest = candidates
        .iter()
        .max_by_key(|&&other| walking.length(other));
    *farthest.unwrap_or(&room)
}

/// Each room that will do as the end for this start. The trap and the least length are not tested.
fn fitting_ends(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    start: usize,
) -> Vec<Reached> {
    let budget = settings.budget_or_zero();
    let mut ends = Vec::new();
    if settings.unique {
        ends = unique_ends(walls, start, budget);
    }

    if let Some(level) = settings.difficulty {
        let walking = Walking::new(walls, start, budget);
        if !settings.unique {
            ends = reachable_ends(walls, &walking, start);
        }

        let wanted = level.moves(walls);
        ends.retain(|end| {
            let moves = walking.moves(end.room);
            moves.is_some_and(|moves| wanted.contains(&moves))
        });
    }

    // A door needs a room on the border, but an end that the user gave may do without its door.
    if settings.doors && !settings.has_given_end() {
        ends.retain(|end| candidates.binary_search(&end.room).is_ok());
    }
    ends.retain(|end| end.length <= settings.most_length());
    ends
}

/// Every open room that can be reached from the start, apart from the start itself.
fn reachable_ends(walls: &Walls, walking: &Walking, start: usize) -> Vec<Reached> {
    let mut ends = Vec::new();
    for room in walls.inside() {
        if room == start || walls.is_solid(room) {
            continue;
        }
        if let Some(length) = walking.length(room) {
            ends.push(Reached { room, length });
        }
    }
    ends
}

/// Picks one of the ends. If the settings ask for a trap, it picks a few times to find one.
fn pick_with_trap(
    settings: &Settings,
    walls: &Walls,
    start: usize,
    mut ends: Vec<Reached>,
    random: &mut Random,
) -> Option<MeasuredEnds> {
    for _ in 0..TRAP_TESTS {
        let index = pick(settings, &ends, random)?;
        let end = ends.swap_remove(index);
        if !settings.trap || is_trap(walls, start, end.room, settings.budget_or_zero()) {
            return Some(end.ends_from(start));
        }
    }
    None
}
