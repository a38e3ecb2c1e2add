//! Drawings in lines: `+--+`, box-drawing characters, or underscores and bars.
//!
//! Rooms may have any width. Whatever the strokes, the result is a lattice of `#`, spaces and the
//! markers, so that the later steps need to know only that.

use crate::file::format::Format;
use crate::file::read::diagnostic::{Result, fail};
use crate::file::read::split::from_column;
use crate::file::read::symbols::{Layout, Symbols};

/// What our `box` style draws thin walls with, and what it draws a path with.
const BOX_WALLS: &str = "│─┌┐└┘├┤┬┴┼╵╷╶╴";
const BOX_PATH: &str = "•╹╻┃╺┗┏┣╸┛┓┫━┻┳╋";
const CROSSED_WALL: char = '╳';
/// In our `box` style a room or a cell takes three characters, so posts are four apart.
const BOX_CELL: usize = 3;
const BOX_PITCH: usize = BOX_CELL + 1;

pub(super) fn is_across(c: char) -> bool {
    matches!(c, '-' | '─' | '━' | '═' | '_')
}

pub(super) fn is_upright(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

fn is_corner(c: char) -> bool {
    // The range is Unicode's block of box-drawing characters.
    let is_stroke = matches!(c, '+' | '\u{2500}'..='\u{257f}');
    is_stroke && !is_across(c) && !is_upright(c) && c != CROSSED_WALL
}

pub(super) struct Drawing<'a, 'b> {
    rows: &'b [&'a str],
    /// The column of the east wall.
    span: usize,
    /// Each line is a row of rooms together with the walls below them.
    has_underscores: bool,
    /// It may be our own `box` style.
    is_light_box: bool,
}

