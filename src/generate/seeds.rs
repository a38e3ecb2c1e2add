//! The seeds that powermaze chooses: fresh ones, and the later ones of a set.
//!
//! A seed alone decides its maze, and always will. So a trivial puzzle cannot be mended, and its
//! seed is passed over. The rule for a set is a promise too: any change here changes users' sets.

use std::hash::{BuildHasher, RandomState};

use super::carver::Report;
use super::make::{Made, make};
use super::random::Random;
use super::settings::Settings;
use crate::error::MazeError;

/// A JSON reader may keep a number as a double, which is exact up to this many bits.
const SEED_BITS: u32 = 53;
/// If so many seeds in a row give trivial puzzles, the settings allow little else.
const MOST_SEEDS: usize = 40;

/// The maze of a seed that differs on each call.
pub(super) fn fresh(settings: &Settings, report: Report) -> Result<Made, MazeError> {
    // The standard library gives each `RandomState` other keys, which start from the system's entropy.
    let seeds = Random::new(RandomState::new().hash_one(()));
    first_good(settings, seeds, report)
}

/// One maze of the set that starts at `first_seed`. It depends on no other, so any core can make it.
pub(super) fn of_set(settings: &Settings, first_seed: u64, index: u64) -> Result<Made, MazeError> {
    if index == 0 {
        make(settings, first_seed, &mut |_| {})
    } else {
        // Mixing the first seed puts the sets of seeds 1 and 2 as far apart as any others.
        let seeds = Random::new(Random::new(first_seed).word().wrapping_add(index));
        first_good(settings, seeds, &mut |_| {})
    }
}

/// The first maze that is no trivial puzzle, or else the one with the longest answer.
fn first_good(settings: &Settings, mut seeds: Random, report: Report) -> Result<Made, MazeError> {
    let mut best = make(settings, draw(&mut seeds), report)?;
    for _ in 1..MOST_SEEDS {
        let Some(length) = best.trivial_length else {
            break;
        };
        let next = make(settings, draw(&mut seeds), report)?;
        if next.trivial_length.is_none_or(|next| next > length) {
            best = next;
        }
    }
    Ok(best)
}

fn draw(seeds: &mut Random) -> u64 {
    seeds.word() >> (u64::BITS - SEED_BITS)
}
