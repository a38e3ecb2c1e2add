//! Mazes pasted from code: a list of lists, or a list of strings.

use super::diagnostic::{Diagnostic, offset};
use super::fields::starts_with_boolean;
use super::items::{OPENING, QUOTES, closing_for, next_item, skip_filler};
use super::metadata::ends_with_end_name;
use super::rows::Rows;

/// More opening brackets in a row than any wrapper around a grid needs.
const DEEPEST: usize = 8;

/// A literal, and the text on either side of it.
pub(super) struct Literal<'a> {
    pub before: &'a str,
    pub rows: Rows<'a>,
    /// The text from the literal's opening bracket on.
    pub whole: &'a str,
    pub after: &'a str,
}

/// The first literal in the text, if there is one.
pub(super) fn find(text: &str) -> Result<Option<Literal<'_>>, Diagnostic<'_>> {
    let Some(list) = find_start(text)? else {
        return Ok(None);
    };
    let mut rest = &list[1..];
    while let Some((_, after)) = next_item(rest)? {
        rest = after;
    }
    let rest = skip_filler(rest);
    if !rest.starts_with(closing_for(list)) {
        return Err(Diagnostic::at(
            list,
            format!("this bracket has no closing `{}`", closing_for(list)),
        ));
    }
    let before = &text[..offset(text, list)];
    Ok(Some(Literal {
        before,
        whole: list,
        rows: Rows::Items(&list[1..]),
        after: &rest[1..],
    }))
}

/// The text from the opening bracket of the list that holds the rows.
fn find_start(text: &str) -> Result<Option<&str>, Diagnostic<'_>> {
    let mut rest = text;
    // Bytes are much faster to search than characters, and most files have no bracket at all.
    while let Some(index) = rest
        .bytes()
        .position(|byte| OPENING.contains(&char::from(byte)))
    {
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
            [list] if ends_with_end_name(&text[..offset(text, list)]) => {}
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
        || starts_with_boolean(content)
        || (after_word.len() < content.len() && after_word.starts_with(','))
}

/// Tells `{"S.#", ...` from `{"grid": ...`.
fn is_list_of_strings(content: &str) -> bool {
    content.starts_with(QUOTES)
        && matches!(next_item(content), Ok(Some((_, after))) if !after.trim_start().starts_with(':'))
}

fn too_deep(at: &str) -> Diagnostic<'_> {
    Diagnostic::at(at, "the brackets nest too deep for one list of rows")
        .with_advice("several mazes in one file are not read, nor are cells that list their walls")
}
