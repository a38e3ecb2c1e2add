//! Writing each format.
//!
//! A file's text has two parts. First come the [`Rows`], which draw the maze. Below them is a
//! [`Label`], such as `k = 2`, for each fact that the rows cannot show.

use std::fmt;

use super::format::Format;
use super::maze_file::MazeFile;
use crate::contest::bomb_man;
use crate::grid::lattice::{self, OUTSIDE, Slot};
use crate::grid::{Direction, Position, Walls};
use crate::maze::{Maze, drawing};

/// Writes a file that reads back as the same walls: `rooms`, or `tiles` for whole cells. It holds
/// no flags and no wall cost; [`Maze::picture`] draws the path.
///
/// The alternate form, `{maze:#}`, also has `*` in each flagged room, and `X` in a flagged solid cell.
///
/// ```
/// let mut maze = powermaze::Maze::open(1, 2)?;
/// maze.set_on_path(0, 1, true)?;
/// assert_eq!(format!("{maze}"), "#####\n#   #\n#####\n");
/// assert_eq!(format!("{maze:#}"), "#####\n#  *#\n#####\n");
/// # Ok::<(), powermaze::MazeError>(())
/// ```
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return drawing::lines(self).try_for_each(|line| writeln!(f, "{line}"));
        }

        let rows = Rows {
            format: Format::usual_for(self),
            walls: self.grid(),
            start: None,
            ends: &[],
            start_letter: 'S',
            gaps: Vec::new(),
        };
        rows.fmt(f)
    }
}

impl fmt::Display for MazeFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rows())?;
        for label in self.labels() {
            writeln!(f, "{} = {}", label.name(), label.value())?;
        }
        Ok(())
    }
}

impl MazeFile {
    /// The rows of the maze, with its markers and doors.
    pub(crate) fn rows(&self) -> Rows<'_> {
        let mut gaps = Vec::new();
        for (room, side) in self.doors() {
            gaps.push(side.step(lattice::place(room)));
        }
        gaps.sort_unstable();

        let start_letter = if self.is_bomb_man() { 'B' } else { 'S' };
        Rows {
            format: self.format,
            walls: self.maze.grid(),
            start: self.start,
            ends: &self.ends,
            start_letter,
            gaps,
        }
    }

    /// What the rows cannot show.
    pub(crate) fn labels(&self) -> Vec<Label> {
        if self.has_only_rows {
            return self.budget.map(Label::Budget).into_iter().collect();
        }

        let mut labels = Vec::new();
        if let Some(start) = self.start {
            if !self.can_mark(start) {
                labels.push(Label::Start(start));
            }
        }
        for &end in &self.ends {
            if !self.can_mark_end(end) {
                labels.push(Label::End(end));
            }
        }

        // The reader takes these for mistakes, unless a wall cost shows that we wrote the file.
        let looks_wrong = self.has_solid_end() || self.may_have_one_for_floor();
        if looks_wrong || self.maze.wall_cost() != self.cost_in_rows() {
            labels.push(Label::WallCost(self.maze.wall_cost()));
        }
        labels.extend(self.budget.map(Label::Budget));
        labels
    }

    /// Whether the start or an end is a solid cell, where the rows can show no letter.
    pub(crate) fn has_solid_end(&self) -> bool {
        let walls = self.maze.grid();
        self.markers().any(|room| walls.is_solid(walls.index(room)))
    }

    /// Whether the rows can show a letter in this room. A `grid` has no letters, and a solid cell is `#`.
    fn can_mark(&self, room: Position) -> bool {
        let walls = self.maze.grid();
        self.format != Format::Grid && !walls.is_solid(walls.index(room))
    }

    /// The same for an end. A room holds one letter, and the start's comes first.
    fn can_mark_end(&self, end: Position) -> bool {
        self.can_mark(end) && self.start != Some(end)
    }

    /// The wall cost that a reader would take from the rows alone.
    pub(crate) fn cost_in_rows(&self) -> usize {
        if self.is_bomb_man() {
            bomb_man::WALL_COST
        } else {
            1
        }
    }

    /// Whether this is written as in the BombMan problem: `tiles` with both a `B` and an `E`. Those
    /// letters tell a reader the wall cost, so it needs no label.
    fn is_bomb_man(&self) -> bool {
        self.format == Format::Tiles
            && self.maze.wall_cost() == bomb_man::WALL_COST
            && self.start.is_some_and(|start| self.can_mark(start))
            && self.ends.iter().any(|&end| self.can_mark_end(end))
    }
}

