//! The library's errors. Every function that can fail returns a [`MazeError`]. If the fault is in a
//! maze's text, that holds a [`ParseError`], which points at the place.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::grid::{Direction, PastLimit};
use crate::text::{Message, counted, excerpt, shown, text};

/// The most characters of an unknown name that an error repeats. Every real name is far shorter.
const LONGEST_NAME: usize = 40;

/// Any error of this library. Its text says what was found, where, and what would have been accepted.
///
/// Your own solver needs [`OutOfBounds`](Self::OutOfBounds), [`NoSearch`](Self::NoSearch) and
/// perhaps [`Other`](Self::Other).
///
/// ```
/// use powermaze::{Maze, MazeError};
///
/// let error = Maze::open(2, 3)?.room(5, 0).unwrap_err();
/// assert!(matches!(error, MazeError::OutOfBounds { row: 5, .. }));
/// assert_eq!(
///     error.to_string(),
///     "row 5, column 0 is outside the maze, which has rows 0 to 1 and columns 0 to 2"
/// );
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// A coordinate lies outside the maze.
    #[error(
        "row {row}, column {col} is outside the maze, which has rows 0 to {} and columns 0 to {}",
        rows.saturating_sub(1),
        columns.saturating_sub(1)
    )]
    OutOfBounds {
        /// The row that was asked for.
        row: usize,
        /// The column that was asked for.
        col: usize,
        /// How many rows the maze has.
        rows: usize,
        /// How many columns the maze has.
        columns: usize,
    },

    /// A coordinate lies in the maze's rectangle, but outside its shape.
    #[error("row {row}, column {col} is outside the maze's shape")]
    #[non_exhaustive]
    OutsideShape {
        /// The row that was asked for.
        row: usize,
        /// The column that was asked for.
        col: usize,
    },

    /// Rooms were counted with no search to count from.
    #[error("there is no start to count from: search this maze first")]
    NoSearch,

    /// A call tried to open the outer wall.
    #[error("the {direction} side of row {row}, column {col} is the outer wall, which never opens")]
    #[non_exhaustive]
    OuterWall {
        /// The room's row.
        row: usize,
        /// The room's column.
        col: usize,
        /// The side of the room.
        direction: Direction,
    },

    /// A call tried to change one wall in a maze of whole cells.
    #[error("a maze of whole cells has no single walls to change; use `set_solid`")]
    WholeCells,

    /// A call tried to fill or clear a cell in a maze of thin walls.
    #[error("a maze of thin walls has no cells to fill or clear; use `set_wall`")]
    ThinWalls,

    /// A maze would have no rooms, or more than [`MAX_ROOMS`](crate::MAX_ROOMS).
    #[error(
        "a maze cannot have {} and {}: it needs at least 1 room and at most 100 million",
        counted(*rows, "row"),
        counted(*columns, "column")
    )]
    #[non_exhaustive]
    BadSize {
        /// The rows that were asked for.
        rows: usize,
        /// The columns that were asked for.
        columns: usize,
    },

    /// A solver that is being checked asked a maze to solve itself.
    #[error(
        "this solver is being checked, so the built-in search is off: \
         the solver must find the answer itself"
    )]
    SearchRefused,

    /// Some text is not a maze.
    #[error(transparent)]
    Parse(Box<ParseError>),

    /// A file could not be read, or a program could not be started.
    #[error("{}: {message}", shown(path))]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The kind of failure.
        kind: io::ErrorKind,
        /// The system's own words.
        message: String,
    },

    /// A name is none of the choices.
    #[error(
        "there is no {noun} called `{}`; choose from {}",
        excerpt(name, LONGEST_NAME),
        choices.join(", ")
    )]
    #[non_exhaustive]
    UnknownName {
        /// What was to be named, such as "format".
        noun: &'static str,
        /// The name that was given.
        name: String,
        /// The names that exist.
        choices: &'static [&'static str],
    },

    /// A setting is too small or too large.
    #[error("{setting} is {value}, but must be from {least} to {most}{unit}")]
    #[non_exhaustive]
    OutOfRange {
        /// The setting, as the user knows it.
        setting: Message,
        /// The value that was given. It is text, since it may be a fraction.
        value: String,
        /// The least value that is accepted.
        least: usize,
        /// The greatest value that is accepted.
        most: usize,
        /// Any words that follow the limits, such as " pixels".
        unit: Message,
    },

    /// A row of cells is not as long as the first.
    #[error("row {row} has {}, but row 0 has {columns}", counted(*cells, "cell"))]
    #[non_exhaustive]
    UnevenRows {
        /// The first row that differs.
        row: usize,
        /// Its length.
        cells: usize,
        /// The length of row 0.
        columns: usize,
    },

    /// A cell of a contest's grid holds something that it may not.
    #[error("row {row}, column {col} holds {found}, but {rule}")]
    #[non_exhaustive]
    BadCell {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        col: usize,
        /// What it holds.
        found: String,
        /// The rule that this breaks.
        rule: &'static str,
    },

    /// A format cannot hold a maze.
    #[error("`{format}` cannot hold {what}")]
    #[non_exhaustive]
    CannotHold {
        /// The format's name.
        format: &'static str,
        /// What it has no way to write.
        what: &'static str,
    },

    /// A door was asked for at an end that lies inside the maze.
    #[error("the {end} at row {row}, column {col} is not on the border, so it cannot have a door")]
    #[non_exhaustive]
    NotOnBorder {
        /// Either "start" or "end".
        end: &'static str,
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },

    /// A maze is too large for a kind of picture.
    #[error("{kind} holds at most {limit}, and this maze is {rows}x{columns}; {advice}")]
    #[non_exhaustive]
    PictureTooLarge {
        /// The kind of picture, such as "an SVG".
        kind: &'static str,
        /// The limit that was passed, with its unit.
        limit: String,
        /// How many rows the maze has.
        rows: usize,
        /// How many columns the maze has.
        columns: usize,
        /// What to do about it.
        advice: Message,
    },

    /// None of the mazes that a generator tried met the request.
    #[error("found no such puzzle in {}: {advice}", counted(*attempts, "maze"))]
    #[non_exhaustive]
    NoPuzzle {
        /// How many mazes were tried.
        attempts: usize,
        /// Which settings to relax.
        advice: Message,
    },

    /// Settings do not go together, or a request cannot be met. The text says what to change.
    #[error("{0}")]
    Invalid(Message),

    /// Anything else that a solver wants to report.
    #[error("{0}")]
    Other(String),
}

