//! The text of an error or a note, which can be worded for a program or for a command line.
//!
//! A message often suggests a setting. A programmer should read "lower `room_size`", and a user of
//! the command "lower --room-size". So a [`Message`] holds the first wording, and also remembers
//! where each setting stands in it. [`Message::with_flags`] then replaces those places.
//!
//! A message is put together with `+`, as in `text("lower ") + Setting::Named("room_size")`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Deref, Range};

use super::setting::Setting;
use super::words::joined;

/// The text inside a [`MazeError`](crate::MazeError). You can print it, or use it as a `&str`.
///
/// If it suggests a setting, it names the method that changes it, where the command would name a
/// flag. Two messages are equal if their text is.
///
/// ```
/// use powermaze::Message;
///
/// let message = Message::from("the maze has no start");
/// assert!(message.contains("start"));
/// assert_eq!(message.to_string(), "the maze has no start");
/// ```
#[derive(Clone, Default)]
pub struct Message {
    /// A `Box<str>` is smaller than a `String`. That matters because a `MazeError` can hold two
    /// messages, and every `Result` must have space for one such error.
    text: Box<str>,
    /// Each suggestion, in order, with the range of bytes that it takes up in `text`.
    suggestions: Vec<(Range<usize>, Suggestion)>,
}

/// A piece of a message that is worded differently for a program and for a command line.
#[derive(Clone, Debug)]
pub(crate) enum Suggestion {
    /// A setting that a sentence mentions.
    Setting(Setting),
    /// "give A and B, or C". Each inner list holds settings that are given together.
    Give(Vec<Vec<Setting>>),
    /// What to do about a line of a file that gives its ends unclearly. A user of the command can
    /// give other ends, but a program has to change the file.
    OtherEnds,
}

impl Suggestion {
    /// The wording for a programmer.
    fn as_methods(&self) -> String {
        match self {
            Suggestion::Setting(setting) => setting.as_method(),
            Suggestion::Give(offers) => {
                format!("give {}", list(offers, Setting::as_method, " and "))
            }
            Suggestion::OtherEnds => "mend or remove it".into(),
        }
    }

    /// The wording for a user of the command. `give` is the verb that asks for flags.
    fn as_flags(&self, give: &str) -> String {
        match self {
            Suggestion::Setting(setting) => setting.as_flag(),
            Suggestion::Give(offers) => format!("{give} {}", list(offers, Setting::as_flag, " ")),
            Suggestion::OtherEnds => format!("{give} --from and --to"),
        }
    }
}

/// Joins the settings of each offer with `and`, and the offers with ", or ". `word` words one
/// setting.
fn list(offers: &[Vec<Setting>], word: fn(&Setting) -> String, and: &str) -> String {
    let offers = offers.iter().map(|all| joined(all.iter().map(word), and));
    joined(offers, ", or ")
}

/// Starts a message, so that more can be added with `+`.
pub(crate) fn text(words: impl Into<Message>) -> Message {
    words.into()
}

/// A message that asks for settings: "give `wall("0")`", or on a command line "give --wall 0".
pub(crate) fn give(settings: impl Into<Vec<Setting>>) -> Message {
    Suggestion::Give(vec![settings.into()]).into()
}

impl Message {
    /// The text for the user of a command line.
    pub(crate) fn with_flags(&self) -> String {
        self.with_flags_after("give")
    }

    /// The same, for a command that does not have those flags itself. `give` replaces the word
    /// "give", and says where the user can give them.
    pub(crate) fn with_flags_after(&self, give: &str) -> String {
        let mut text = self.to_string();
        // From the back, so that the earlier places stay right.
        for (place, suggestion) in self.suggestions.iter().rev() {
            text.replace_range(place.clone(), &suggestion.as_flags(give));
        }
        text
    }
}

impl<T: Into<Message>> Add<T> for Message {
    type Output = Message;

    fn add(mut self, more: T) -> Message {
        let more: Message = more.into();

        // The added text comes after ours, so its suggestions move by that much.
        let offset = self.text.len();
        for (place, suggestion) in more.suggestions {
            let place = offset + place.start..offset + place.end;
            self.suggestions.push((place, suggestion));
        }

        self.text = [self.text, more.text].concat().into();
        self
    }
}

impl From<String> for Message {
    fn from(text: String) -> Message {
        Message {
            text: text.into(),
            suggestions: Vec::new(),
        }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Message {
        text.to_owned().into()
    }
}

impl From<Suggestion> for Message {
    fn from(suggestion: Suggestion) -> Message {
        let text = suggestion.as_methods().into_boxed_str();
        let suggestions = vec![(0..text.len(), suggestion)];
        Message { text, suggestions }
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Message {
        Suggestion::Setting(setting).into()
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
    }
}

/// Only the text counts, since that is all that a stored note keeps.
impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        self.text == other.text
    }
}

impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}
