//! The notes on a file.

use crate::text::Message;

/// Each note is kept twice: a program reads plain strings, and a command line rewords the messages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    texts: Vec<String>,
    messages: Vec<Message>,
}

impl Notes {
    pub fn push(&mut self, note: impl Into<Message>) {
        let message = note.into();
        self.texts.push(message.to_string());
        self.messages.push(message);
    }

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