impl MazeError {
    /// An [`Invalid`](Self::Invalid) error with this message.
    pub(crate) fn invalid(message: impl Into<Message>) -> MazeError {
        MazeError::Invalid(message.into())
    }

    /// The error for a `value` that is not in `range`. `unit` is any text to follow the limits.
    pub(crate) fn out_of_range(
        setting: impl Into<Message>,
        value: impl ToString,
        range: RangeInclusive<usize>,
        unit: impl Into<Message>,
    ) -> MazeError {
        MazeError::OutOfRange {
            setting: setting.into(),
            value: value.to_string(),
            least: *range.start(),
            most: *range.end(),
            unit: unit.into(),
        }
    }

    /// The error's text, after `word` has reworded each [`Message`] in it. The command passes
    /// [`Message::with_flags`], so that its errors name flags and not methods.
    pub(crate) fn worded(mut self, word: impl Fn(&Message) -> String) -> String {
        let messages = match &mut self {
            MazeError::Parse(error) => vec![&mut error.message],
            MazeError::OutOfRange { setting, unit, .. } => vec![setting, unit],
            MazeError::PictureTooLarge { advice, .. } => vec![advice],
            MazeError::NoPuzzle { advice, .. } => vec![advice],
            MazeError::Invalid(message) => vec![message],
            _ => Vec::new(),
        };

        for message in messages {
            *message = text(word(message));
        }
        self.to_string()
    }

    /// The error for a failed use of `path`. It keeps the kind and the text, since an `io::Error`
    /// itself can be neither cloned nor compared.
    pub(crate) fn io(path: &Path, error: &io::Error) -> MazeError {
        MazeError::Io {
            path: path.to_owned(),
            kind: error.kind(),
            message: error.to_string(),
        }
    }
}

impl From<PastLimit> for MazeError {
    fn from(limit: PastLimit) -> MazeError {
        match limit {
            PastLimit::Size { rows, columns } => MazeError::BadSize { rows, columns },
            PastLimit::WallCost { cost, most } => {
                MazeError::out_of_range("the wall cost", cost, 1..=most, "")
            }
        }
    }
}

/// Why some text is not a maze. It displays with an excerpt of the line, and a `^` under the fault.
///
/// ```
/// use powermaze::{Maze, MazeError};
///
/// let Err(MazeError::Parse(error)) = "S.#\n.?.\n#.E".parse::<Maze>() else {
///     panic!("`?` is neither wall nor floor");
/// };
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ParseError {
    /// `None` for text that did not come from a file.
    pub(crate) file: Option<PathBuf>,
    /// `None` if the fault is in no one place.
    pub(crate) place: Option<Place>,
    pub(crate) message: Message,
}

/// A character in a file, with enough of its line to recognise it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    /// The line and the column, both counted from 1.
    pub line: usize,
    pub column: usize,
    /// The text of the line just before the character.
    pub before: String,
    /// The text of the line from the character on.
    pub after: String,
}

impl ParseError {
    /// The line at fault, counted from 1 as editors do. It is `None` if no one place is at fault.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The character at fault within its line, counted from 1. It is `None` when the line is.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", shown(file))?;
        }
        let Some(place) = &self.place else {
            return f.write_str(&self.message);
        };

        writeln!(
            f,
            "line {}, column {}: {}",
            place.line, place.column, self.message
        )?;
        writeln!(f, "    {}{}", place.before, place.after)?;
        write!(f, "    {}^", " ".repeat(place.before.chars().count()))
    }
}

impl std::error::Error for ParseError {}
