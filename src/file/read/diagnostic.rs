//! Errors and notes about a place in the text.

use std::path::Path;

use super::settings::Settings;
use crate::error::{MazeError, ParseError, Place};
use crate::grid::PastLimit;
use crate::text::{Message, excerpt, visible};

/// How many characters an error quotes on each side of its place.
const CONTEXT: usize = 30;

pub(super) type Result<'a, T> = std::result::Result<T, Diagnostic<'a>>;

/// Something to say about the text, perhaps at the first character of a slice of it.
#[derive(Clone, Debug)]
pub(super) struct Diagnostic<'a> {
    at: Option<&'a str>,
    pub message: Message,
    /// For an error: settings that may read the text.
    pub ideas: Vec<Settings>,
}

impl<'a> Diagnostic<'a> {
    pub fn at(at: &'a str, message: impl Into<Message>) -> Diagnostic<'a> {
        Diagnostic {
            at: Some(at),
            ..Diagnostic::general(message)
        }
    }

    pub fn general(message: impl Into<Message>) -> Diagnostic<'a> {
        Diagnostic {
            at: None,
            message: message.into(),
            ideas: Vec::new(),
        }
    }

    pub fn with_ideas(self, ideas: impl Into<Vec<Settings>>) -> Diagnostic<'a> {
        Diagnostic {
            ideas: ideas.into(),
            ..self
        }
    }

    pub fn into_error(self, text: &str, file: Option<&Path>) -> MazeError {
        MazeError::Parse(Box::new(ParseError {
            file: file.map(Path::to_owned),
            place: self.at.map(|at| locate(text, at)),
            message: self.message,
        }))
    }

    pub fn into_note(self, text: &str) -> Message {
        match self.at {
            Some(at) => Message::from(format!("line {}: ", locate(text, at).line)) + self.message,
            None => self.message,
        }
    }
}

impl From<MazeError> for Diagnostic<'_> {
    fn from(error: MazeError) -> Self {
        Diagnostic::general(error.to_string())
    }
}

impl From<PastLimit> for Diagnostic<'_> {
    fn from(limit: PastLimit) -> Self {
        MazeError::from(limit).into()
    }
}

/// Where a slice of the text starts in it.
pub(super) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// A symbol as a message shows it.
pub(super) fn quoted(symbol: &str) -> String {
    match symbol {
        "\t" => "a tab".into(),
        "\u{fffd}" => "a byte that is not UTF-8 or UTF-16 text".into(),
        _ => format!("`{}`", excerpt(symbol, 20)),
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
