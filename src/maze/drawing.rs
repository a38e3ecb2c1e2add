//! A maze's walls, shape and flags as lines of text, with nothing added or left out.
//!
//! `Debug` shows these lines, and the `serde` feature stores them, so they must never change.

use std::fmt;

use super::last_search::LastSearch;
use super::model::Maze;
use crate::grid::Position;
use crate::grid::lattice::{self, OUTSIDE, Slot};

/// A thin wall, a post or a solid cell.
pub const WALL: char = '#';
/// An open room that is flagged.
pub const FLAGGED: char = '*';
/// A solid cell that is flagged.
pub const FLAGGED_SOLID: char = 'X';

/// `Debug` draws a maze with at most this many rows and columns.
const LONGEST_DRAWN_SIDE: usize = 50;

/// The character at line `y` and column `x`.
pub fn character(maze: &Maze, (y, x): Position) -> char {
    let walls = maze.grid();
    let slot = Slot::drawn_at(walls, y, x);
    let Slot::Room(position) = slot else {
        return if slot.is_wall(walls) { WALL } else { ' ' };
    };

    let room = walls.index(position);
    match (walls.is_solid(room), maze.flags()[room]) {
        _ if walls.is_outside(room) => OUTSIDE,
        (true, true) => FLAGGED_SOLID,
        (true, false) => WALL,
        (false, true) => FLAGGED,
        (false, false) if walls.has_whole_cells() => '.',
        (false, false) => ' ',
    }
}

/// The whole drawing, from the top.
pub fn lines(maze: &Maze) -> impl Iterator<Item = String> {
    let (height, width) = lattice::size(maze.grid());
    (0..height).map(move |y| (0..width).map(|x| character(maze, (y, x))).collect())
}

/// A line of summary, and then the walls with `*` for each flag. A maze with more than 50 rows or
/// columns gets only the summary.
impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_summary(self, f)?;
        if self.rows().max(self.columns()) > LONGEST_DRAWN_SIDE {
            return f.write_str(" (too large to draw)");
        }
        lines(self).try_for_each(|line| write!(f, "\n{line}"))
    }
}

/// Writes the size of a maze, and whatever else makes it differ from a new one.
fn write_summary(maze: &Maze, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let unit = if maze.has_whole_cells() {
        "cells"
    } else {
        "rooms"
    };
    write!(f, "Maze of {}x{} {unit}", maze.rows(), maze.columns())?;
    if maze.walls.outside().is_some() {
        write!(f, ", {} of them in its shape", maze.walls.rooms_inside())?;
    }
    if maze.wall_cost() != 1 {
        write!(f, ", wall cost {}", maze.wall_cost())?;
    }

    let flags = maze.flags.iter().filter(|&&flag| flag).count();
    if flags > 0 {
        write!(f, ", {flags} flagged")?;
    }
    if let Some(LastSearch {
        start, end, budget, ..
    }) = &maze.last_search
    {
        write!(
            f,
            ", searched from {start:?} to {end:?} with budget {budget}"
        )?;
    }
    Ok(())
}
