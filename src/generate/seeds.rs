//! The seeds that powermaze chooses: fresh ones, and the later ones of a set.
//!
//! A seed's maze must never change. So if a seed gives a trivial puzzle, the puzzle is not mended,
//! but the seed is passed over. A set must never change either, so the rule for its seeds is fixed.

use std::hash::{BuildHasher, RandomState};

use super::carver::Progress;
use super::make::{Generated, make};
use super::random::Random;
use super::settings::Settings;
use crate::error::MazeError;

/// A JSON reader may keep a number as a double, which is exact up to this many bits.
const SEED_BITS: u32 = 53;
/// If so many seeds in a row give trivial puzzles, the settings allow little else. A large budget
/// in a small maze does that.
const MOST_SEEDS: usize = 40;

/// The maze of a seed that differs on each call.
pub(super) fn fresh(settings: &Settings, progress: Progress) -> Result<Generated, MazeError> {
    // Each `RandomState` has different keys, which start from the system's random numbers. So a
    // hash of nothing is a fresh number, and the library needs no other crate to get one.
    let seeds = Random::new(RandomState::new().hash_one(()));
    first_good(settings, seeds, progress)
}

/// One maze of the set that starts at `first_seed`. It does not depend on the mazes before it, so a
/// set can be made on many cores.
pub(super) fn of_set(
    settings: &Settings,
    first_seed: u64,
    index: u64,
) -> Result<Generated, MazeError> {
    if index == 0 {
        return make(settings, first_seed, &mut |_| {});
    }

    // The first seed is scrambled before the index is added. Otherwise the set of seed 2 would be
    // the set of seed 1, moved along by one maze.
    let scrambled = Random::new(first_seed).word();
    let seeds = Random::new(scrambled.wrapping_add(index));
    first_good(settings, seeds, &mut |_| {})
}

/// Draws seeds until one gives a maze that is no trivial puzzle. If none does, it takes the maze
/// with the longest answer.
fn first_good(
    settings: &Settings,
    mut seeds: Random,
    progress: Progress,
) -> Result<Generated, MazeError> {
    let mut best = make(settings, next_seed(&mut seeds), progress)?;
    for _ in 1..MOST_SEEDS {
        let Some(best_length) = best.trivial_length else {
            break;
        };

        let next = make(settings, next_seed(&mut seeds), progress)?;
        if next
            .trivial_length
            .is_none_or(|length| length > best_length)
        {
            best = next;
        }
    }
    Ok(best)
}

fn next_seed(seeds: &mut Random) -> u64 {
    seeds.word() >> (u64::BITS - SEED_BITS)
}
