//! Naming a setting in a message.
//!
//! A programmer changes a setting by calling a method, and a user of the command by giving a flag of
//! the same name. A process has only one kind of user, so it chooses the wording once.

use std::fmt::{Debug, Display};
use std::sync::atomic::{AtomicBool, Ordering};

use super::words::visible;

static SPEAKS_OF_FLAGS: AtomicBool = AtomicBool::new(false);

/// Makes all later messages name flags, and not methods.
pub fn speak_of_flags() {
    SPEAKS_OF_FLAGS.store(true, Ordering::Relaxed);
}

/// `min_length`, or `--min-length`.
pub fn name(method: &str) -> String {
    choose(format!("`{method}`"), flag(method))
}

/// `wall('0')`, or `--wall 0`.
pub fn with_value(method: &str, value: impl Debug + Display) -> String {
    choose(
        format!("`{method}({value:?})`"),
        format!("{} {}", flag(method), shell_word(&value.to_string())),
    )
}

/// `format(Format::Tiles)`, or `--format tiles`.
pub fn with_choice<T: Debug + Display>(method: &str, choice: T) -> String {
    let kind = std::any::type_name::<T>()
        .rsplit("::")
        .next()
        .unwrap_or_default();
    choose(
        format!("`{method}({kind}::{choice:?})`"),
        format!("{} {choice}", flag(method)),
    )
}

/// The `from` or the `to` of a search. In the library, both are set with `with_ends`.
pub fn with_room(end: &str, (row, col): (usize, usize)) -> String {
    choose(
        format!("({row}, {col}) to `with_ends`"),
        format!("--{end} {row},{col}"),
    )
}

/// Settings that are given together.
pub fn together(settings: &[String]) -> String {
    choose(settings.join(" and "), settings.join(" "))
}

/// One of two wordings: for a programmer, or for a user of the command.
pub fn choose(in_rust: String, as_flag: String) -> String {
    if SPEAKS_OF_FLAGS.load(Ordering::Relaxed) {
        as_flag
    } else {
        in_rust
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
