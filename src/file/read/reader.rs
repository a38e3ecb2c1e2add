//! The public ways to read a maze.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::diagnostic::Diagnostic;
use super::settings::{Role, Settings};
use super::steps;
use crate::error::MazeError;
use crate::file::{format::Format, maze_file::MazeFile};
use crate::maze::Maze;
use crate::text::{decode_text, plain_text};

/// The most bytes that a maze file may have: 512 MiB.
pub const MAX_INPUT_BYTES: usize = 512 << 20;

/// Reads mazes, with settings for what is otherwise worked out from the text.
///
/// The *legend* says which symbols are the [`wall`](Self::wall), the [`floor`](Self::floor), the
/// [`start`](Self::start) and the [`end`](Self::end). Name only what the reader cannot work out.
/// What it assumes is in [`MazeFile::notes`], and its errors offer settings that read the text.
///
/// ```
/// use powermaze::Reader;
///
/// let file = Reader::new().wall('0').parse("1 1\n0 1")?;
/// assert!(file.maze().room(1, 0)?.is_solid());
///
/// let file = Reader::new().start('9').end("-1").parse("[[0, -1], [1, 9]]")?;
/// assert_eq!((file.start(), file.end()), (Some((1, 1)), Some((0, 1))));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    settings: Settings,
}

impl Reader {
    /// A reader that works everything out.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads this format, whatever the text looks like.
    pub fn format(mut self, format: Format) -> Reader {
        self.settings.format = Some(format);
        self
    }

    /// Takes these symbols for walls, in place of `#` or a grid's `1`. In a picture each character
    /// is one, as in `"+-|"`. In a grid, commas separate the values, as in `"-1,255"`.
    pub fn wall(mut self, wall: impl Into<String>) -> Reader {
        self.settings = self.settings.with_symbols(Role::Wall, wall);
        self
    }

    /// Takes these symbols for floor, in place of `.` or a grid's `0`. They are written as for
    /// [`wall`](Self::wall). A space is always floor.
    pub fn floor(mut self, floor: impl Into<String>) -> Reader {
        self.settings = self.settings.with_symbols(Role::Floor, floor);
        self
    }

    /// Takes this character or grid value for the start. The maze must have it once.
    pub fn start(mut self, start: impl Into<String>) -> Reader {
        self.settings = self.settings.with_symbols(Role::Start, start);
        self
    }

    /// Takes this character or grid value for an end. The maze must have it at least once.
    pub fn end(mut self, end: impl Into<String>) -> Reader {
        self.settings = self.settings.with_symbols(Role::End, end);
        self
    }

    /// Gives the maze this wall cost, whatever its markers say.
    pub fn wall_cost(mut self, cost: usize) -> Reader {
        self.settings.wall_cost = Some(cost);
        self
    }

    /// Says that the caller chooses the start, so a line that gives it unclearly is no error.
    pub fn own_start(mut self) -> Reader {
        self.settings.has_start = true;
        self
    }

    /// Says the same of the end.
    pub fn own_end(mut self) -> Reader {
        self.settings.has_end = true;
        self
    }

    /// Says that the caller has this budget, so a maze that needs it is not taken for a misreading.
    pub fn own_budget(mut self, budget: usize) -> Reader {
        self.settings.budget = Some(budget);
        self
    }

    /// Reads a file, in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the file cannot be read, and else as for [`parse`](Self::parse).
    /// Errors name the file.
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<MazeFile, MazeError> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| MazeError::io(path, &error))?;
        let size = file.metadata().map_or(0, |data| data.len());
        if size > MAX_INPUT_BYTES as u64 {
            return Err(too_much_input(Some(path)));
        }
        self.read(file, path)
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// As for [`read_file`](Self::read_file). Errors call the stream by `name`.
    pub fn read(&self, stream: impl Read, name: impl AsRef<Path>) -> Result<MazeFile, MazeError> {
        let name = name.as_ref();
        let mut bytes = Vec::new();
        let mut stream = stream.take(MAX_INPUT_BYTES as u64 + 1);
        let read = stream.read_to_end(&mut bytes);
        if read.map_err(|error| MazeError::io(name, &error))? > MAX_INPUT_BYTES {
            return Err(too_much_input(Some(name)));
        }
        self.parse_named(&decode_text(&bytes), Some(name))
    }

    /// Reads a maze from text.
    ///
    /// # Errors
    /// [`MazeError::Parse`] if the text is no maze, could be read in more than one way, or is
    /// longer than [`MAX_INPUT_BYTES`]. [`MazeError::Invalid`] for settings that cannot be used.
    pub fn parse(&self, text: &str) -> Result<MazeFile, MazeError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(too_much_input(None));
        }
        self.parse_named(text, None)
    }

    fn parse_named(&self, text: &str, name: Option<&Path>) -> Result<MazeFile, MazeError> {
        self.settings.check()?;
        let text = plain_text(text);
        steps::read(&text, &self.settings).map_err(|error| error.into_error(&text, name))
    }
}

fn too_much_input(file: Option<&Path>) -> MazeError {
    let problem = "the input is larger than 512 MiB, the most that a maze file may have";
    Diagnostic::general(problem).into_error("", file)
}

impl MazeFile {
    /// Reads a file in any format. [`Reader`] has options.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the file cannot be read, and [`MazeError::Parse`] if it is no maze.
    pub fn read(path: impl AsRef<Path>) -> Result<MazeFile, MazeError> {
        Reader::new().read_file(path)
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
