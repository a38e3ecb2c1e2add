//! A maze's walls, shape and flags as lines of text, with nothing added or left out.
//!
//! `Debug` shows these lines, and the `serde` feature stores them, so they must never change.

use std::fmt;

use super::model::Maze;
use crate::grid::{Direction, Position};

pub const WALL: char = '#';
pub const FLAGGED: char = '*';
/// A solid cell that is flagged.
pub const FLAGGED_SOLID: char = 'X';
/// A place outside the maze's shape.
pub const OUTSIDE: char = '~';

/// `Debug` draws a maze with at most this many rows and columns.
const LONGEST_DRAWN_SIDE: usize = 50;

/// The number of lines, and of characters in each, for a maze of this size.
pub fn size(rows: usize, columns: usize, whole_cells: bool) -> (usize, usize) {
    if whole_cells {
        (rows, columns)
    } else {
        (2 * rows + 1, 2 * columns + 1)
    }
}

/// The character at line `y` and column `x`.
pub fn character(maze: &Maze, (y, x): Position) -> char {
    let walls = maze.walls();
    if let Some(solid) = walls.solid() {
        let cell = walls.index((y, x));
        return match (solid[cell], maze.flags()[cell]) {
            (true, true) => FLAGGED_SOLID,
            (true, false) => WALL,
            (false, true) => FLAGGED,
            (false, false) => '.',
        };
    }
    if y == 0 || x == 0 {
        return WALL;
    }
    // Each room has four characters: itself, its east side, its south side and a corner.
    let room = walls.index(((y - 1) / 2, (x - 1) / 2));
    let side = |direction| {
        if walls.sides(room).has_wall(direction) {
            WALL
        } else {
            ' '
        }
    };
    match (y % 2, x % 2) {
        (1, 1) if walls.is_outside(room) => OUTSIDE,
        (1, 1) if maze.flags()[room] => FLAGGED,
        (1, 1) => ' ',
        (1, _) => side(Direction::East),
        (_, 1) => side(Direction::South),
        _ => WALL,
    }
}

/// The whole drawing, from the top.
pub fn lines(maze: &Maze) -> impl Iterator<Item = String> {
    let (height, width) = size(maze.rows(), maze.columns(), maze.has_whole_cells());
    (0..height).map(move |y| (0..width).map(|x| character(maze, (y, x))).collect())
}

/// A line of summary, and then the walls with `*` for each flag. A maze with more than 50 rows or
/// columns gets only the summary.
impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.has_whole_cells() {
            "cells"
        } else {
            "rooms"
        };
        write!(f, "Maze of {}x{} {unit}", self.rows(), self.columns())?;
        if self.walls.outside().is_some() {
            write!(f, ", {} of them in its shape", self.walls.rooms_inside())?;
        }
        if self.wall_cost() != 1 {
            write!(f, ", wall cost {}", self.wall_cost())?;
        }
        let flags = self.flags.iter().filter(|&&flag| flag).count();
        if flags > 0 {
            write!(f, ", {flags} flagged")?;
        }
        if let Some(search) = &self.last_search {
            let (start, end, budget) = (search.start, search.end, search.budget);
            write!(
                f,
                ", searched from {start:?} to {end:?} with budget {budget}"
            )?;
        }
        if self.rows().max(self.columns()) > LONGEST_DRAWN_SIDE {
            return f.write_str(" (too large to draw)");
        }
        lines(self).try_for_each(|line| write!(f, "\n{line}"))
    }
}
