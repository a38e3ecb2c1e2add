//! Writing each format.

use std::fmt;

use super::lattice::{self, Slot};
use super::{Format, MazeFile};
use crate::bomb_man;
use crate::direction::{Direction, Position};
use crate::maze::Maze;
use crate::walls::Walls;

/// Writes a file that reads back as the same walls: `rooms`, or `tiles` for whole cells. It holds
/// no flags and no wall cost; [`Maze::picture`] draws the path.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Text { walls: self.walls(), start: None, end: None };
        text.write(if self.has_whole_cells() { Format::Tiles } else { Format::Rooms }, f)
    }
}

impl fmt::Display for MazeFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text { walls: self.maze.walls(), start: self.start, end: self.end }.write(self.format, f)
    }
}

struct Text<'a> {
    walls: &'a Walls,
    start: Option<Position>,
    end: Option<Position>,
}

impl Text<'_> {
    fn write(&self, format: Format, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines =
            if format.has_whole_cells() { self.walls.rows() } else { lattice::size(self.walls).0 };
        let mut text = String::new();
        for line in 0..lines {
            text.clear();
            match format {
                Format::Rooms => self.rooms_line(line, &mut text),
                Format::Lines => self.lines_line(line, &mut text),
                Format::Tiles => self.tiles_line(line, &mut text),
                Format::Grid => self.grid_line(line, &mut text),
            }
            writeln!(f, "{text}")?;
        }
        Ok(())
    }

    fn rooms_line(&self, line: usize, text: &mut String) {
        let characters = self.slots(line).map(|slot| match slot {
            Slot::Room(room) => self.marker(room, 'S').unwrap_or(' '),
            _ if slot.is_wall(self.walls) => '#',
            _ => ' ',
        });
        if lattice::lacks_floor(self.walls, self.start, self.end) {
            text.extend(characters.flat_map(lattice::doubled));
        } else {
            text.extend(characters);
        }
    }

    fn lines_line(&self, line: usize, text: &mut String) {
        for slot in self.slots(line) {
            let wall = slot.is_wall(self.walls);
            match slot {
                Slot::Post => text.push('+'),
                Slot::Room(room) => text.extend([' ', self.marker(room, 'S').unwrap_or(' '), ' ']),
                Slot::Side(_, Direction::North | Direction::South) => {
                    text.push_str(if wall { "---" } else { "   " });
                }
                Slot::Side(..) => text.push(if wall { '|' } else { ' ' }),
            }
        }
    }

    fn tiles_line(&self, row: usize, text: &mut String) {
        let start_letter = if self.says_bomb_man() { 'B' } else { 'S' };
        text.extend(self.cells(row).iter().enumerate().map(|(col, &solid)| {
            if solid { '#' } else { self.marker((row, col), start_letter).unwrap_or('.') }
        }));
    }

    fn grid_line(&self, row: usize, text: &mut String) {
        text.push_str(if row == 0 { "[[" } else { " [" });
        for &solid in self.cells(row) {
            text.push_str(if solid { "1," } else { "0," });
        }
        text.pop();
        text.push_str(if row + 1 == self.walls.rows() { "]]" } else { "]," });
    }

    /// `B` stands for a wall cost of 3, but only together with an `E`.
    fn says_bomb_man(&self) -> bool {
        self.walls.cost() as usize == bomb_man::WALL_COST
            && self.start != self.end
            && self.end.is_some_and(|(row, col)| !self.cells(row)[col])
    }

    fn marker(&self, room: Position, start_letter: char) -> Option<char> {
        if Some(room) == self.start {
            Some(start_letter)
        } else {
            (Some(room) == self.end).then_some('E')
        }
    }

    fn slots(&self, line: usize) -> impl Iterator<Item = Slot> {
        (0..lattice::size(self.walls).1).map(move |column| Slot::at(line, column))
    }

    fn cells(&self, row: usize) -> &[bool] {
        let columns = self.walls.columns();
        &self.walls.solid().unwrap_or_default()[row * columns..][..columns]
    }
}

impl Format {
    /// The length of the text of a maze with this many rooms or cells.
    pub(crate) fn bytes(self, rows: usize, columns: usize) -> u64 {
        let (rows, columns) = (rows as u64, columns as u64);
        match self {
            Format::Rooms => (2 * rows + 1) * (2 * columns + 2),
            Format::Lines => (2 * rows + 1) * (4 * columns + 2),
            Format::Tiles => rows * (columns + 1),
            Format::Grid => rows * (2 * columns + 4),
        }
    }
}
