//! Maze files: what one holds, and how it is read, converted and written.

mod convert;
pub(crate) mod lattice;
mod read;
mod write;

pub use read::{MAX_INPUT_BYTES, Reader};

use std::path::Path;
use std::str::FromStr;

use crate::direction::Position;
use crate::error::MazeError;
use crate::maze::Maze;
use crate::named::named_enum;
use crate::obstacles::open_exit;

named_enum! {
    /// A way to write a maze as text.
    pub enum Format ("format") {
        /// The assignment's: `#` for thin walls, on a lattice of 2R+1 lines of 2C+1 characters.
        Rooms = "rooms",
        /// Whole cells, one character each: `#` is solid and `.` is floor.
        Tiles = "tiles",
        /// Whole cells, as rows of 0 and 1.
        Grid = "grid",
        /// Thin walls, drawn with `+---+` and `|`.
        Lines = "lines",
    }
}

impl Format {
    pub(crate) fn has_whole_cells(self) -> bool {
        matches!(self, Format::Tiles | Format::Grid)
    }
}

/// A maze with all else that its file says. `Display` writes the maze and its markers.
///
/// ```
/// use powermaze::{Format, MazeFile};
///
/// let file: MazeFile = "{\"B.#\", \"#.E\"}\n2".parse()?;
/// assert_eq!(file.format(), Format::Tiles);
/// assert_eq!((file.start(), file.end()), (Some((0, 0)), Some((1, 2))));
/// assert_eq!((file.budget(), file.maze().wall_cost()), (Some(2), 3));
/// assert_eq!(file.to_string(), "B.#\n#.E\n");
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeFile {
    maze: Maze,
    format: Format,
    start: Option<Position>,
    end: Option<Position>,
    budget: Option<usize>,
    notes: Vec<String>,
}

impl MazeFile {
    /// Reads a file in any format. [`Reader`] has options.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the file cannot be read, and [`MazeError::Parse`] if it is no maze.
    pub fn read(path: impl AsRef<Path>) -> Result<MazeFile, MazeError> {
        Reader::new().read_file(path)
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the rest.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The format that it was read in, and is written in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The start, if the file marks one.
    pub fn start(&self) -> Option<Position> {
        self.start
    }

    /// The end, if the file marks one.
    pub fn end(&self) -> Option<Position> {
        self.end
    }

    /// The budget, if the file gives one.
    pub fn budget(&self) -> Option<usize> {
        self.budget
    }

    /// Whatever was assumed, skipped, repaired or lost on the way here, a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The same maze with these ends marked, or [`MazeError::OutOfBounds`].
    pub fn with_ends(self, start: Position, end: Position) -> Result<MazeFile, MazeError> {
        self.maze.index(start)?;
        self.maze.index(end)?;
        Ok(MazeFile { start: Some(start), end: Some(end), ..self })
    }

    /// Where a search starts: at `from`, else at the file's marker, else at the top left.
    ///
    /// # Errors
    /// If that is outside the maze, or is the unmarked, solid corner of a `tiles` maze.
    pub fn choose_start(&self, from: Option<Position>) -> Result<Position, MazeError> {
        self.choose(from.or(self.start), (0, 0), "start")
    }

    /// Where a search starts, as [`choose_start`](Self::choose_start) has it, and where it ends:
    /// at `to`, else at the file's marker, else at the bottom right.
    ///
    /// With no `to`, a `grid` is the obstacle problem, whose exit is free. If that cell is solid,
    /// this opens it and adds a note.
    pub fn choose_ends(
        &mut self,
        from: Option<Position>,
        to: Option<Position>,
    ) -> Result<(Position, Position), MazeError> {
        let start = self.choose_start(from)?;
        let given = to.or(self.end);
        let end = self.choose(given, self.maze.bottom_right(), "end")?;
        if self.format == Format::Grid && given.is_none() && open_exit(&mut self.maze) {
            self.notes.push(format!(
                "the exit is solid, but free to enter, as in the obstacle problem; \
                 give --to {},{} to pay for it",
                end.0, end.1
            ));
        }
        Ok((start, end))
    }

    /// For a maze that was made in this format: it has this budget, and nothing to note.
    pub(crate) fn into_generated(self, budget: Option<usize>) -> MazeFile {
        MazeFile { budget, notes: Vec::new(), ..self }
    }

    fn choose(
        &self,
        given: Option<Position>,
        corner: Position,
        what: &str,
    ) -> Result<Position, MazeError> {
        let (row, col) = given.unwrap_or(corner);
        let solid = self.maze.room(row, col)?.is_solid();
        if solid && given.is_none() && self.format == Format::Tiles {
            return Err(MazeError::Invalid(format!(
                "the maze marks no {what}, and its corner at row {row}, column {col} is solid; \
                 mark the ends `S` and `E`, or give them with --from and --to"
            )));
        }
        Ok((row, col))
    }

    fn new(maze: Maze, format: Format) -> MazeFile {
        MazeFile { maze, format, start: None, end: None, budget: None, notes: Vec::new() }
    }
}

/// A file with no markers: `rooms` for thin walls, and `tiles` for whole cells.
impl From<Maze> for MazeFile {
    fn from(maze: Maze) -> MazeFile {
        let format = if maze.has_whole_cells() { Format::Tiles } else { Format::Rooms };
        MazeFile::new(maze, format)
    }
}

impl FromStr for MazeFile {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<MazeFile, MazeError> {
        Reader::new().parse(text)
    }
}

impl Maze {
    /// Reads a file in any format, and keeps only the maze. [`MazeFile::read`] keeps the rest.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the file cannot be read, and [`MazeError::Parse`] if it is no maze.
    pub fn read_maze(path: impl AsRef<Path>) -> Result<Maze, MazeError> {
        MazeFile::read(path).map(MazeFile::into_maze)
    }
}

/// Reads a maze in any format.
impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Maze, MazeError> {
        text.parse().map(MazeFile::into_maze)
    }
}
