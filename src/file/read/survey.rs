//! How close a picture comes to the lattice of the `rooms` format.

use std::collections::BTreeMap;

use super::alphabet::Alphabet;
use super::remark::Remark;
use super::rows::{MIXED, Pitch, Rows};
use crate::text::counted;

/// Below this height, almost any picture is a lattice with one line too many.
const LEAST_HEIGHT_WITH_EXTRA_LINE: usize = 6;

pub(super) struct Survey<'a> {
    pub height: usize,
    /// In cells.
    pub width: usize,
    /// Why the first line that breaks the lattice does so.
    pub first_break: Option<Remark<'a>>,
    /// Mending, adding or removing one line would make it a lattice.
    pub one_line_off: bool,
    /// How many lines of rooms fit.
    pub sound_room_lines: usize,
}

/// What keeps one line from its place in a lattice.
#[derive(Clone, Copy)]
enum Break {
    Width,
    NoPost,
    Mixed,
}

impl<'a> Survey<'a> {
    /// With `need_posts` off, the places where walls meet may be blank.
    pub fn take(rows: Rows<'a>, alphabet: Alphabet, need_posts: bool) -> Survey<'a> {
        let (height, width) = (rows.iter().count(), usual_width(rows, alphabet.pitch));
        let check = |row, of_rooms| find_break(row, of_rooms, width, alphabet, need_posts);
        let mut first = None;
        let (mut broken, mut sound_room_lines, mut last) = (0, 0, rows.first());
        for (line, row) in rows.iter().enumerate() {
            last = row;
            match check(row, line % 2 == 1) {
                None => sound_room_lines += line % 2,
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
        let first_break = match first {
            Some((_, row, (kind, at))) => Some(explain(kind, at, row, width, alphabet)),
            None if height % 2 == 0 || height == 1 => Some(Remark::at(
                last,
                format!(
                    "the maze ends after {}, but a lattice of R rows has 2R+1, and ends with a wall",
                    counted(height, "line")
                ),
            )),
            None => None,
        };
        Survey { height, width, first_break, one_line_off, sound_room_lines }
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

fn find_break(
    row: &str,
    of_rooms: bool,
    width: usize,
    alphabet: Alphabet,
    need_posts: bool,
) -> Option<(Break, &str)> {
    let (mut cells, mut last_wall) = (0, None);
    let mut inside = None;
    for (cell, at) in alphabet.cells(row) {
        if cells == width {
            return Some((Break::Width, at));
        } else if cell == alphabet.wall {
            last_wall = Some(cells);
        } else if cell == MIXED {
            inside.get_or_insert((Break::Mixed, at));
        } else if need_posts && !of_rooms && cells % 2 == 0 {
            inside.get_or_insert((Break::NoPost, at));
        }
        cells += 1;
    }
    let east_gap =
        of_rooms && last_wall.map_or(cells == 0 || cells + 1 == width, |column| column % 2 == 0);
    if cells < width && !east_gap { Some((Break::Width, &row[row.len()..])) } else { inside }
}

fn explain<'a>(
    kind: Break,
    at: &'a str,
    row: &str,
    width: usize,
    alphabet: Alphabet,
) -> Remark<'a> {
    match kind {
        Break::Width => {
            let gap = usize::from(alphabet.pitch == Pitch::Spaced);
            let expected = width * alphabet.pitch.characters() - gap;
            let found = counted(row.chars().count(), "character");
            Remark::at(
                at,
                format!("this line has {found}, but the lattice of rooms needs {expected}"),
            )
        }
        Break::NoPost => {
            Remark::unexpected(at, &format!("a lattice has `{}` where walls meet", alphabet.wall))
        }
        Break::Mixed => Remark::at(at, "at double width, the two halves of a wall must be alike"),
    }
}
