//! Mazes pasted from code: a list of lists, or a list of strings.

use super::remark::{Remark, offset};
use super::rows::Rows;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// More opening brackets in a row than any wrapper around a grid needs.
const DEEPEST: usize = 8;

/// A literal, and the text on either side of it.
pub(super) struct Literal<'a> {
    pub before: &'a str,
    pub rows: Rows<'a>,
    pub after: &'a str,
}

/// The first literal in the text, if there is one.
pub(super) fn find(text: &str) -> Result<Option<Literal<'_>>, Remark<'_>> {
    let Some(list) = find_start(text)? else {
        return Ok(None);
    };
    let mut rest = &list[1..];
    while let Some((_, after)) = next_item(rest)? {
        rest = after;
    }
    let rest = skip_filler(rest);
    if !rest.starts_with(closing_for(list)) {
        return Err(Remark::at(
            list,
            format!("this bracket has no closing `{}`", closing_for(list)),
        ));
    }
    let before = &text[..offset(text, list)];
    Ok(Some(Literal { before, rows: Rows::Items(&list[1..]), after: &rest[1..] }))
}

/// The text from the opening bracket of the list that holds the rows.
fn find_start(text: &str) -> Result<Option<&str>, Remark<'_>> {
    let mut rest = text;
    // Bytes are much faster to search than characters, and most files have no bracket at all.
    while let Some(index) = rest.bytes().position(|byte| OPENING.contains(&char::from(byte))) {
        rest = &rest[index..];
        let mut opened = Vec::new();
        while rest.starts_with(OPENING) {
            if opened.len() == DEEPEST {
                return Err(too_deep(rest));
            }
            opened.push(rest);
            rest = skip_filler(&rest[1..]);
        }
        // In `array([[0]])` and `f(["S.E"])` the parenthesis belongs to a call.
        if let Some(list) = opened.iter().position(|bracket| !bracket.starts_with('(')) {
            let one_flat_row = list + 1 == opened.len() && !rest.starts_with(QUOTES);
            opened.drain(..if one_flat_row { 0 } else { list });
        }
        let value = starts_with_value(rest);
        match opened[..] {
            [list] if !list.starts_with('(') && is_list_of_strings(rest) => return Ok(Some(list)),
            [list, _] if value || rest.starts_with(']') => return Ok(Some(list)),
            [_, _, third, ..] if value => return Err(too_deep(third)),
            _ => {}
        }
    }
    Ok(None)
}

/// Whether a row starts here, perhaps with a bad value such as `NaN`.
fn starts_with_value(content: &str) -> bool {
    let after_word = content.trim_start_matches(char::is_alphabetic);
    content.starts_with(|c: char| c.is_ascii_digit() || "-\"'".contains(c))
        || (after_word.len() < content.len() && after_word.starts_with(','))
}

/// Tells `{"S.#", ...` from `{"grid": ...`.
fn is_list_of_strings(content: &str) -> bool {
    content.starts_with(QUOTES)
        && matches!(next_item(content), Ok(Some((_, after))) if !after.trim_start().starts_with(':'))
}

pub(super) fn starts_with_list(items: &str) -> bool {
    skip_filler(items).starts_with(OPENING)
}

/// What the next pair of quotes or brackets holds, and the text after it.
pub(super) fn next_item(text: &str) -> Result<Option<(&str, &str)>, Remark<'_>> {
    let item = skip_filler(text);
    if item.is_empty() || item.starts_with(CLOSING) {
        return Ok(None);
    }
    let (closing, stops): (char, &[u8]) = if item.starts_with(OPENING) {
        (closing_for(item), b"[]{}()")
    } else if item.starts_with('"') {
        ('"', b"\"\n")
    } else if item.starts_with('\'') {
        ('\'', b"'\n")
    } else {
        return Err(Remark::unexpected(item, "a row in brackets or quotes should come next"));
    };
    let content = &item[1..];
    let end = content.bytes().position(|byte| stops.contains(&byte)).unwrap_or(content.len());
    let (content, rest) = content.split_at(end);
    match rest.strip_prefix(closing) {
        Some(after) => Ok(Some((content, after))),
        None => Err(Remark::at(item, format!("this row has no closing `{closing}`"))
            .with_advice("a row holds only cells")),
    }
}

/// Skips what may stand between rows: spaces, commas, comments and Rust's `vec!`.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if let Some(rest) = text.strip_prefix("vec!") {
            text = rest;
        } else if text.starts_with("//") || is_hash_comment(text) {
            text = &text[text.find('\n').unwrap_or(text.len())..];
        } else {
            return text;
        }
    }
}

/// Tells `# top row` from a row that has lost its quotes.
fn is_hash_comment(text: &str) -> bool {
    text.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

fn closing_for(opened: &str) -> char {
    CLOSING[OPENING.iter().position(|&bracket| opened.starts_with(bracket)).unwrap_or(0)]
}

fn too_deep(at: &str) -> Remark<'_> {
    Remark::at(at, "the brackets nest too deep; a file holds one maze, as one list of rows")
}
