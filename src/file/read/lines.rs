//! The `lines` format: `+--+`, `o---o` or box-drawing characters.

use super::diagnostic::{Diagnostic, Notes};
use super::legend::Legend;
use super::rows::{Rows, padded};
use super::thin::ThinMaze;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::lattice::Slot;
use crate::text::counted;

pub(super) const POSTS: [char; 3] = ['+', 'o', 'O'];

/// A wall that a drawn path crosses.
pub(super) const CROSSED: char = '╳';

/// Reads a drawing in ASCII, whose top line has every post.
pub(super) fn parse<'a>(
    rows: Rows<'a>,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let top = rows.first();
    let pitch = top
        .chars()
        .skip(1)
        .position(|c| POSTS.contains(&c))
        .map_or(0, |gap| gap + 1);
    if pitch < 2 || (top.chars().count() - 1) % pitch != 0 {
        return Err(Diagnostic::at(
            top,
            "the top line needs posts at even distances, as in `+--+--+`",
        ));
    }
    parse_drawing(rows, pitch, |c| c, legend, notes)
}

/// Reads a drawing with `pitch` characters from one post to the next. `to_ascii` gives the ASCII
/// character that each one stands for.
pub(super) fn parse_drawing<'a>(
    rows: Rows<'a>,
    pitch: usize,
    to_ascii: impl Fn(char) -> char,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let (height, width) = (rows.iter().count(), rows.first().chars().count());
    let mut maze = ThinMaze::sealed((height / 2).max(1), width / pitch)?;
    for (line, row) in rows.iter().enumerate() {
        if line + 1 == height && (line % 2 == 1 || line == 0) {
            return Err(Diagnostic::at(
                row,
                "the maze ends here, but needs a line of walls below",
            ));
        }
        let length = row.chars().count();
        if length > width || (length < width && line % 2 == 0) {
            let found = counted(length, "character");
            return Err(Diagnostic::after(
                row,
                format!("this line has {found}, but the top has {width}"),
            ));
        }
        let mut previous = ' ';
        for (index, (drawn, at)) in padded(row, width).enumerate() {
            let within = index % pitch;
            let slot = Slot::at(line, index / pitch * 2 + within.min(1));
            let mut c = to_ascii(drawn);
            if matches!((slot, c), (Slot::Side(..), '*' | CROSSED)) {
                maze.drawn.add(at);
                c = if c == '*' {
                    ' '
                } else if within == 0 {
                    '|'
                } else {
                    '-'
                };
            }
            // In ASCII the side walls have all their posts. A box character can be a straight line.
            let needs_post = (index == 0 || index + 1 == width) && drawn.is_ascii();
            match (slot, c) {
                (Slot::Post, _) if POSTS.contains(&c) || (!needs_post && " -|".contains(c)) => {}
                (Slot::Post, _) => return Err(Diagnostic::unexpected(at, "a post belongs here")),
                (Slot::Room(_), ' ') => {}
                (Slot::Room(room), _) => maze.read_in_room(c, room, at, legend)?,
                (Slot::Side(..), '|') if within == 0 => {}
                (Slot::Side(room, side), ' ') if within <= 1 => maze.open(room, side, at),
                (Slot::Side(..), _) if within == 0 => {
                    return Err(Diagnostic::unexpected(at, "a `|` or a space belongs here"));
                }
                (Slot::Side(..), '-' | ' ') if within == 1 || c == previous => {}
                (Slot::Side(..), _) => {
                    return Err(Diagnostic::unexpected(
                        at,
                        "a wall is all dashes, or all spaces",
                    ));
                }
            }
            previous = c;
        }
    }
    maze.finish(Format::Lines, notes)
}

/// The greatest distance at which the upright lines of a drawing can repeat. It is the width of
/// the drawing if there are none inside it.
pub(super) fn spacing<'a>(
    rows: Rows<'a>,
    width: usize,
    is_upright: impl Fn(char) -> bool,
) -> Result<usize, Diagnostic<'a>> {
    let mut spacing = width.saturating_sub(1);
    for row in rows.iter() {
        for (column, (index, _)) in row
            .char_indices()
            .enumerate()
            .filter(|&(_, (_, c))| is_upright(c))
        {
            spacing = greatest_common_divisor(spacing, column);
            if spacing < 2 {
                let problem = "this wall is not in line with the others";
                return Err(Diagnostic::at(&row[index..], problem));
            }
        }
    }
    if spacing < 2 {
        return Err(Diagnostic::at(
            rows.first(),
            "the drawing is too narrow to hold a room",
        ));
    }
    Ok(spacing)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}
