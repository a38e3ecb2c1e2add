//! A file holds what the ending of its name says.

use std::path::Path;

use crate::app::error::{CommandError, Result};

/// These say no more than that a file is text.
const TEXT: [&str; 14] = [
    "txt", "text", "maze", "map", "grid", "md", "log", "in", "out", "ans", "expected", "snap",
    "dat", "tmp",
];
/// A longer ending that is no plain word is random, as in the names that `mktemp` gives.
const LONGEST_ABBREVIATION: usize = 8;

/// The kind of file that a name ends in, in lower case. An ending such as `.2` names none.
pub fn kind_of(path: &Path) -> Option<String> {
    let ending = path.extension()?.to_str()?;
    let is_word = ending.chars().all(|c| c.is_ascii_lowercase());
    let has_letter = ending.contains(|c: char| c.is_ascii_alphabetic());
    if !has_letter || (ending.len() > LONGEST_ABBREVIATION && !is_word) {
        return None;
    }
    match ending.to_ascii_lowercase() {
        short if short == "htm" => Some("html".into()),
        kind => Some(kind),
    }
}

/// Refuses a name that says neither text nor one of the `kinds`, which `writer` can write.
pub fn check_ending(path: &Path, writer: &str, kinds: &[&str]) -> Result<()> {
    match kind_of(path) {
        Some(kind) if !kinds.contains(&&*kind) && !TEXT.contains(&&*kind) => {
            let kinds = kinds.join(", .");
            let problem = format!(
                "{writer} does not write .{kind}, but only .txt, .{kinds}; choose another name"
            );
            Err(CommandError::at(path, problem))
        }
        _ => Ok(()),
    }
}
