//! Stage 3 for drawings in lines: `+--+`, box-drawing characters, or underscores and bars.
//!
//! Rooms may have any width. Whatever the strokes, the result is a lattice of `#`, spaces and the
//! markers, so that the later stages need to know only that.

use super::diagnostic::{Diagnostic, Result};
use super::settings::{Role, Settings};
use super::symbols::{Layout, Symbols, characters};
use crate::file::format::Format;

const ACROSS: &str = "-─━═_";
const UPRIGHT: &str = "|│┃║";
/// What our `box` style draws a path with, among walls of light lines.
const PATH: &str = "•╹╻┃╺┗┏┣╸┛┓┫━┻┳╋";
const CROSSED_WALL: &str = "╳";
const SOLID: &str = "█▒╳";

/// Whether drawings in lines use this character.
pub(super) fn is_stroke(c: char) -> bool {
    "+-|_".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// Whether the rows have strokes both across and upright.
pub(super) fn is_drawing(rows: &[&str], settings: &Settings) -> bool {
    let has = |strokes: &str| {
        rows.iter()
            .take(9)
            .any(|row| row.contains(|c| strokes.contains(c)))
    };
    let has_posts = rows[0].starts_with(['+', 'o']);
    match settings.format {
        _ if settings.symbols_for(Role::Wall).is_some() => false,
        Some(Format::Lines) => true,
        Some(_) => rows[0].starts_with('┌'),
        None if has_posts && !has(".") => has("-─|"),
        None => has(ACROSS) && has(UPRIGHT),
    }
}

pub(super) fn symbols<'a>(rows: &[&'a str], settings: &Settings) -> Result<'a, Symbols<'a>> {
    let drawing = Drawing::new(rows);
    let as_cells = settings
        .with_format(Format::Tiles)
        .with_symbols(Role::Wall, drawing.strokes());
    let symbols = match drawing.holds_cells(settings)? {
        true => drawing.cells(),
        false => drawing.lattice(),
    };
    symbols.map_err(|error| error.with_ideas([as_cells]))
}

struct Drawing<'a, 'b> {
    rows: &'b [&'a str],
    /// The column of the east wall.
    span: usize,
    /// Each line is a row of rooms together with the walls below them.
    has_underscores: bool,
    /// It may be our own `box` style.
    is_light_box: bool,
}

