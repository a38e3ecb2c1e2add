//! The block of a maze that is written as code or JSON: a list of lists, or a list of strings.

use super::line::{Block, SEVERAL, has_word};
use crate::file::read::diagnostic::{Result, fail};
use crate::file::read::labels::ends_with_label;
use crate::file::read::settings::Settings;
use crate::file::read::split::{CLOSING, OPENING, QUOTES, offset};

/// Trying one bracket may read a whole line, so the tries are limited to keep the time linear.
const MOST_BRACKETS: usize = 2000;

/// The one literal in the text that is a maze, if there is any.
pub(super) fn find<'a>(text: &'a str, settings: &Settings) -> Result<Option<Block<'a>>> {
    let mut found = None;
    let mut start = 0;
    for _ in 0..MOST_BRACKETS {
        let mut bytes = text[start..].bytes();
        let Some(bracket) = bytes.position(|byte| b"[{(".contains(&byte)) else {
            break;
        };
        let (before, rest) = text.split_at(start + bracket);
        let Some(block) = literal(before, rest, settings)? else {
            start = before.len() + 1;
            continue;
        };
        start = before.len() + block.whole.len();

        // Ends and answers come in lists too.
        if !ends_with_label(before) && found.replace(block).is_some() {
            return fail(rest, format!("here is a second list; {SEVERAL}"));
        }
    }
    Ok(found)
}

/// The maze in the bracket that a text starts with, if that holds one.
fn literal<'a>(before: &str, text: &'a str, settings: &Settings) -> Result<Option<Block<'a>>> {
    let mut rest = skip_gap(&text[1..]);
    let is_lists = list(rest).is_some();
    let mut rows = Vec::new();
    while let Some((row, after)) = if is_lists { list(rest) } else { string(rest) } {
        rows.push(row);
        rest = skip_gap(after);
    }

    let is_closed = rest.starts_with(CLOSING);
    if is_lists && !is_closed {
        let problem = "expected another row, or a closing bracket; other data is not read";
        return fail(rest, problem);
    }
    let first = rows.first().copied().unwrap_or_default();
    if is_lists && first.contains(':') && has_word(first, settings) {
        return fail(first, "cells that are written as objects are not read");
    }

    // Strings of one character are the cells of one row, unless they are the whole maze.
    let is_row = first.chars().count() > 1 || before.trim_end().ends_with("\"maze\":");
    if !is_lists && (!is_closed || first.is_empty() || !is_row || has_word(first, settings)) {
        return Ok(None);
    }

    // One bracket too many would cut off the later rows. Then those end in the real one.
    let mut later = skip_gap(&rest[1..]);
    while let Some((_, after)) = list(later) {
        later = skip_gap(after);
        if later.starts_with(&rest[..1]) {
            return fail(rest, "this closes the maze, but more rows follow");
        }
    }

    let whole = &text[..=offset(text, rest)];
    Ok(Some(Block {
        rows,
        is_lists,
        whole,
    }))
}

/// The inside of a list that has values and no other list, and the text after it.
fn list(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(OPENING)?;
    let end = text.bytes().position(|byte| b"[{()}]".contains(&byte))?;
    let inside = text[..end].trim();
    let after = text[end..].strip_prefix(CLOSING)?;
    (!inside.is_empty()).then_some((inside, after))
}

/// The inside of a string, and the text after it.
fn string(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix(QUOTES)?.split_once(QUOTES)
}

/// Skips what may stand between two rows: commas, spaces, comments, and Rust's `vec!`.
fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if text.starts_with("//") || text.starts_with('#') {
            text = text.trim_start_matches(|c| c != '\n');
        } else if let Some(rest) = text.strip_prefix("vec!") {
            text = rest;
        } else {
            return text;
        }
    }
}
