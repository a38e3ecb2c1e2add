//! Stage 3 for drawings in lines: `+--+`, box-drawing characters, or underscores and bars.
//!
//! Rooms may have any width. Whatever the strokes, the result is a lattice of `#`, spaces and the
//! markers, so that the later stages need to know only that.

use super::diagnostic::{Diagnostic, Result};
use super::settings::{Role, Settings};
use super::symbols::{Layout, Symbols, from_column};
use crate::file::format::Format;

/// What our `box` style draws a path with, among walls of light lines.
const PATH: &str = "•╹╻┃╺┗┏┣╸┛┓┫━┻┳╋";
const CROSSED_WALL: char = '╳';

fn is_across(c: char) -> bool {
    matches!(c, '-' | '─' | '━' | '═' | '_')
}

fn is_upright(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

fn is_corner(c: char) -> bool {
    is_stroke(c) && !is_across(c) && !is_upright(c) && c != CROSSED_WALL
}

/// Whether drawings in lines use this character.
pub(super) fn is_stroke(c: char) -> bool {
    matches!(c, '+' | '-' | '|' | '_' | '\u{2500}'..='\u{257f}')
}

/// Whether the rows have strokes both across and upright.
pub(super) fn is_drawing(rows: &[&str], settings: &Settings) -> bool {
    let has = |is_wanted: fn(char) -> bool| rows.iter().take(9).any(|row| row.contains(is_wanted));
    let has_posts = rows[0].starts_with(['+', 'o']);
    match settings.format {
        _ if settings.symbols_for(Role::Wall).is_some() => false,
        Some(Format::Lines) => true,
        Some(_) => rows[0].starts_with('┌'),
        None if has_posts && !has(|c| c == '.') => has(|c| "-─|".contains(c)),
        None => has(is_across) && has(is_upright),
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
    fn line(&self, index: usize) -> Vec<char> {
        let mut line = Vec::with_capacity(self.span + 1);
        line.extend(self.rows[index].chars());
        if self.is_light_box {
            line.iter_mut()
                .filter(|c| !c.is_ascii() && PATH.contains(**c))
                .for_each(|c| *c = ' ');
        }
        line.resize(self.span + 1, ' ');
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
        // Posts show it in the first line. Other strokes may not show it until the last.
        let lines = if self.rows[0].starts_with(['+', 'o']) {
            3
        } else {
            self.rows.len()
        };
        for index in 0..lines.min(self.rows.len()) {
            let line = self.line(index);
            let fits = |&pitch: &usize| self.check(&line, index, pitch).is_ok();
            let fitting: Vec<usize> = pitches.iter().copied().filter(fits).collect();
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

    /// Fails at the first place where a line does not agree with a pitch.
    fn check(&self, line: &[char], index: usize, pitch: usize) -> Result<'a, ()> {
        let fail = |column, problem| {
            Err(Diagnostic::at(
                from_column(self.rows[index], column),
                problem,
            ))
        };
        if !self.is_between_rooms(index) {
            if let Some(column) = line.iter().position(|&c| is_corner(c)) {
                return fail(
                    column,
                    "found a corner among rooms; drawings with no line between two rows of walls are not read",
                );
            }
        }
        let is_post = |c: char| is_corner(c) || is_upright(c) || (c == 'o' && index % 2 == 0);
        for first in (1..self.span).step_by(pitch) {
            let inside = &line[first..self.span.min(first + pitch - 1)];
            // Nearly all rooms and walls are one character repeated, which is quick to see.
            if inside.iter().all(|&c| c == inside[0]) && !is_post(inside[0]) {
                continue;
            } else if let Some(column) = inside.iter().position(|&c| is_post(c)) {
                return fail(
                    first + column,
                    "this wall or post is not in line with the others",
                );
            }
            let gap = inside.iter().position(|&c| c == ' ');
            if let Some(column) = gap.filter(|_| inside.iter().any(|&c| is_across(c))) {
                return fail(first + column, "a wall must be drawn whole, or not at all");
            }
        }
        Ok(())
    }

    fn lattice(&self) -> Result<'a, Symbols<'a>> {
        let pitch = self.pitch();
        let mut symbols = Symbols::new(Layout::Lines);
        for (index, &row) in self.rows.iter().enumerate() {
            let line = self.line(index);
            self.check(&line, index, pitch)?;
            let has_rooms = if self.has_underscores {
                index > 0
            } else {
                index % 2 == 1
            };
            if has_rooms {
                self.add_rooms(row, &line, pitch, &mut symbols)?;
            }
            if self.is_between_rooms(index) {
                for side in line[..self.span].chunks(pitch).map(|side| &side[1..]) {
                    let symbol = match side.iter().any(|&c| is_across(c)) {
                        true => '#',
                        false if has_rooms => ' ',
                        false => only_symbol(row, side)?,
                    };
                    symbols.push('#', || row)?;
                    symbols.push(symbol, || place_of(symbol, row))?;
                }
                symbols.push('#', || row)?;
                symbols.end_row(row);
            }
        }
        Ok(symbols)
    }

    /// Adds a row of rooms, each after the wall to its west.
    fn add_rooms(
        &self,
        row: &'a str,
        line: &[char],
        pitch: usize,
        symbols: &mut Symbols<'a>,
    ) -> Result<'a, ()> {
        for room in line.chunks(pitch) {
            let west = match room[0] {
                c if is_upright(c) || c == CROSSED_WALL => '#',
                '_' | '.' if self.has_underscores => ' ',
                c => c,
            };
            symbols.push(west, || place_of(west, row))?;
            if room.len() > 1 {
                let symbol = only_symbol(row, &room[1..])?;
                symbols.push(symbol, || place_of(symbol, row))?;
            }
        }
        symbols.end_row(row);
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
            let row = self.rows[index];
            for cell in self.line(index)[1..self.span].chunks(3) {
                // Markers in solid cells get the symbols that the `plain` style has for them.
                let symbol = match *cell {
                    ['▒' | '█', 'S', _] => '$',
                    ['▒' | '█', 'E', _] => '%',
                    _ if cell.iter().all(|c| ['█', '▒', CROSSED_WALL].contains(c)) => '#',
                    _ => only_symbol(row, cell)?,
                };
                symbols.push(symbol, || place_of(symbol, row))?;
            }
            symbols.end_row(row);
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

/// What stands in one room of a row: one symbol, perhaps repeated, or else a space.
#[inline]
fn only_symbol<'a>(row: &'a str, room: &[char]) -> Result<'a, char> {
    let mut written = room.iter().copied().filter(|&c| c != ' ' && c != '_');
    let first = written.next().unwrap_or(' ');
    match written.find(|&c| c != first) {
        Some(other) => Err(Diagnostic::at(
            place_of(other, row),
            "a room may hold only one symbol",
        )),
        None => Ok(first),
    }
}

fn place_of(symbol: char, row: &str) -> &str {
    &row[row.find(symbol).unwrap_or(0)..]
}
