//! Making text: the words that messages share, messages that suggest settings, and JSON.

pub mod json;
mod message;
mod setting;
mod words;

pub use message::Message;
pub(crate) use message::{Suggestion, give, text};
pub(crate) use setting::Setting;
pub(crate) use words::{counted, excerpt, joined, markup, shown, visible};
