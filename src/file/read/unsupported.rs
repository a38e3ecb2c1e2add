//! Naming the kinds of file that are not read. These tests only choose the words of an error.

use super::diagnostic::Diagnostic;
use super::fields;
use super::items::QUOTES;
use super::legend::{Legend, Meaning};
use super::metadata::header_fields;
use super::symbols::Symbols;

pub(super) const WEIGHTS: &str =
    "walls or cells with weights are not read, nor are numbers whose bits are walls";

/// Whether several letters or numbers have no meaning in the legend.
pub(super) fn has_weights(symbols: &Symbols, legend: &Legend) -> bool {
    let unknown = symbols.list.iter().filter(|symbol| {
        symbol.text.starts_with(char::is_alphanumeric)
            && legend.meaning(&symbol.text, symbols.kind) == Meaning::Unknown
    });
    // With no wall or no floor, two of them are just that.
    let has = |meaning| {
        symbols
            .list
            .iter()
            .any(|s| legend.meaning(&s.text, symbols.kind) == meaning)
    };
    unknown.count()
        >= if has(Meaning::Wall) && has(Meaning::Floor) {
            2
        } else {
            5
        }
}

/// What a text that was not read is, if it is of a kind that never can be.
pub(super) fn identify(text: &str) -> Option<Diagnostic<'_>> {
    if text.contains('\0') {
        return Some(Diagnostic::general(
            "the input is not text, but a maze is read from plain text",
        ));
    }
    let pairs = || text.lines().zip(text.lines().skip(1));
    let second_size = || {
        pairs()
            .filter(|(line, below)| gives_size_of(line, below))
            .nth(1)
    };
    let bits = || pairs().find(|(line, below)| are_hexadecimal_rows(line.trim(), below.trim()));
    let (at, problem) = if let Some(at) = find_list_of_objects(text) {
        (
            at,
            "a list of objects is not read, whether they are cells with their walls or several cases; give one list of rows",
        )
    } else if let Some((at, _)) = second_size() {
        (
            at,
            "this is the size of another maze, but several cases in one file are not read; give each its own file",
        )
    } else {
        (
            bits()?.0,
            "each digit here seems to hold a room's walls as bits, or a weight, and that is not read",
        )
    };
    Some(Diagnostic::at(at, problem))
}

/// An object that is an item of a list, as in `[{"top": true`, or the value of a room, as in
/// `(1, 1): {'E': 0`.
fn find_list_of_objects(text: &str) -> Option<&str> {
    let is_item = |index: usize| {
        let before = text[..index].trim_end();
        let key = text[index + 1..].trim_start().trim_start_matches(QUOTES);
        let after_key = key.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        (before.ends_with('[') || before.ends_with("):"))
            && after_key
                .trim_start_matches(QUOTES)
                .trim_start()
                .starts_with(':')
    };
    text.match_indices('{')
        .find(|&(index, _)| is_item(index))
        .map(|(index, _)| &text[index..])
}

/// Whether a line is a header such as `2 3` for the row below it.
fn gives_size_of(line: &str, below: &str) -> bool {
    let numbers: Option<Vec<usize>> = header_fields(line)
        .take(4)
        .map(|field| field.parse().ok())
        .collect();
    let is_width = |&number: &usize| {
        number > 1 && (number == fields::width(below) || number == below.chars().count())
    };
    let is_bits = line
        .bytes()
        .all(|byte| !byte.is_ascii_digit() || byte <= b'1');
    let numbers = numbers
        .filter(|numbers| numbers.len() <= 3 && !is_bits)
        .unwrap_or_default();
    numbers.iter().take(2).any(is_width)
}

fn are_hexadecimal_rows(line: &str, below: &str) -> bool {
    let mut digits = line.chars().chain(below.chars());
    let seen = digits.try_fold(0u16, |seen, c| Some(seen | 1 << c.to_digit(16)?));
    // A wall, a floor and two ends would be four.
    line.len() == below.len() && seen.is_some_and(|seen| seen.count_ones() > 4)
}
