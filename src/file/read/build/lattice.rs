//! Thin walls: whether the symbols lie on a lattice, and the walls that it has.
//!
//! A *lattice* has an odd number of lines, all of one odd width, with a wall wherever walls meet.

use crate::file::read::diagnostic::{Diagnostic, Result, fail};
use crate::file::read::roles::Legend;
use crate::file::read::settings::Role;
use crate::file::read::symbols::{SPACE, Symbols};
use crate::grid::lattice::Slot;
use crate::grid::{Position, Sides, Walls};

const BETWEEN_ROOMS: &str = "this marker is between rooms, and not in one";

/// Whether the places where walls meet must have a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Posts {
    Needed,
    Optional,
}

pub(super) struct Lattice<'a> {
    symbols: &'a Symbols<'a>,
    roles: &'a [Role],
    lines: usize,
    width: usize,
}

impl<'a> Lattice<'a> {
    pub fn new(symbols: &'a Symbols<'a>, legend: &'a Legend) -> Lattice<'a> {
        let lines = symbols.row_count();
        // The top and the bottom are whole walls. If one has an even width, that is the damaged one.
        let [top, bottom] = [0, lines - 1].map(|line| symbols.row(line).len());
        let is_top_damaged = top % 2 == 0 && bottom % 2 == 1;
        Lattice {
            symbols,
            roles: &legend.roles,
            lines,
            width: if is_top_damaged { bottom } else { top },
        }
    }

    /// What stands at a line and column. A short line has floor after its end.
    #[inline]
    fn role(&self, line: &[u8], column: usize) -> Role {
        self.roles[usize::from(line.get(column).copied().unwrap_or(SPACE))]
    }

    /// Fails at the first line that breaks the lattice.
    pub fn check(&self, posts: Posts) -> Result<()> {
        let Lattice { symbols, width, .. } = *self;
        if width % 2 == 0 || width < 3 {
            let problem = "a lattice of rooms has an odd number of characters in a line";
            return fail(symbols.place(0, width), problem);
        }

        for line in 0..self.lines {
            if !self.has_width(line) {
                let found = symbols.row(line).len();
                let problem = format!("this line has {found} characters, but rooms need {width}");
                return fail(symbols.place(line, found.min(width)), problem);
            }
            if posts == Posts::Needed && line % 2 == 0 {
                if let Some(column) = self.missing_post(line) {
                    let problem = "a lattice of rooms has a wall here, where walls meet";
                    return fail(symbols.place(line, column), problem);
                }
            }
        }

        if self.lines % 2 == 0 || self.lines < 3 {
            let problem = "a lattice of rooms has an odd number of lines, so one is missing";
            return fail(symbols.place(self.lines - 1, 0), problem);
        }
        Ok(())
    }

    /// A gap in the east wall leaves a line short, but then its last wall is where one can be.
    fn has_width(&self, index: usize) -> bool {
        let line = self.symbols.row(index);
        let last = line.len().saturating_sub(1);
        let is_cut = last % 2 == 1 && self.role(line, last) == Role::Wall;
        line.len() == self.width || (line.len() < self.width && !is_cut)
    }

    /// The first column of a line of posts that lacks one.
    fn missing_post(&self, index: usize) -> Option<usize> {
        let line = self.symbols.row(index);
        let mut posts = (0..self.width).step_by(2);
        posts.find(|&column| self.role(line, column) != Role::Wall)
    }

    /// Whether one spoilt, missing or extra line is all that keeps this from being a lattice.
    pub fn is_one_line_off(&self) -> bool {
        // Lines are counted from the top down to the fault, and from the bottom up to it.
        let from_top = self.fitting(0..self.lines);
        let from_bottom = self.fitting((0..self.lines).rev());

        // Of a few rows of tiles, all but one often fit by chance. So only a wrong width counts there.
        let is_telling = self.lines > 4 || from_top == self.lines || !self.has_width(from_top);
        self.width % 2 == 1 && from_top + from_bottom + 1 >= self.lines && is_telling
    }

    /// How many of these lines would do as the first ones of a lattice.
    fn fitting(&self, lines: impl Iterator<Item = usize>) -> usize {
        let fitting = lines.enumerate().take_while(|&(count, line)| {
            self.has_width(line) && (count % 2 == 1 || self.missing_post(line).is_none())
        });
        fitting.count()
    }

    /// Whether a marker is outside the rooms, and was not pushed there by a lost line or character.
    pub fn is_in_a_wall(&self, (line, column): Position) -> bool {
        (line % 2 == 0 || column % 2 == 0) && self.lines % 2 == 1 && self.has_width(line)
    }

    pub fn has_room(&self, (row, col): Position) -> bool {
        row < self.lines / 2 && col < self.width / 2
    }

    /// The line and the column of each room that has a symbol with this role.
    pub fn rooms_with(&self, role: Role) -> Vec<Position> {
        let mut places = Vec::new();
        for (index, line) in self.symbols.rows().enumerate().skip(1).step_by(2) {
            let columns = (1..self.width).step_by(2);
            let found = columns.filter(|&column| self.role(line, column) == role);
            places.extend(found.map(|column| (index, column)));
        }
        places
    }

    /// The room that a marker is in, or is beside in the outer wall.
    pub fn room_of(&self, (line, column): Position) -> Result<Position> {
        let is_outer = [0, self.lines - 1].contains(&line) || [0, self.width - 1].contains(&column);
        match Slot::at(line, column) {
            Slot::Room(room) => Ok(room),
            Slot::Side(room, _) if is_outer => Ok(room),
            _ => fail(self.symbols.place(line, column), BETWEEN_ROOMS),
        }
    }

    /// The room beside each gap in the outer wall, in reading order.
    pub fn gaps(&self) -> Vec<Position> {
        let mut gaps = Vec::new();
        for (index, line) in self.symbols.rows().enumerate() {
            let columns: Vec<usize> = match index {
                _ if index == 0 || index == self.lines - 1 => (1..self.width).step_by(2).collect(),
                _ if index % 2 == 1 => vec![0, self.width - 1],
                _ => continue,
            };
            for column in columns {
                if self.role(line, column) == Role::Floor {
                    gaps.extend(self.room_of((index, column)).ok());
                }
            }
        }
        gaps
    }

    /// The walls of the rooms, with those at these places left out of the maze's shape.
    pub fn walls(&self, left_out: &[Position]) -> Result<Walls> {
        let columns = self.width / 2;
        let mut walls = Walls::uniform(self.lines / 2, columns, Sides::WALLED)?;
        let mut north = vec![false; columns];
        let mut east = vec![false; columns];
        for row in 0..self.lines / 2 {
            let above = self.symbols.row(2 * row);
            let line = self.symbols.row(2 * row + 1);
            for col in 0..columns {
                north[col] = self.role(above, 2 * col + 1) != Role::Wall;
                east[col] = self.role(line, 2 * col + 2) != Role::Wall;
            }
            walls.open_row(row, &north, &east[..columns - 1]);
        }

        if !left_out.is_empty() {
            let mut outside = vec![false; walls.rooms()];
            for (line, column) in left_out {
                outside[walls.index((line / 2, column / 2))] = true;
            }
            walls.cut_out(outside);
        }
        if walls.rooms_inside() == 0 {
            return Err(Diagnostic::general("the maze's shape has no rooms"));
        }
        Ok(walls)
    }
}
