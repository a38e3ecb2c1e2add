//! A walker who really tries the turnings, for mazes with loops.
//!
//! There the number behind a difficulty is an estimate. A walker may stray past the end along a loop,
//! and some mazes invite that far more than others.

use super::difficulty::Difficulty;
use super::random::Random;
use crate::file::MazeFile;
use crate::grid::{Direction, Walls};

/// One walk says little, since an early turning decides much of it.
const WALKS: u64 = 32;

/// By how many moves a walker's average falls outside the level.
pub(super) fn miss(file: &MazeFile, level: Difficulty, random: &mut Random) -> usize {
    let walls = file.maze().grid();
    let (start, end) = file.default_ends();
    let walks = (0..WALKS).map(|_| walk(walls, walls.index(start), walls.index(end), random));
    let moves = (walks.sum::<u64>() / WALKS) as usize;

    let wanted = level.moves(walls);
    moves.abs_diff(moves.clamp(*wanted.start(), *wanted.end()))
}

/// The moves of one walk that turns at random, and goes back when it is stuck.
fn walk(walls: &Walls, start: usize, end: usize, random: &mut Random) -> u64 {
    let mut is_seen = vec![false; walls.rooms()];
    let mut way = vec![start];
    let mut moves = 0;
    while let Some(&room) = way.last().filter(|&&room| room != end) {
        is_seen[room] = true;
        let mut new_sides = 0;
        for side in Direction::ALL {
            let (next, is_wall) = walls.forwards().step(room, side);
            new_sides |= u8::from(!is_wall && !is_seen[next]) << side as u8;
        }
        if new_sides == 0 {
            way.pop();
        } else {
            way.push(walls.beyond(room, random.direction_among(new_sides)));
        }
        moves += 1;
    }
    moves
}
