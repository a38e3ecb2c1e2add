//! Writing each format.

use std::fmt;

use super::format::Format;
use super::maze_file::MazeFile;
use crate::contest::bomb_man;
use crate::grid::Walls;
use crate::grid::lattice::{self, OUTSIDE, Slot};
use crate::grid::{Direction, Position};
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
        let format = Format::usual_for(self);
        Rows {
            format,
            walls: self.grid(),
            start: None,
            ends: &[],
            start_letter: 'S',
            gaps: Vec::new(),
        }
        .fmt(f)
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
        let gap = |(room, side): (Position, Direction)| side.step(lattice::place(room));
        let mut gaps: Vec<_> = self.doors().into_iter().map(gap).collect();
        gaps.sort_unstable();
        let start_letter = if self.cost_in_rows() == 1 { 'S' } else { 'B' };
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
        let start = self.start.filter(|&start| !self.can_mark(start));
        let mut labels = Vec::from_iter(start.map(Label::Start));
        for &end in &self.ends {
            if !self.can_mark(end) || self.start == Some(end) {
                labels.push(Label::End(end));
            }
        }
        if self.maze.wall_cost() != self.cost_in_rows() {
            labels.push(Label::WallCost(self.maze.wall_cost()));
        }
        labels.extend(self.budget.map(Label::Budget));
        labels
    }

    fn can_mark(&self, room: Position) -> bool {
        let walls = self.maze.grid();
        self.format != Format::Grid && !walls.is_solid(walls.index(room))
    }

    /// The wall cost that the rows alone give: BombMan's in `tiles` with `B` and `E`, and else 1.
    pub(crate) fn cost_in_rows(&self) -> usize {
        let has_end = self
            .ends
            .iter()
            .any(|&end| self.start != Some(end) && self.can_mark(end));
        let has_both = has_end && self.start.is_some_and(|start| self.can_mark(start));
        let is_bomb_man =
            self.format == Format::Tiles && self.maze.wall_cost() == bomb_man::WALL_COST;
        if is_bomb_man && has_both {
            bomb_man::WALL_COST
        } else {
            1
        }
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

    pub fn value(self) -> String {
        match self {
            Label::Start((row, col)) | Label::End((row, col)) => format!("[{row}, {col}]"),
            Label::WallCost(number) | Label::Budget(number) => number.to_string(),
        }
    }
}

pub(crate) struct Rows<'a> {
    format: Format,
    walls: &'a Walls,
    start: Option<Position>,
    ends: &'a [Position],
    start_letter: char,
    /// The line and column of each door in the lattice, in reading order.
    gaps: Vec<Position>,
}

impl fmt::Display for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = self.format;
        let doubled =
            format == Format::Rooms && lattice::lacks_floor_with(self.walls, self.start, self.ends);
        let mut text = String::new();
        for line in 0..lattice::size(self.walls).0 {
            text.clear();
            match format {
                Format::Rooms => self.rooms_line(line, doubled, &mut text),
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
    /// Large mazes are written in `rooms`, so this fills in the walls with no test that a processor
    /// could mispredict, and adds the few doors and markers afterwards.
    fn rooms_line(&self, line: usize, doubled: bool, text: &mut String) {
        let (walls, row) = (self.walls, line.saturating_sub(1) / 2);
        let wall = |room, side| {
            if walls.sides(room).has_wall(side) {
                b'#'
            } else {
                b' '
            }
        };
        let mut bytes = vec![b'#'; 2 * walls.columns() + 1];
        for (room, pair) in (walls.index((row, 0))..).zip(bytes[1..].chunks_exact_mut(2)) {
            if line % 2 == 1 {
                pair[0] = if walls.is_outside(room) {
                    OUTSIDE as u8
                } else {
                    b' '
                };
                pair[1] = wall(room, Direction::East);
            } else if line > 0 {
                pair[0] = wall(room, Direction::South);
            }
        }
        for column in in_row(&self.gaps, line) {
            bytes[column] = b' ';
        }
        if line % 2 == 1 {
            for col in in_row(self.ends, row) {
                bytes[2 * col + 1] = b'E';
            }
            for col in in_row(self.start.as_slice(), row) {
                bytes[2 * col + 1] = b'S';
            }
        }
        if doubled {
            text.extend(bytes.into_iter().map(char::from).flat_map(lattice::doubled));
        } else {
            text.push_str(std::str::from_utf8(&bytes).expect("the line is ASCII"));
        }
    }

    fn lines_line(&self, line: usize, text: &mut String) {
        for column in 0..lattice::size(self.walls).1 {
            let slot = Slot::at(line, column);
            let wall =
                slot.is_wall(self.walls) && self.gaps.binary_search(&(line, column)).is_err();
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

    fn grid_line(&self, row: usize, text: &mut String) {
        text.push_str(if row == 0 { "[[" } else { " [" });
        for &solid in self.cells(row) {
            text.push_str(if solid { "1," } else { "0," });
        }
        text.pop();
        text.push_str(if row + 1 == self.walls.rows() {
            "]]"
        } else {
            "],"
        });
    }

    fn marker(&self, room: Position) -> Option<char> {
        lattice::marker(room, self.start, self.ends)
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

/// The columns of those places that lie in a row. The places must be in reading order.
fn in_row(places: &[Position], row: usize) -> impl Iterator<Item = usize> {
    let later = &places[places.partition_point(|place| place.0 < row)..];
    later
        .iter()
        .take_while(move |place| place.0 == row)
        .map(|place| place.1)
}
