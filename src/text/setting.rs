//! A setting that a message names. A programmer changes it by calling a method, and a user of a
//! command line by giving a flag of the same name.

use std::fmt::{Debug, Display};

use super::words::visible;

/// A setting, perhaps with a value. Each variant shows its two wordings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// `min_length`, or `--min-length`.
    Named(&'static str),
    /// `wall("0")`, or `--wall 0`.
    WithValue {
        method: &'static str,
        /// The value as it is written in Rust.
        argument: String,
        /// The value as it is written in a shell.
        word: String,
    },
    /// The `from` or the `to` of a search, perhaps with a room. A program sets both with `with_ends`.
    End(&'static str, Option<(usize, usize)>),
}

impl Setting {
    /// A setting with a number or a string as its value.
    pub fn with_value(method: &'static str, value: impl Debug + Display) -> Setting {
        Setting::WithValue {
            method,
            argument: format!("{value:?}"),
            word: shell_word(&value.to_string()),
        }
    }

    /// A setting with a variant of an enum as its value: `format(Format::Tiles)`, or
    /// `--format tiles`.
    pub fn with_choice<T: Debug + Display>(method: &'static str, choice: T) -> Setting {
        // The enum's name, without the path of its module.
        let kind = std::any::type_name::<T>().rsplit("::").next();
        Setting::WithValue {
            method,
            argument: format!("{}::{choice:?}", kind.unwrap_or_default()),
            word: choice.to_string(),
        }
    }

    /// The wording for a programmer.
    pub(super) fn as_method(&self) -> String {
        match self {
            Setting::Named(method) => format!("`{method}`"),
            Setting::WithValue {
                method, argument, ..
            } => format!("`{method}({argument})`"),
            Setting::End(_, None) => "`with_ends`".into(),
            Setting::End(_, Some((row, col))) => format!("({row}, {col}) to `with_ends`"),
        }
    }

    /// The wording for a user of the command.
    pub(super) fn as_flag(&self) -> String {
        match self {
            Setting::Named(method) | Setting::End(method, None) => flag(method),
            Setting::WithValue { method, word, .. } => {
                format!("{} {}", flag(method), word)
            }
            Setting::End(end, Some((row, col))) => format!("{} {row},{col}", flag(end)),
        }
    }
}

/// The flag for a method: `min_length` gives `--min-length`.
fn flag(method: &str) -> String {
    format!("--{}", method.replace('_', "-"))
}

/// The text as one word of a POSIX shell, in quotes unless it is only letters and digits.
fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric()) {
        text.into()
    } else {
        // Nothing can be escaped inside single quotes, so a quote closes them, and opens them again.
        format!("'{}'", visible(text).replace('\'', r"'\''"))
    }
}
