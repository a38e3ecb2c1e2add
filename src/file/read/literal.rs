//! Stage 2 for a maze that is written as code or JSON: lists of values, or one list of strings.

use super::block::{Block, QUOTES, SEVERAL, has_word};
use super::diagnostic::{Diagnostic, Result, offset};
use super::labels::ends_with_label;
use super::settings::Settings;

const OPENING: [char; 3] = ['[', '{', '('];
/// Trying one bracket may read a whole line, so the tries are limited.
const MOST_BRACKETS: usize = 2000;
const CLOSING: [char; 3] = [']', '}', ')'];

/// The one literal in the text that is a maze, if there is any.
pub(super) fn find<'a>(text: &'a str, settings: &Settings) -> Result<'a, Option<Block<'a>>> {
    let mut found = None;
    let mut rest = text;
    if OPENING.iter().any(|&bracket| settings.mentions(bracket)) {
        return Ok(None);
    }
    for _ in 0..MOST_BRACKETS {
        let Some(at) = rest.bytes().position(|byte| OPENING.contains(&byte.into())) else {
            break;
        };
        let before = &text[..offset(text, rest) + at];
        let Some((rows, is_lists, after)) = literal_at(&rest[at..], before, settings)? else {
            rest = &rest[at + 1..];
            continue;
        };
        // Ends and answers come in lists too.
        if !ends_with_label(before) {
            if found.is_some() {
                return Err(Diagnostic::at(
                    &rest[at..],
                    format!("here is a second list; {SEVERAL}"),
                ));
            }
            found = Some(Block {
                rows,
                is_lists,
                before,
                after,
            });
        }
        rest = after;
    }
    Ok(found)
}

/// The rows of the literal that the text starts with, whether they are lists, and what follows it.
fn literal_at<'a>(
    text: &'a str,
    before: &str,
    settings: &Settings,
) -> Result<'a, Option<(Vec<&'a str>, bool, &'a str)>> {
    let inside = skip_gap(&text[1..]);
    let (rows, rest) = series(inside, list);
    if let Some(row) = rows
        .iter()
        .find(|row| row.contains(':') && row.contains(char::is_lowercase) && !row.contains(":\","))
    {
        return Err(Diagnostic::at(
            row,
            "walls that are written as objects are not read",
        ));
    } else if !rows.is_empty() {
        let unclosed = Diagnostic::at(
            rest,
            "expected another row, or a closing bracket; other data is not read",
        );
        return Ok(Some((
            rows,
            true,
            rest.strip_prefix(CLOSING).ok_or(unclosed)?,
        )));
    }
    let (rows, rest) = series(inside, string);
    let is_picture = rows
        .first()
        .is_some_and(|row| row.chars().count() > 1 && !has_word(row, settings));
    if let Some(after) = rest.strip_prefix(CLOSING).filter(|_| is_picture) {
        return Ok(Some((rows, false, after)));
    }
    // Printing each row of a grid gives lists with no bracket around them.
    let starts_a_line = before
        .trim_end_matches([' ', '\t'])
        .chars()
        .next_back()
        .is_none_or(|c| c == '\n');
    let (rows, rest) = if starts_a_line {
        series(text, list)
    } else {
        (Vec::new(), text)
    };
    Ok((rows.len() > 1).then_some((rows, true, rest)))
}

/// As many items as follow each other, and the text after them.
fn series(mut text: &str, item: fn(&str) -> Option<(&str, &str)>) -> (Vec<&str>, &str) {
    let mut items = Vec::new();
    while let Some((inside, rest)) = item(text) {
        items.push(inside);
        text = skip_gap(rest);
    }
    (items, text)
}

/// The inside of a list that has values and no other list, and the text after it.
fn list(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(OPENING)?;
    let end = text.bytes().position(|byte| b"[{()}]".contains(&byte))?;
    let inside = text[..end].trim();
    Some((inside, text[end..].strip_prefix(CLOSING)?)).filter(|_| !inside.is_empty())
}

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
