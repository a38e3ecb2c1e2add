//! Cutting a row of a grid into its values.

use std::borrow::Cow;

use super::items::QUOTES;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    At(char),
    AtSpaces,
    /// Digits with nothing between them.
    Packed,
}

/// One row, without the empty fields that a spreadsheet puts at its ends.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    text: &'a str,
    split: Split,
    pub empty_before: usize,
}

impl<'a> Fields<'a> {
    pub fn of(row: &'a str, may_pack: bool) -> Fields<'a> {
        let row = row.trim();
        // A comma comes last, since it is the decimal mark where the others are used.
        let candidates = [';', '|', ','].into_iter();
        let mut present =
            candidates.filter(|&c| row.contains(c) && !(c == ',' && has_bare_tab(row)));
        let is_outside_quotes =
            |&c: &char| row.split(QUOTES).step_by(2).any(|part| part.contains(c));
        let Some(separator) = present
            .clone()
            .find(is_outside_quotes)
            .or_else(|| present.next())
        else {
            let unquoted = row.trim_matches(QUOTES);
            let packed = may_pack && !unquoted.contains([' ', '\t', '.']);
            let (text, split) = match packed {
                true => (unquoted, Split::Packed),
                false if row.contains('\t') && !row.contains(' ') => (row, Split::At('\t')),
                false => (row, Split::AtSpaces),
            };
            return Fields {
                text,
                split,
                empty_before: 0,
            };
        };
        // In a list, `" "` is a cell of floor.
        let is_empty = |c: char| c == separator || c.is_whitespace() || (c == '"' && may_pack);
        let text = row.trim_start_matches(is_empty);
        let empty_before = row[..row.len() - text.len()].matches(separator).count();
        Fields {
            text: text.trim_end_matches(is_empty),
            split: Split::At(separator),
            empty_before,
        }
    }

    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let (field, after) = match self.split {
                Split::Packed => rest.split_at(first.len_utf8()),
                Split::AtSpaces => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
                Split::At(separator) => {
                    // Fields are too short for a vectorised search to pay.
                    let end = rest.bytes().position(|byte| char::from(byte) == separator);
                    end.map_or((rest, ""), |end| (&rest[..end], &rest[end + 1..]))
                }
            };
            rest = if matches!(self.split, Split::AtSpaces) {
                after.trim_start()
            } else {
                after
            };
            Some(field)
        })
    }
}

/// Whether a tab separates values by itself, and does not just follow a comma.
fn has_bare_tab(row: &str) -> bool {
    row.contains('\t')
        && row
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_digit() && pair[1] == b'\t')
}

/// One spelling for each value: `"1"`, `1.0`, `1,0`, `1e+00` and `true` are all `1`.
pub(super) fn plain_value(field: &str) -> Cow<'_, str> {
    let unquoted = field.trim().trim_matches(QUOTES);
    let value = if unquoted == " " {
        unquoted
    } else {
        unquoted.trim()
    };
    // `01` is not taken for 1: it is more likely packed digits that do not belong here.
    if value.len() >= 40 || value.bytes().all(|byte| byte.is_ascii_digit()) {
        return value.into();
    }
    let number = boolean(value)
        .map(f64::from)
        .or_else(|| value.replace(',', ".").parse().ok());
    match number {
        Some(0.0) => "0".into(),
        Some(1.0) => "1".into(),
        Some(number) if number.abs() < 1e15 => number.to_string().into(),
        _ => value.into(),
    }
}

pub(super) fn boolean(word: &str) -> Option<bool> {
    let is_true = word.eq_ignore_ascii_case("true");
    (is_true || word.eq_ignore_ascii_case("false")).then_some(is_true)
}

pub(super) fn starts_with_boolean(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic())
        .next()
        .and_then(boolean)
        .is_some()
}

/// The number of values in a line, if it is a row of a grid.
pub(super) fn width(line: &str) -> usize {
    Fields::of(line, true).iter().count()
}

/// Whether a line is a row like this one, except that some of its values are bad.
pub(super) fn is_row_with_bad_values(line: &str, row: &str) -> bool {
    let (line, row) = (Fields::of(line, false), Fields::of(row, false));
    line.split == row.split
        && line.iter().count() == row.iter().count()
        && [line, row].iter().all(|fields| {
            fields
                .iter()
                .any(|field| matches!(&*plain_value(field), "0" | "1"))
        })
}
