//! A simulated walker, which checks the difficulty of a maze with loops.
//!
//! In such a maze the difficulty is only an estimate. A walker may stray past the end along a loop,
//! and that happens far more often in some mazes than in others.

use super::carver::side_bits;
use super::difficulty::Difficulty;
use super::random::Random;
use crate::file::MazeFile;
use crate::grid::Walls;

/// How many walks are averaged. One says little, since an early turning decides much of it.
const WALKS: u64 = 32;

/// By how many moves a walker's average falls outside the level. It is 0 if the maze fits.
pub(super) fn miss(file: &MazeFile, level: Difficulty, random: &mut Random) -> usize {
    let walls = file.maze().grid();
    let (start, end) = file.default_ends();

    let mut total = 0;
    for _ in 0..WALKS {
        total += walk(walls, walls.index(start), walls.index(end), random);
    }
    let average = (total / WALKS) as usize;

    let wanted = level.moves(walls);
    let nearest_wanted = average.clamp(*wanted.start(), *wanted.end());
    average.abs_diff(nearest_wanted)
}

/// Counts the moves of one walk, which turns at random into new rooms, and goes back when stuck.
fn walk(walls: &Walls, start: usize, end: usize, random: &mut Random) -> u64 {
    let mut is_seen = vec![false; walls.rooms()];
    let mut way_back = vec![start];
    let mut moves = 0;

    while let Some(&room) = way_back.last() {
        if room == end {
            break;
        }
        is_seen[room] = true;

        let new_sides = side_bits(|side| {
            let (next, is_wall) = walls.forwards().step(room, side);
            !is_wall && !is_seen[next]
        });
        if new_sides == 0 {
            way_back.pop();
        } else {
            way_back.push(walls.beyond(room, random.direction_among(new_sides)));
        }
        moves += 1;
    }
    moves
}
