//! A setting that a message names. A programmer changes it by calling a method, and a user of a
//! command line by giving a flag of the same name.

use std::fmt::{Debug, Display};

use super::words::visible;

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
    pub fn with_value(method: &'static str, value: impl Debug + Display) -> Setting {
        Setting::WithValue {
            method,
            argument: format!("{value:?}"),
            word: shell_word(&value.to_string()),
        }
    }

    /// With a variant of an enum: `format(Format::Tiles)`, or `--format tiles`.
    pub fn with_choice<T: Debug + Display>(method: &'static str, choice: T) -> Setting {
        let kind = std::any::type_name::<T>().rsplit("::").next();
        Setting::WithValue {
            method,
            argument: format!("{}::{choice:?}", kind.unwrap_or_default()),
            word: choice.to_string(),
        }
    }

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

fn flag(method: &str) -> String {
    format!("--{}", method.replace('_', "-"))
}

/// The text as one word of a POSIX shell.
fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric()) {
        text.into()
    } else {
        format!("'{}'", visible(text).replace('\'', r"'\''"))
    }
}
