//! Errors and notes about a place in the text.

use std::path::Path;

use super::settings::Settings;
use super::split::from_column;
use crate::error::{MazeError, ParseError, Place};
use crate::text::{Message, excerpt, visible};

/// How many characters an error quotes on each side of its place.
const CONTEXT: usize = 30;

pub(super) type Result<T> = std::result::Result<T, Diagnostic>;

/// Something to say about the text, perhaps at the first character of a slice of it.
#[derive(Debug)]
pub(super) struct Diagnostic {
    /// The address of that slice. Its line is worked out only if the message is shown.
    address: Option<usize>,
    pub message: Message,
    /// For an error: settings that may read the text, the likeliest first.
    pub ideas: Vec<Settings>,
}

/// An error at the first character of a slice of the text.
pub(super) fn fail<T>(at: &str, problem: impl Into<Message>) -> Result<T> {
    Err(Diagnostic::at(at, problem))
}

impl Diagnostic {
    pub fn general(message: impl Into<Message>) -> Diagnostic {
        Diagnostic {
            address: None,
            message: message.into(),
            ideas: Vec::new(),
        }
    }

    pub fn at(at: &str, message: impl Into<Message>) -> Diagnostic {
        let mut diagnostic = Diagnostic::general(message);
        diagnostic.address = Some(at.as_ptr().addr());
        diagnostic
    }

    pub fn with_ideas(mut self, ideas: impl Into<Vec<Settings>>) -> Diagnostic {
        self.ideas = ideas.into();
        self
    }

    pub fn into_error(self, text: &str, file: Option<&Path>) -> MazeError {
        MazeError::Parse(Box::new(ParseError {
            file: file.map(Path::to_owned),
            place: self.place(text),
            message: self.message,
        }))
    }

    pub fn into_note(self, text: &str) -> Message {
        match self.place(text) {
            Some(place) => Message::from(format!("line {}: ", place.line)) + self.message,
            None => self.message,
        }
    }

    fn place(&self, text: &str) -> Option<Place> {
        let (earlier, later) = text.split_at(self.address? - text.as_ptr().addr());
        let before = earlier.rsplit('\n').next()?;
        let column = before.chars().count();
        let shown = visible(from_column(before, column.saturating_sub(CONTEXT)));
        let dots = if column > CONTEXT { "..." } else { "" };

        Some(Place {
            line: earlier.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: column + 1,
            before: format!("{dots}{shown}"),
            after: excerpt(later.split('\n').next()?, CONTEXT),
        })
    }
}

/// A maze that is past a limit, or that its format cannot hold.
impl<E: Into<MazeError>> From<E> for Diagnostic {
    fn from(error: E) -> Diagnostic {
        Diagnostic::general(error.into().to_string())
    }
}

/// A symbol as a message shows it.
pub(super) fn quoted(symbol: &str) -> String {
    match symbol {
        "\t" => "a tab".into(),
        "\u{fffd}" => "a byte that is not UTF-8 or UTF-16 text".into(),
        _ => format!("`{}`", excerpt(symbol, 20)),
    }
}
