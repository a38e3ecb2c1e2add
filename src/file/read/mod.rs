//! Reading, in four steps: [`decode`] bytes into text, [`clean`] away what surrounds the maze,
//! [`recognise`] its format, and parse that.
//!
//! Every step works on slices of the one text, so a slice is all that an error needs to say where.

mod alphabet;
mod clean;
mod decode;
mod grid;
mod lines;
mod literal;
mod markers;
mod numbers;
mod recognise;
mod remark;
mod rooms;
mod rows;
mod survey;
mod thin;
mod tiles;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::format::Format;
use super::maze_file::MazeFile;
use crate::error::MazeError;
use crate::maze::Maze;
use crate::setting::Naming;
use crate::text::visible;
pub(crate) use decode::decode_text;
use recognise::Recognised;
use remark::{Notes, Remark};

/// The most bytes that a maze file may have: 512 MiB.
pub const MAX_INPUT_BYTES: usize = 512 << 20;

/// Reads mazes, with say over what is otherwise worked out from the text.
///
/// ```
/// use powermaze::Reader;
///
/// let file = Reader::new().wall('0').parse("1 1\n0 1")?;
/// assert!(file.maze().room(1, 0)?.is_solid());
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    format: Option<Format>,
    wall: Option<char>,
    wall_cost: Option<usize>,
    naming: Naming,
}

impl Reader {
    /// A reader that works everything out.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads this format, whatever the text looks like.
    pub fn format(self, format: Format) -> Reader {
        Reader { format: Some(format), ..self }
    }

    /// Takes this character for a wall. In a `grid` it is `0` or `1`.
    pub fn wall(self, wall: char) -> Reader {
        Reader { wall: Some(wall), ..self }
    }

    /// Gives the maze this wall cost, whatever its markers say.
    pub fn wall_cost(self, cost: usize) -> Reader {
        Reader { wall_cost: Some(cost), ..self }
    }

    /// Makes messages name settings in this way, here and in the files that it reads.
    #[cfg(feature = "cli")]
    pub(crate) fn naming(self, naming: Naming) -> Reader {
        Reader { naming, ..self }
    }

    /// Reads a file. Errors name it.
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<MazeFile, MazeError> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| MazeError::io(path, &error))?;
        if file.metadata().is_ok_and(|data| data.len() > MAX_INPUT_BYTES as u64) {
            return Err(too_much_input().into_error("", Some(path)));
        }
        self.read(file, path)
    }

    /// Reads a stream to its end. Errors call it by `name`.
    pub fn read(&self, stream: impl Read, name: impl AsRef<Path>) -> Result<MazeFile, MazeError> {
        let name = name.as_ref();
        let mut bytes = Vec::new();
        let mut stream = stream.take(MAX_INPUT_BYTES as u64);
        let mut read_all = || {
            stream.read_to_end(&mut bytes)?;
            // One byte more is looked at apart, so that the buffer does not double for it.
            stream.set_limit(1);
            stream.read_to_end(&mut Vec::new())
        };
        match read_all().map_err(|error| MazeError::io(name, &error))? {
            0 => self.parse_named(&decode_text(&bytes), Some(name)).map_err(|error| {
                decode::foreign_kind(&bytes).map_or(error, |kind| {
                    let problem = format!("this is {kind}, but a maze is read from plain text");
                    Remark::general(problem).into_error("", Some(name))
                })
            }),
            _ => Err(too_much_input().into_error("", Some(name))),
        }
    }

    /// Reads a maze from text.
    pub fn parse(&self, text: &str) -> Result<MazeFile, MazeError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(too_much_input().into_error("", None));
        }
        self.parse_named(text, None)
    }

    fn parse_named(&self, text: &str, name: Option<&Path>) -> Result<MazeFile, MazeError> {
        if let Some(wall) = self.wall.filter(|wall| wall.is_whitespace() || wall.is_control()) {
            return Err(MazeError::Invalid(format!(
                "the wall is given as `{}`, but must be a character that can be seen",
                visible(&wall.to_string())
            )));
        }
        let text = decode::plain_text(text);
        let mut notes = Notes::default();
        let mut file =
            self.parse_plain(&text, &mut notes).map_err(|fault| fault.into_error(&text, name))?;
        file.notes = notes.into_sentences(&text);
        if let Some(cost) = self.wall_cost {
            file.maze.set_wall_cost(cost)?;
        }
        Ok(file.with_naming(self.naming))
    }

    fn parse_plain<'a>(
        &self,
        text: &'a str,
        notes: &mut Notes<'a>,
    ) -> Result<MazeFile, Remark<'a>> {
        let (rows, mut numbers) = clean::clean(text, self.wall, notes)?;
        let mut file = match recognise::recognise(rows, self.format, self.wall, notes)? {
            Recognised::Rooms(alphabet, survey) => rooms::parse(rows, alphabet, &survey, notes)?,
            Recognised::Tiles(alphabet) => tiles::parse(rows, alphabet, notes)?,
            Recognised::Grid => grid::parse(rows, self.wall, notes)?,
            Recognised::Lines => lines::parse(rows, notes)?,
        };
        numbers.check_header(&file.maze, notes)?;
        file.budget = numbers.budget();
        Ok(file)
    }
}

fn too_much_input() -> Remark<'static> {
    Remark::general("the input is larger than 512 MiB, the most that a maze file may have")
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
