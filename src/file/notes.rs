//! The notes on a file: sentences that tell the user what was assumed, skipped, repaired or lost.

use crate::text::Message;

/// A note may name a setting, which is `min_length` to a program but `--min-length` on a command line.
/// So each note is kept twice: as a string for programs, and as a [`Message`], which has both wordings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    texts: Vec<String>,
    messages: Vec<Message>,
}

impl Notes {
    /// Adds a note after the others.
    pub fn push(&mut self, note: impl Into<Message>) {
        let message = note.into();
        self.texts.push(message.to_string());
        self.messages.push(message);
    }

    /// The notes for a program that uses the library.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// The notes for the user of a command line.
    pub fn with_flags(&self) -> Vec<String> {
        self.messages.iter().map(Message::with_flags).collect()
    }
}

impl<T: Into<Message>> FromIterator<T> for Notes {
    fn from_iter<I: IntoIterator<Item = T>>(all: I) -> Notes {
        let mut notes = Notes::default();
        for note in all {
            notes.push(note);
        }
        notes
    }
}
