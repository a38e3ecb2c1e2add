//! Helpers for making text.
//!
//! - `decode.rs` turns the bytes of a file into text, and `plain.rs` undoes what editors do to it.
//! - `words.rs` makes outside text safe to show, and words lists and counts.
//! - `message.rs` and `setting.rs` let one error message speak of methods to a programmer, and of
//!   flags to a user of the command.
//! - `json.rs` writes the data in our HTML pages.

mod decode;
pub mod json;
mod message;
mod plain;
mod setting;
mod words;

pub(crate) use decode::decode_text;
pub use message::Message;
pub(crate) use message::{Suggestion, give, text};
pub(crate) use plain::plain_text;
pub(crate) use setting::Setting;
pub(crate) use words::{counted, excerpt, joined, markup, shown, visible};
