//! Errors and notes about a place in the text.

use std::path::Path;

use crate::error::{MazeError, ParseError, Place};
use crate::text::{excerpt, visible};

/// How many characters an error quotes on each side of its place.
const CONTEXT: usize = 30;

/// Something to say about the text, perhaps at the first character of a slice of it.
#[derive(Clone, Debug)]
pub(super) struct Diagnostic<'a> {
    at: Option<&'a str>,
    message: String,
}

impl<'a> Diagnostic<'a> {
    pub fn at(at: &'a str, message: impl Into<String>) -> Diagnostic<'a> {
        Diagnostic {
            at: Some(at),
            message: message.into(),
        }
    }

    /// Just past the last character of a slice.
    pub fn after(slice: &'a str, message: impl Into<String>) -> Diagnostic<'a> {
        Diagnostic::at(&slice[slice.len()..], message)
    }

    pub fn general(message: impl Into<String>) -> Diagnostic<'a> {
        Diagnostic {
            at: None,
            message: message.into(),
        }
    }

    /// A character that has no place here, and what would have.
    pub fn unexpected(at: &'a str, expected: &str) -> Diagnostic<'a> {
        Diagnostic::at(at, format!("found {}, but {expected}", describe_first(at)))
    }

    pub fn with_advice(mut self, advice: &str) -> Diagnostic<'a> {
        self.message = format!("{}; {advice}", self.message);
        self
    }

    pub fn into_error(self, text: &str, file: Option<&Path>) -> MazeError {
        MazeError::Parse(Box::new(ParseError {
            file: file.map(Path::to_owned),
            place: self.at.map(|at| locate(text, at)),
            message: self.message,
        }))
    }
}

impl From<MazeError> for Diagnostic<'_> {
    fn from(error: MazeError) -> Self {
        Diagnostic::general(error.to_string())
    }
}

/// What was assumed, skipped or repaired.
#[derive(Clone, Default)]
pub(super) struct Notes<'a> {
    list: Vec<Diagnostic<'a>>,
    /// The maze was read as `rooms`, but its ends are marked as people mark them in `tiles`.
    pub could_be_tiles: bool,
    /// The maze was read as `rooms`, but has walls inside rooms.
    pub ignored_walls: bool,
    /// Spaces were read both as separators and as floor.
    pub could_be_unspaced: bool,
    /// A line of spaces, as wide as a row, just above or below the maze.
    pub row_of_spaces: Option<&'a str>,
}

impl<'a> Notes<'a> {
    pub fn at(&mut self, at: &'a str, message: impl Into<String>) {
        self.list.push(Diagnostic::at(at, message));
    }

    pub fn general(&mut self, message: impl Into<String>) {
        self.list.push(Diagnostic::general(message));
    }

    /// One note for all of a tally, so that a huge file cannot make a huge list.
    pub fn tally(&mut self, tally: Tally<'a>, message: impl FnOnce(&str) -> String) {
        let Some(first) = tally.first else { return };
        match tally.count - 1 {
            0 => self.at(first, message(first)),
            more => self.at(first, format!("{} (and {more} more)", message(first))),
        }
    }

    pub fn drawn_path(&mut self, drawn: Tally<'a>) {
        if let Some(at) = drawn.first {
            self.at(
                at,
                "ignored the path that is drawn in the maze; walls that it crosses stand",
            );
        }
    }

    pub fn into_sentences(self, text: &str) -> Vec<String> {
        let sentence = |note: Diagnostic| match note.at {
            Some(at) => format!("line {}: {}", locate(text, at).line, note.message),
            None => note.message,
        };
        self.list.into_iter().map(sentence).collect()
    }
}

/// How often something occurred, and where first.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally<'a> {
    pub first: Option<&'a str>,
    pub count: usize,
}

impl<'a> Tally<'a> {
    pub fn add(&mut self, at: &'a str) {
        self.first.get_or_insert(at);
        self.count += 1;
    }
}

/// Where a slice of the text starts in it.
pub(super) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr() as usize - text.as_ptr() as usize
}

fn describe_first(slice: &str) -> String {
    match slice.chars().next() {
        None | Some('\n') => "the end of the line".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some(char::REPLACEMENT_CHARACTER) => "a byte that is not UTF-8 or UTF-16 text".into(),
        Some(c) => format!("`{}`", visible(&c.to_string())),
    }
}

fn locate(text: &str, at: &str) -> Place {
    let (earlier, later) = text.split_at(offset(text, at));
    let before = earlier.rsplit('\n').next().unwrap_or_default();
    let cut = before
        .char_indices()
        .nth_back(CONTEXT - 1)
        .map_or(0, |(index, _)| index);
    Place {
        line: earlier.bytes().filter(|&byte| byte == b'\n').count() + 1,
        column: before.chars().count() + 1,
        before: format!(
            "{}{}",
            if cut > 0 { "..." } else { "" },
            visible(&before[cut..])
        ),
        after: excerpt(later.split('\n').next().unwrap_or_default(), CONTEXT),
    }
}