impl<'a, 'b> Drawing<'a, 'b> {
    fn new(rows: &'b [&'a str]) -> Drawing<'a, 'b> {
        let widest = rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        let is_light_box = rows[0].starts_with(['┌', '╷', '╶']);
        Drawing {
            rows,
            span: widest.saturating_sub(1),
            has_underscores: rows[0].contains('_'),
            is_light_box,
        }
    }

    /// A line's characters, filled up with spaces, and with any path taken out.
    fn line(&self, index: usize) -> Vec<(&'a str, &'a str)> {
        let row = self.rows[index];
        let without_path = |at: &'a str| {
            (
                if self.is_light_box && PATH.contains(at) {
                    " "
                } else {
                    at
                },
                at,
            )
        };
        let mut line: Vec<_> = characters(row).map(without_path).collect();
        line.resize(self.span + 1, (" ", &row[row.len()..]));
        line
    }

    /// Whether a line holds the walls between two rows of rooms.
    fn is_between_rooms(&self, index: usize) -> bool {
        self.has_underscores || index % 2 == 0
    }

    /// How far apart the places are where walls meet: the most that every line agrees with.
    fn pitch(&self) -> usize {
        let mut pitches: Vec<usize> = (2..=self.span)
            .filter(|pitch| self.span % pitch == 0)
            .collect();
        for index in 0..self.rows.len() {
            let line = self.line(index);
            let fitting: Vec<usize> = pitches
                .iter()
                .copied()
                .filter(|&pitch| self.misfit(&line, index, pitch).is_none())
                .collect();
            if fitting.is_empty() {
                break;
            }
            pitches = fitting;
        }
        // Box lines do not show where a straight wall passes a corner, and ours are 4 apart.
        let widest = pitches.last().copied().unwrap_or(2);
        if self.is_light_box && pitches.contains(&4) {
            4
        } else {
            widest
        }
    }

    /// The first place where a line does not agree with a pitch, and why.
    fn misfit(
        &self,
        line: &[(&'a str, &'a str)],
        index: usize,
        pitch: usize,
    ) -> Option<Diagnostic<'a>> {
        let corner = line
            .iter()
            .find(|(c, _)| is_corner(c) && !self.is_between_rooms(index));
        if let Some((_, at)) = corner {
            let problem = "found a corner among rooms; drawings with no line between two rows of walls are not read";
            return Some(Diagnostic::at(at, problem));
        }
        for inside in line[1..]
            .chunks(pitch)
            .map(|room| &room[..room.len().min(pitch - 1)])
        {
            let is_post =
                |c: &str| is_corner(c) || UPRIGHT.contains(c) || (c == "o" && index % 2 == 0);
            if let Some((_, at)) = inside.iter().find(|(c, _)| is_post(c)) {
                return Some(Diagnostic::at(
                    at,
                    "this wall or post is not in line with the others",
                ));
            }
            let has_stroke = inside.iter().any(|(c, _)| ACROSS.contains(c));
            let gap = inside.iter().find(|(c, _)| *c == " " && has_stroke);
            if let Some((_, at)) = gap {
                return Some(Diagnostic::at(
                    at,
                    "a wall must be drawn whole, or not at all",
                ));
            }
        }
        None
    }

    fn lattice(&self) -> Result<'a, Symbols<'a>> {
        let pitch = self.pitch();
        let mut symbols = Symbols::new(Layout::Lines);
        for (index, &row) in self.rows.iter().enumerate() {
            let line = self.line(index);
            if let Some(error) = self.misfit(&line, index, pitch) {
                return Err(error);
            }
            let has_rooms = if self.has_underscores {
                index > 0
            } else {
                index % 2 == 1
            };
            if has_rooms {
                self.add_rooms(&line, pitch, &mut symbols)?;
                symbols.end_row(row);
            }
            if self.is_between_rooms(index) {
                for side in line[..self.span].chunks(pitch) {
                    symbols.push("#", side[0].1)?;
                    let is_wall = side[1..].iter().any(|(c, _)| ACROSS.contains(c));
                    let other = side[1..].iter().find(|(c, _)| *c != " " && !has_rooms);
                    let (name, at) = if is_wall {
                        ("#", side[0].1)
                    } else {
                        *other.unwrap_or(&(" ", side[0].1))
                    };
                    symbols.push(name, at)?;
                }
                symbols.push("#", row)?;
                symbols.end_row(row);
            }
        }
        Ok(symbols)
    }

    /// Adds a row of rooms, each after the wall to its west.
    fn add_rooms(
        &self,
        line: &[(&'a str, &'a str)],
        pitch: usize,
        symbols: &mut Symbols<'a>,
    ) -> Result<'a, ()> {
        for room in line.chunks(pitch) {
            match room[0] {
                (c, at) if UPRIGHT.contains(c) || c == CROSSED_WALL => symbols.push("#", at)?,
                ("_" | ".", at) if self.has_underscores => symbols.push(" ", at)?,
                (c, at) => symbols.push(c, at)?,
            }
            if room.len() > 1 {
                let (name, at) = only_symbol(&room[1..])?;
                symbols.push(name, at)?;
            }
        }
        Ok(())
    }

    /// Whether this is our `box` style for whole cells: a bare frame around cells of three characters.
    fn holds_cells(&self, settings: &Settings) -> Result<'a, bool> {
        let inner = self.rows.get(1..self.rows.len() - 1).unwrap_or_default();
        let is_bare = |row: &&str| {
            row.chars()
                .filter(|c| "│─┌┐└┘├┤┬┴┼╵╷╶╴".contains(*c))
                .eq(['│'; 2])
        };
        if !self.is_light_box
            || self.span % 3 != 1
            || inner.is_empty()
            || !inner.iter().all(is_bare)
        {
            return Ok(false);
        }
        let has_blocks = inner.iter().any(|row| row.contains(['█', '▒']));
        match settings.format {
            Some(format) => Ok(format.has_whole_cells()),
            None if has_blocks || self.span % 4 != 0 || self.rows.len() % 2 == 0 => Ok(true),
            None => Err(Diagnostic::at(
                self.rows[0],
                "this frame has no walls, so it may hold rooms or cells",
            )
            .with_ideas([Format::Lines, Format::Tiles].map(|format| settings.with_format(format)))),
        }
    }

    fn cells(&self) -> Result<'a, Symbols<'a>> {
        let mut symbols = Symbols::new(Layout::Values);
        for index in 1..self.rows.len() - 1 {
            for cell in self.line(index)[1..self.span].chunks(3) {
                // Markers in solid cells get the symbols that the `plain` style has for them.
                let (name, at) = match *cell {
                    [("▒" | "█", _), ("S", at), _] => ("$", at),
                    [("▒" | "█", _), ("E", at), _] => ("%", at),
                    _ if cell.iter().all(|(c, _)| SOLID.contains(c)) => ("#", cell[0].1),
                    _ => only_symbol(cell)?,
                };
                symbols.push(name, at)?;
            }
            symbols.end_row(self.rows[index]);
        }
        Ok(symbols)
    }

    /// The characters that it is drawn with.
    fn strokes(&self) -> String {
        "+-|_"
            .chars()
            .filter(|&c| self.rows.iter().any(|row| row.contains(c)))
            .collect()
    }
}

/// What stands in a room: one symbol, perhaps repeated, or else a space.
fn only_symbol<'a>(room: &[(&'a str, &'a str)]) -> Result<'a, (&'a str, &'a str)> {
    let mut written = room.iter().filter(|(c, _)| *c != " " && *c != "_");
    let first = *written.next().unwrap_or(&(" ", room[0].1));
    match written.find(|(c, _)| *c != first.0) {
        Some((_, at)) => Err(Diagnostic::at(at, "a room may hold only one symbol")),
        None => Ok(first),
    }
}

fn is_corner(c: &str) -> bool {
    c.starts_with(is_stroke) && !ACROSS.contains(c) && !UPRIGHT.contains(c) && c != CROSSED_WALL
}
