//! Making text: the words that messages share, messages that suggest settings, and JSON.

pub mod json;
mod named;
pub mod setting;
mod words;

pub(crate) use named::named_enum;
pub(crate) use words::{bar, counted, excerpt, joined, markup, shown, visible};
