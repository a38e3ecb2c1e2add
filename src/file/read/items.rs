//! The items of a list in code: rows in quotes or in brackets.

use super::diagnostic::Diagnostic;

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn starts_with_list(items: &str) -> bool {
    skip_filler(items).starts_with(OPENING)
}

/// What the next pair of quotes or brackets holds, and the text after it.
pub(super) fn next_item(text: &str) -> Result<Option<(&str, &str)>, Diagnostic<'_>> {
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
        return Err(Diagnostic::unexpected(
            item,
            "a row in brackets or quotes should come next",
        ));
    };
    let content = &item[1..];
    let end = content
        .bytes()
        .position(|byte| stops.contains(&byte))
        .unwrap_or(content.len());
    let (content, rest) = content.split_at(end);
    match rest.strip_prefix(closing) {
        Some(after) => Ok(Some((content, after))),
        None => Err(
            Diagnostic::at(item, format!("this row has no closing `{closing}`"))
                .with_advice("a row holds only cells"),
        ),
    }
}

/// Skips what may stand between rows: spaces, commas, comments and Rust's `vec!`.
pub(super) fn skip_filler(mut text: &str) -> &str {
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
    text.strip_prefix("# ")
        .is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

pub(super) fn closing_for(opened: &str) -> char {
    CLOSING[OPENING
        .iter()
        .position(|&bracket| opened.starts_with(bracket))
        .unwrap_or(0)]
}
