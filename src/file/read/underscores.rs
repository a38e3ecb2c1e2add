//! Thin walls drawn with `_` and `|`, which take one line for each row of rooms.
//!
//! ```text
//!  _____
//! |_  | |
//! |_____|
//! ```

use super::diagnostic::{Diagnostic, Notes};
use super::legend::Legend;
use super::lines::spacing;
use super::rows::{Rows, padded};
use super::thin::ThinMaze;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::Direction;

/// The most characters from one bar to the next.
const WIDEST_ROOM: usize = 5;

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    let spacing = spacing(rows, width, |c| c == '|')?;
    // Take the widest rooms that fit the bars and the underscores, unless nothing parts them.
    let has_parts = |row: &str| {
        let inside = row.trim().trim_matches('|');
        inside.contains('|') || (inside.contains('_') && inside.contains([' ', '.']))
    };
    let mut pitches: Vec<_> = (2..=WIDEST_ROOM)
        .filter(|pitch| spacing % pitch == 0)
        .collect();
    if rows.iter().any(has_parts) {
        pitches.reverse();
    }
    let mut read = Err(Diagnostic::at(
        rows.first(),
        "the bars are too far apart for rooms",
    ));
    for pitch in pitches {
        read = read.or_else(|_| read_walls(rows, width, pitch, legend).map(|maze| (maze, pitch)));
    }
    let (maze, pitch) = read?;
    if pitch > 2 {
        notes.general(format!("read each room as {} characters wide", pitch - 1));
    }
    maze.finish(Format::Lines, notes)
}

fn read_walls<'a>(
    rows: Rows<'a>,
    width: usize,
    pitch: usize,
    legend: &Legend,
) -> Result<ThinMaze<'a>, Diagnostic<'a>> {
    let (height, columns) = (rows.iter().count() - 1, width / pitch);
    let mut maze = ThinMaze::sealed(height, columns)?;
    for (line, text) in rows.iter().enumerate() {
        // The top line holds the north walls of the first row.
        let row = line.saturating_sub(1);
        let side = if line == 0 {
            Direction::North
        } else {
            Direction::South
        };
        // Whether the room has a wall on that side, once a character has said so.
        let mut has_wall = None;
        for (index, (c, at)) in padded(text, width).enumerate() {
            let (col, within) = (index / pitch, index % pitch);
            match c {
                '|' if within == 0 && line > 0 => {}
                '_' | ' ' | '.' | ',' if within == 0 && line == 0 => {}
                '_' | ' ' | '.' | ',' if index == 0 => maze.open((row, 0), Direction::West, at),
                '_' | ' ' | '.' | ',' if within == 0 => {
                    maze.open((row, col - 1), Direction::East, at)
                }
                _ if within == 0 => {
                    return Err(Diagnostic::unexpected(at, "a `|` or a gap belongs here"));
                }
                '_' | ' ' if *has_wall.get_or_insert(c == '_') == (c == '_') => {}
                _ if matches!(c, '_' | ' ') || line == 0 => {
                    return Err(Diagnostic::unexpected(
                        at,
                        "a wall is all underscores, or all spaces",
                    ));
                }
                _ => maze.read_in_room(c, (row, col), at, legend)?,
            }
            // A marker can hide the whole wall below it. That is open, unless it is the outer wall.
            if within + 1 == pitch && !has_wall.take().unwrap_or(line == height) {
                maze.open((row, col), side, at);
            }
        }
    }
    Ok(maze)
}
