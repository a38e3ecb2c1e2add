//! How close a picture comes to the lattice of the `rooms` format.

use std::collections::BTreeMap;

use super::alphabet::Alphabet;
use super::diagnostic::Diagnostic;
use super::legend::Meaning;
use super::rows::{MIXED, Pitch, Rows};
use crate::text::counted;

/// Below this height, almost any picture is a lattice with one line too many.
const LEAST_HEIGHT_WITH_EXTRA_LINE: usize = 6;

pub(super) struct LatticeFit<'a> {
    pub height: usize,
    /// In cells.
    pub width: usize,
    /// Why the first line that breaks the lattice does so.
    pub first_error: Option<Diagnostic<'a>>,
    /// Fixing, adding or removing one line would make it a lattice.
    pub one_line_off: bool,
    /// How many lines of rooms fit.
    pub good_room_lines: usize,
}

/// What keeps one line from its place in a lattice.
#[derive(Clone, Copy)]
enum Misfit {
    Width,
    NoPost,
    Mixed,
}

impl<'a> LatticeFit<'a> {
    /// With `need_posts` off, the places where walls meet may be blank.
    pub fn measure(rows: Rows<'a>, alphabet: &Alphabet, need_posts: bool) -> LatticeFit<'a> {
        let (height, width) = (rows.iter().count(), usual_width(rows, alphabet.pitch));
        let check = |row, of_rooms| find_misfit(row, of_rooms, width, alphabet, need_posts);
        let mut first = None;
        let (mut broken, mut good_room_lines, mut last) = (0, 0, rows.first());
        for (line, row) in rows.iter().enumerate() {
            last = row;
            match check(row, line % 2 == 1) {
                None => good_room_lines += line % 2,
                Some(found) => {
                    broken += 1;
                    first.get_or_insert((line, row, found));
                }
            }
        }

        let one_line_off = match first {
            _ if height % 2 == 1 => broken == 1 && height > 1,
            None => height > 2,
            // After a line too many or too few, the rest fits with walls and rooms swapped.
            Some((line, ..)) => {
                let mut later = rows.iter().enumerate().skip(line + 1);
                height >= LEAST_HEIGHT_WITH_EXTRA_LINE
                    && later.all(|(line, row)| check(row, line % 2 == 0).is_none())
            }
        };
        let first_error = match first {
            Some((_, row, (kind, at))) => Some(explain(kind, at, row, width, alphabet)),
            None if height % 2 == 0 || height == 1 => Some(Diagnostic::at(
                last,
                format!(
                    "the maze ends after {}, but a lattice of R rows has 2R+1, and ends with a wall",
                    counted(height, "line")
                ),
            )),
            None => None,
        };
        LatticeFit {
            height,
            width,
            first_error,
            one_line_off,
            good_room_lines,
        }
    }
}

/// The commonest width that a lattice can have. Lines of walls count double, since a line of rooms
/// may be short.
fn usual_width(rows: Rows<'_>, pitch: Pitch) -> usize {
    let mut votes = BTreeMap::new();
    for (line, row) in rows.iter().enumerate() {
        let width = pitch.width(row);
        if width % 2 == 1 && width >= 3 {
            *votes.entry(width).or_insert(0) += 2 - line % 2;
        }
    }
    let commonest = votes.into_iter().max_by_key(|&(_, votes)| votes);
    commonest.map_or((pitch.width(rows.first()) | 1).max(3), |(width, _)| width)
}

fn find_misfit<'a>(
    row: &'a str,
    of_rooms: bool,
    width: usize,
    alphabet: &Alphabet,
    need_posts: bool,
) -> Option<(Misfit, &'a str)> {
    let (mut cells, mut last_wall) = (0, None);
    let mut inside = None;
    for (cell, at) in alphabet.cells(row) {
        if cells == width {
            return Some((Misfit::Width, at));
        } else if alphabet.meaning(cell) == Meaning::Wall {
            last_wall = Some(cells);
        } else if cell == MIXED {
            inside.get_or_insert((Misfit::Mixed, at));
        } else if need_posts && !of_rooms && cells % 2 == 0 {
            inside.get_or_insert((Misfit::NoPost, at));
        }
        cells += 1;
    }
    // A gap in the east wall is lost when the line is trimmed.
    let east_gap =
        of_rooms && last_wall.map_or(cells == 0 || cells + 1 == width, |column| column % 2 == 0);
    if cells < width && !east_gap {
        Some((Misfit::Width, &row[row.len()..]))
    } else {
        inside
    }
}

fn explain<'a>(
    kind: Misfit,
    at: &'a str,
    row: &str,
    width: usize,
    alphabet: &Alphabet,
) -> Diagnostic<'a> {
    match kind {
        Misfit::Width => {
            let gap = usize::from(alphabet.pitch == Pitch::Spaced);
            let expected = width * alphabet.pitch.characters() - gap;
            let found = counted(row.chars().count(), "character");
            Diagnostic::at(
                at,
                format!("this line has {found}, but the lattice of rooms needs {expected}"),
            )
        }
        Misfit::NoPost => Diagnostic::unexpected(
            at,
            &format!("a lattice has `{}` where walls meet", alphabet.wall()),
        ),
        Misfit::Mixed => Diagnostic::at(
            at,
            "at double width, the two halves of a wall must be alike",
        ),
    }
}