impl<'a, 'b> Drawing<'a, 'b> {
    pub fn new(rows: &'b [&'a str]) -> Drawing<'a, 'b> {
        let widest = rows.iter().map(|row| row.chars().count()).max();
        Drawing {
            rows,
            span: widest.unwrap_or(0).saturating_sub(1),
            has_underscores: rows[0].contains('_'),
            is_light_box: rows[0].trim_start().starts_with(['┌', '╷', '╶']),
        }
    }

    /// A line's characters, filled up with spaces, and with any path taken out.
    fn line(&self, index: usize) -> Vec<char> {
        let mut line = Vec::with_capacity(self.span + 1);
        for c in self.rows[index].chars() {
            let is_path = self.is_light_box && !c.is_ascii() && BOX_PATH.contains(c);
            line.push(if is_path { ' ' } else { c });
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
        let divisors = (2..=self.span).filter(|pitch| self.span % pitch == 0);
        let mut pitches: Vec<usize> = divisors.collect();

        // Posts show it in the first three lines. Other strokes may not show it until the last.
        let has_posts = self.rows[0].starts_with(['+', 'o']);
        for index in (0..self.rows.len()).take_while(|&index| index < 3 || !has_posts) {
            let line = self.line(index);
            let mut fitting = pitches.clone();
            fitting.retain(|&pitch| self.check(&line, index, pitch).is_ok());
            if fitting.is_empty() {
                break;
            }
            pitches = fitting;
        }

        // Box lines do not show where a straight wall passes a post.
        if self.is_light_box && pitches.contains(&BOX_PITCH) {
            return BOX_PITCH;
        }
        pitches.last().copied().unwrap_or(2)
    }

    /// Fails at the first place where a line does not agree with a pitch.
    fn check(&self, line: &[char], index: usize, pitch: usize) -> Result<()> {
        let row = self.rows[index];
        if !self.is_between_rooms(index) {
            if let Some(column) = line.iter().position(|&c| is_corner(c)) {
                let problem = "found a corner among rooms; \
                               drawings with no line between two rows of walls are not read";
                return fail(from_column(row, column), problem);
            }
        }

        for first in (1..self.span).step_by(pitch) {
            let inside = &line[first..self.span.min(first + pitch - 1)];
            // Nearly all rooms and walls are one character repeated, which is quick to see.
            if inside.iter().all(|&c| c == inside[0]) && !is_post(inside[0], index) {
                continue;
            }
            if let Some(column) = inside.iter().position(|&c| is_post(c, index)) {
                let problem = "this wall or post is not in line with the others";
                return fail(from_column(row, first + column), problem);
            }
            if inside.contains(&' ') && inside.iter().any(|&c| is_across(c)) {
                let problem = "a wall must be drawn whole, or not at all";
                return fail(from_column(row, first), problem);
            }
        }
        Ok(())
    }

    /// The drawing as a lattice of rooms.
    pub fn lattice(&self) -> Result<Symbols<'a>> {
        let pitch = self.pitch();
        let mut symbols = Symbols::new(Layout::Only(Format::Lines));
        for (index, &row) in self.rows.iter().enumerate() {
            let line = self.line(index);
            self.check(&line, index, pitch)?;

            // Each room with the wall to its west, and each wall with the post to its west.
            let has_rooms = index % 2 == 1 || (self.has_underscores && index > 0);
            let mut rooms = Vec::with_capacity(line.len());
            let mut walls = Vec::with_capacity(line.len());
            for piece in line[..self.span].chunks(pitch) {
                let is_wall = piece[1..].iter().any(|&c| is_across(c));
                if has_rooms {
                    rooms.extend([self.upright(piece[0]), only_symbol(row, &piece[1..])?]);
                }
                if is_wall {
                    walls.extend(['#', '#']);
                } else if has_rooms {
                    walls.extend(['#', ' ']);
                } else {
                    walls.extend(['#', only_symbol(row, &piece[1..])?]);
                }
            }

            if has_rooms {
                rooms.push(self.upright(line[self.span]));
                symbols.push_row(rooms, row)?;
            }
            if self.is_between_rooms(index) {
                symbols.push_row(walls.into_iter().chain(['#']), row)?;
            }
        }
        Ok(symbols)
    }

    /// The symbol for a character that stands where an upright wall may.
    fn upright(&self, c: char) -> char {
        match c {
            _ if is_upright(c) || c == CROSSED_WALL => '#',
            '_' | '.' if self.has_underscores => ' ',
            _ => c,
        }
    }

    /// Whether this could be our `box` style for whole cells: a frame with no lines inside it.
    pub fn is_bare_frame(&self) -> bool {
        let mut inner = self.rows.iter().take(self.rows.len() - 1).skip(1);
        let has_frame = self.is_light_box && self.span % BOX_CELL == 1 && self.rows.len() > 2;
        has_frame && inner.all(|row| row.matches(|c| BOX_WALLS.contains(c)).eq(["│"; 2]))
    }

    /// Whether a bare frame has no solid cell, and has the size of some number of rooms.
    pub fn may_hold_rooms(&self) -> bool {
        let has_blocks = self.rows.iter().any(|row| row.contains(['█', '▒']));
        !has_blocks && self.span % BOX_PITCH == 0 && self.rows.len() % 2 == 1
    }

    /// The whole cells inside a bare frame.
    pub fn cells(&self) -> Result<Symbols<'a>> {
        let mut symbols = Symbols::new(Layout::Only(Format::Tiles));
        for index in 1..self.rows.len() - 1 {
            let mut cells = Vec::new();
            for cell in self.line(index)[1..self.span].chunks(BOX_CELL) {
                // Markers in solid cells get the symbols that the `plain` style has for them.
                cells.push(match *cell {
                    ['▒' | '█', 'S', _] => '$',
                    ['▒' | '█', 'E', _] => '%',
                    _ if cell.iter().all(|c| ['█', '▒', CROSSED_WALL].contains(c)) => '#',
                    _ => only_symbol(self.rows[index], cell)?,
                });
            }
            symbols.push_row(cells, self.rows[index])?;
        }
        Ok(symbols)
    }

    /// The ASCII characters that it is drawn with.
    pub fn strokes(&self) -> String {
        let mut strokes = String::from("+-|_");
        strokes.retain(|c| self.rows.iter().any(|row| row.contains(c)));
        strokes
    }
}

/// Whether a character, in the line with this index, belongs where walls meet or between two rooms.
fn is_post(c: char, index: usize) -> bool {
    is_corner(c) || is_upright(c) || (c == 'o' && index % 2 == 0)
}

/// What stands in one room of a row: one symbol, perhaps repeated, or else a space.
#[inline]
fn only_symbol(row: &str, room: &[char]) -> Result<char> {
    let mut written = room.iter().copied().filter(|&c| c != ' ' && c != '_');
    let first = written.next().unwrap_or(' ');
    if let Some(other) = written.find(|&c| c != first) {
        let place = &row[row.find(other).unwrap_or(0)..];
        return fail(place, "a room may hold only one symbol");
    }
    Ok(first)
}