/// A line below the rows.
#[derive(Clone, Copy)]
pub(crate) enum Label {
    Start(Position),
    End(Position),
    WallCost(usize),
    Budget(usize),
}

impl Label {
    /// The name that the reader knows it by.
    pub fn name(self) -> &'static str {
        match self {
            Label::Start(_) => "start",
            Label::End(_) => "end",
            Label::WallCost(_) => "wall_cost",
            Label::Budget(_) => "k",
        }
    }

    /// What follows the `=`.
    pub fn value(self) -> String {
        match self {
            Label::Start((row, col)) | Label::End((row, col)) => format!("[{row}, {col}]"),
            Label::WallCost(number) | Label::Budget(number) => number.to_string(),
        }
    }
}

/// The part of a file that draws the maze. `Display` writes it.
pub(crate) struct Rows<'a> {
    format: Format,
    walls: &'a Walls,
    start: Option<Position>,
    /// In reading order.
    ends: &'a [Position],
    /// Only `tiles` may have another letter than `S`.
    start_letter: char,
    /// The line and column of each door in the lattice, in reading order.
    gaps: Vec<Position>,
}

impl fmt::Display for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lines, _) = lattice::size(self.walls);
        // With no space in it, a `rooms` text would be read back as `tiles`.
        let needs_double_width = self.format == Format::Rooms
            && lattice::lacks_floor_with(self.walls, self.start, self.ends);

        let mut text = String::new();
        for line in 0..lines {
            text.clear();
            match self.format {
                Format::Rooms if needs_double_width => self.wide_rooms_line(line, &mut text),
                Format::Rooms => self.rooms_line(line, &mut text),
                Format::Lines => self.lines_line(line, &mut text),
                Format::Tiles => self.tiles_line(line, &mut text),
                Format::Grid => self.grid_line(line, &mut text),
            }
            writeln!(f, "{text}")?;
        }
        Ok(())
    }
}

