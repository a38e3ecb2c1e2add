//! Stage 5 for thin walls: whether the symbols lie on a lattice, and the walls that it has.
//!
//! A *lattice* has an odd number of lines, all of one odd width, with a wall wherever walls meet.

use super::diagnostic::{Diagnostic, Result};
use super::legend::Legend;
use super::settings::Role;
use super::symbols::{SPACE, Symbols};
use crate::grid::lattice::{self, Slot};
use crate::grid::{Direction, Position, Sides, Walls};

pub(super) struct Lattice<'a, 'b> {
    symbols: &'b Symbols<'a>,
    legend: &'b Legend,
    width: usize,
}

impl<'a, 'b> Lattice<'a, 'b> {
    pub fn new(symbols: &'b Symbols<'a>, legend: &'b Legend) -> Lattice<'a, 'b> {
        Lattice {
            symbols,
            legend,
            width: symbols.row(0).len(),
        }
    }

    /// What stands at a line and column. A short line has floor after its end.
    #[inline]
    fn role(&self, line: &[u8], column: usize) -> Role {
        self.legend.roles[usize::from(line.get(column).copied().unwrap_or(SPACE))]
    }

    /// Fails at the first line that breaks the lattice. Posts, where walls meet, may be excused.
    pub fn check(&self, needs_posts: bool) -> Result<'a, ()> {
        let lines = self.symbols.row_count();
        match (0..lines).find_map(|line| self.fault(line, needs_posts && line % 2 == 0)) {
            Some(error) => Err(error),
            None if lines % 2 == 1 && lines > 1 => Ok(()),
            None => Err(Diagnostic::at(
                self.symbols.place(lines - 1, 0),
                "a lattice of rooms has an odd number of lines, so one is missing",
            )),
        }
    }

    /// Whether one spoilt, missing or extra line is all that keeps this from being a lattice.
    pub fn is_one_line_off(&self) -> bool {
        let lines = self.symbols.row_count();
        let fits_from = |first: usize, parity| {
            (first..lines).all(|line| self.fault(line, line % 2 == parity).is_none())
        };
        let broken = (0..lines)
            .find(|&line| self.fault(line, line % 2 == 0).is_some())
            .unwrap_or(lines);
        let parity_of_last = (lines - 1) % 2;
        self.width % 2 == 1
            && (broken == lines || (lines > 4 && fits_from(broken + 1, parity_of_last)))
    }

    fn fault(&self, index: usize, has_posts: bool) -> Option<Diagnostic<'a>> {
        let (line, width) = (self.symbols.row(index), self.width);
        // A gap in the east wall leaves a line short, but then its last wall is where one can be.
        let is_cut_short = line.len() < width
            && line.len() % 2 == 0
            && line
                .last()
                .is_some_and(|_| self.role(line, line.len() - 1) == Role::Wall);
        let (column, problem) = if width % 2 == 0 || width < 3 {
            (
                width,
                "a lattice of rooms has an odd number of characters in a line".into(),
            )
        } else if line.len() > width || is_cut_short {
            (
                line.len().min(width),
                format!(
                    "this line has {} characters, but the lattice of rooms needs {width}",
                    line.len()
                ),
            )
        } else {
            let mut posts = (0..width).step_by(2).filter(|_| has_posts);
            (
                posts.find(|&column| self.role(line, column) != Role::Wall)?,
                "a lattice of rooms has a wall here, where walls meet".into(),
            )
        };
        Some(Diagnostic::at(self.symbols.place(index, column), problem))
    }

    /// Whether some room is filled with wall.
    pub fn has_solid_room(&self) -> bool {
        let mut lines = self.symbols.rows().skip(1).step_by(2);
        lines.any(|line| {
            (1..self.width)
                .step_by(2)
                .any(|column| self.role(line, column) == Role::Wall)
        })
    }

    /// The room that a marker is in, or is beside in the outer wall.
    pub fn room_of(&self, (line, column): Position) -> Result<'a, Position> {
        let is_outer = line == 0
            || column == 0
            || line + 1 == self.symbols.row_count()
            || column + 1 == self.width;
        match Slot::at(line, column) {
            Slot::Room(room) => Ok(room),
            Slot::Side(room, _) if is_outer => Ok(room),
            _ => Err(Diagnostic::at(
                self.symbols.place(line, column),
                "this marker is between rooms, and not in one",
            )),
        }
    }

    /// The room beside each gap in the outer wall, in reading order.
    pub fn gaps(&self) -> Vec<Position> {
        let last = self.symbols.row_count() - 1;
        let mut gaps = Vec::new();
        for (index, line) in self.symbols.rows().enumerate() {
            let columns: Vec<usize> = match index {
                _ if index == 0 || index == last => (1..self.width).step_by(2).collect(),
                _ if index % 2 == 1 => vec![0, self.width - 1],
                _ => continue,
            };
            let open = columns
                .into_iter()
                .filter(|&column| self.role(line, column) == Role::Floor);
            gaps.extend(open.filter_map(|column| self.room_of((index, column)).ok()));
        }
        gaps
    }

    pub fn walls(&self) -> Result<'a, Walls> {
        let (rows, columns) = (self.symbols.row_count() / 2, self.width / 2);
        let mut walls = Walls::uniform(rows, columns, Sides::WALLED)?;
        let (mut north, mut east) = (vec![false; columns], vec![false; columns]);
        let has_shape = self.legend.roles.contains(&Role::Outside);
        let mut outside = Vec::new();
        for row in 0..rows {
            let (above, line) = (self.symbols.row(2 * row), self.symbols.row(2 * row + 1));
            for col in 0..columns {
                let room = lattice::place((row, col));
                north[col] = self.role(above, room.1) != Role::Wall;
                east[col] = self.role(line, Direction::East.step(room).1) != Role::Wall;
            }
            walls.open_row(row, &north, &east[..columns - 1]);
            if has_shape {
                outside
                    .extend((0..columns).map(|col| self.role(line, 2 * col + 1) == Role::Outside));
            }
        }
        if has_shape {
            walls.cut_out(outside);
        }
        Ok(walls)
    }
}
