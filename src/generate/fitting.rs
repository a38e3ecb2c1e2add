//! Looking through one maze for ends that make a unique puzzle, or that have a difficulty.

use std::cmp::Reverse;

use super::difficulty::Difficulty;
use super::ends::EndPlacement;
use super::random::Random;
use super::routes::{is_trap, unique_ends};
use super::settings::Settings;
use crate::grid::Walls;
use crate::maze::Walking;

/// How many ends of one start are tested for a trap.
const TRAP_TESTS: usize = 4;
/// How many starts are tried in one maze for a difficulty, since few may have an end that fits.
const STARTS_FOR_DIFFICULTY: usize = 4;

/// A start, an end and the length between them. Unless they are `fixed`,
/// the start is random, and the end is the farthest that will do, or a random one if that is asked for.
pub(super) fn find_ends(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    fixed: Option<(usize, usize)>,
    random: &mut Random,
) -> Option<(usize, usize, Option<usize>)> {
    let budget = settings.budget().unwrap_or(0);
    let starts = match (settings.difficulty, fixed) {
        (Some(_), None) => STARTS_FOR_DIFFICULTY,
        _ => 1,
    };
    for tried in 0..starts {
        let start = match fixed {
            Some((start, _)) => start,
            None => candidates[random.below(candidates.len())],
        };
        // From the far end of a maze the answer is longest. Other starts give more ways to fit a level.
        let is_remote = match settings
            .difficulty
            .filter(|_| settings.placement().is_none())
        {
            Some(level) => level == Difficulty::Hard || tried == 0,
            None => false,
        };
        let start = if is_remote {
            farthest_from(walls, candidates, start, budget)
        } else {
            start
        };

        let mut ends = fitting_ends(settings, walls, candidates, start);
        ends.retain(|&(room, _)| fixed.is_none_or(|(_, end)| room == end));

        for _ in 0..TRAP_TESTS {
            let Some(index) = pick(settings, &ends, random) else {
                break;
            };
            let (end, length) = ends.swap_remove(index);
            if !settings.trap || is_trap(walls, start, end, budget) {
                return Some((start, end, Some(length)));
            }
        }
    }
    None
}

fn farthest_from(walls: &Walls, candidates: &[usize], room: usize, budget: usize) -> usize {
    let walking = Walking::new(walls, room, budget);
    let farthest = candidates
        .iter()
        .max_by_key(|&&other| walking.length(other));
    *farthest.unwrap_or(&room)
}

/// Each room that will do as the end for this start, with its length.
fn fitting_ends(
    settings: &Settings,
    walls: &Walls,
    candidates: &[usize],
    start: usize,
) -> Vec<(usize, usize)> {
    let budget = settings.budget().unwrap_or(0);
    let mut ends = Vec::new();
    if settings.unique {
        ends = unique_ends(walls, start, budget);
    }
    if let Some(level) = settings.difficulty {
        let walking = Walking::new(walls, start, budget);
        if !settings.unique {
            let rooms = walls
                .inside()
                .filter(|&room| room != start && !walls.is_solid(room));
            ends.extend(rooms.filter_map(|room| Some((room, walking.length(room)?))));
        }
        let wanted = level.moves(walls);
        ends.retain(|&(room, _)| {
            walking
                .moves(room)
                .is_some_and(|moves| wanted.contains(&moves))
        });
    }
    // Ends that the user gave need not be on the border.
    if settings.doors && !settings.has_given_end() {
        ends.retain(|(room, _)| candidates.binary_search(room).is_ok());
    }
    ends.retain(|&(_, length)| length <= settings.most_length());
    ends
}

/// The index of one of some (room, length) pairs. For random ends it is any that is long enough.
/// Otherwise, or if none is, it is the farthest, and of those the first in reading order.
pub(super) fn pick(
    settings: &Settings,
    ends: &[(usize, usize)],
    random: &mut Random,
) -> Option<usize> {
    if settings.ends == Some(EndPlacement::Random) {
        let mut long_enough = (0..ends.len()).filter(|&i| ends[i].1 >= settings.least_length());
        let count = long_enough.clone().count();
        if count > 0 {
            return long_enough.nth(random.below(count));
        }
    }
    (0..ends.len()).max_by_key(|&index| (ends[index].1, Reverse(ends[index].0)))
}