impl Rows<'_> {
    /// Adds one line of `rooms` to the text.
    fn rooms_line(&self, line: usize, text: &mut String) {
        let bytes = self.rooms_bytes(line);
        text.push_str(std::str::from_utf8(&bytes).expect("the line is ASCII"));
    }

    /// The same, with two characters for each slot.
    fn wide_rooms_line(&self, line: usize, text: &mut String) {
        for byte in self.rooms_bytes(line) {
            text.extend(lattice::doubled(char::from(byte)));
        }
    }

    /// One line of `rooms`. Large mazes are written in this format, so for speed the walls are filled
    /// in first, and the few doors and markers are added afterwards.
    fn rooms_bytes(&self, line: usize) -> Vec<u8> {
        let mut bytes = bare_rooms_line(self.walls, line);
        for column in in_row(&self.gaps, line) {
            bytes[column] = b' ';
        }

        // Only the odd lines pass through rooms. The start is last, so that it covers an end.
        if line % 2 == 1 {
            let row = line / 2;
            for col in in_row(self.ends, row) {
                bytes[2 * col + 1] = b'E';
            }
            for col in in_row(self.start.as_slice(), row) {
                bytes[2 * col + 1] = b'S';
            }
        }
        bytes
    }

    /// Adds one line of `lines`, such as `+---+   +` or `| S     |`.
    fn lines_line(&self, line: usize, text: &mut String) {
        let (_, columns) = lattice::size(self.walls);
        for column in 0..columns {
            let slot = Slot::at(line, column);
            let wall = slot.is_wall(self.walls) && !self.is_gap((line, column));
            match slot {
                Slot::Post => text.push('+'),
                Slot::Room(room) => text.extend([' ', self.marker(room).unwrap_or(' '), ' ']),
                Slot::Side(_, Direction::North | Direction::South) => {
                    text.push_str(if wall { "---" } else { "   " });
                }
                Slot::Side(..) => text.push(if wall { '|' } else { ' ' }),
            }
        }
    }

    /// Adds one row of `tiles`, such as `S.#.E`.
    fn tiles_line(&self, row: usize, text: &mut String) {
        for (col, &solid) in self.cells(row).iter().enumerate() {
            text.push(match self.marker((row, col)) {
                _ if solid => '#',
                Some('S') => self.start_letter,
                Some(letter) => letter,
                None => '.',
            });
        }
    }

    /// Adds one row of `grid`, such as `[0,1,0],`. All the rows together are one JSON array.
    fn grid_line(&self, row: usize, text: &mut String) {
        let is_first = row == 0;
        let is_last = row + 1 == self.walls.rows();

        text.push_str(if is_first { "[[" } else { " [" });
        for &solid in self.cells(row) {
            text.push_str(if solid { "1," } else { "0," });
        }
        text.pop(); // The last cell has no comma.
        text.push_str(if is_last { "]]" } else { "]," });
    }

    /// Whether a slot of the lattice is a door.
    fn is_gap(&self, slot: Position) -> bool {
        self.gaps.binary_search(&slot).is_ok()
    }

    fn marker(&self, room: Position) -> Option<char> {
        lattice::marker(room, self.start, self.ends)
    }

    /// Whether each cell of a row is solid. The maze must have whole cells.
    fn cells(&self, row: usize) -> &[bool] {
        let columns = self.walls.columns();
        &self.walls.solid().unwrap_or_default()[row * columns..][..columns]
    }
}

impl Format {
    /// The length of the text of a maze with this many rooms or cells.
    pub(crate) fn bytes(self, rows: usize, columns: usize) -> u64 {
        let rows = rows as u64;
        let columns = columns as u64;

        // Each is the number of lines, times the length of a line with its line break.
        match self {
            Format::Rooms => (2 * rows + 1) * (2 * columns + 2),
            Format::Lines => (2 * rows + 1) * (4 * columns + 2),
            Format::Tiles => rows * (columns + 1),
            Format::Grid => rows * (2 * columns + 4),
        }
    }
}

/// One line of `rooms`, with no doors and no markers.
fn bare_rooms_line(walls: &Walls, line: usize) -> Vec<u8> {
    // The top line, the left edge and every post stay as they are here.
    let mut bytes = vec![b'#'; 2 * walls.columns() + 1];
    if line == 0 {
        return bytes;
    }

    // After the left edge, each room has two bytes. On an odd line they are its floor and its east
    // side. On the line below, they are its south side and a post.
    let first_room = walls.index(((line - 1) / 2, 0));
    for (room, pair) in (first_room..).zip(bytes[1..].chunks_exact_mut(2)) {
        if line % 2 == 1 {
            pair[0] = floor_byte(walls, room);
            pair[1] = side_byte(walls, room, Direction::East);
        } else {
            pair[0] = side_byte(walls, room, Direction::South);
        }
    }
    bytes
}

#[inline]
fn floor_byte(walls: &Walls, room: usize) -> u8 {
    if walls.is_outside(room) {
        OUTSIDE as u8
    } else {
        b' '
    }
}

#[inline]
fn side_byte(walls: &Walls, room: usize, side: Direction) -> u8 {
    if walls.sides(room).has_wall(side) {
        b'#'
    } else {
        b' '
    }
}

/// The columns of those places that lie in a row. The places must be in reading order.
fn in_row(places: &[Position], row: usize) -> impl Iterator<Item = usize> {
    let first = places.partition_point(|&(other_row, _)| other_row < row);
    places[first..]
        .iter()
        .take_while(move |&&(other_row, _)| other_row == row)
        .map(|&(_, col)| col)
}
