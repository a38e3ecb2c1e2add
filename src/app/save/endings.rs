//! The endings of file names. An output must hold what its ending says, so that nobody gets plain
//! text in a file called `maze.jpg`.

use std::path::Path;

use crate::app::error::{CommandError, Result};

/// Endings that say only that a file is text, so any text may be written under them.
const TEXT_ENDINGS: [&str; 14] = [
    "txt", "text", "maze", "map", "grid", "md", "log", "in", "out", "ans", "expected", "snap",
    "dat", "tmp",
];

/// A longer ending must be a word in lower case. Otherwise we take it to be random, like the ten
/// characters in `tmp.Xk3Lq9ZbT2`, which `mktemp` gives.
const LONGEST_ABBREVIATION: usize = 8;

/// The kind of file that a name's ending stands for, in lower case. An ending such as `.2`, or a
/// random one, stands for none.
pub fn kind_of(path: &Path) -> Option<String> {
    let ending = path.extension()?.to_str()?;
    let has_letter = ending.contains(|c: char| c.is_ascii_alphabetic());
    let is_word = ending.chars().all(|c| c.is_ascii_lowercase());
    let is_random = ending.len() > LONGEST_ABBREVIATION && !is_word;
    if !has_letter || is_random {
        return None;
    }

    if ending.eq_ignore_ascii_case("htm") {
        return Some("html".into());
    }
    Some(ending.to_ascii_lowercase())
}

/// Refuses a name whose ending stands for neither text nor one of the `kinds`. `writer` is the command
/// or flag that writes those kinds, for the error to name.
pub fn check_ending(path: &Path, writer: &str, kinds: &[&str]) -> Result<()> {
    let Some(kind) = kind_of(path) else {
        return Ok(());
    };
    if kinds.contains(&kind.as_str()) || TEXT_ENDINGS.contains(&kind.as_str()) {
        return Ok(());
    }

    let kinds = kinds.join(", .");
    let problem =
        format!("{writer} does not write .{kind}, but only .txt, .{kinds}; choose another name");
    Err(CommandError::at(path, problem))
}
