//! The maze's own rows, as slices of the text.
//!
//! They are cut anew on each pass and never stored: a list of a huge file's lines could take many
//! times its size.

use super::items;

/// What counts as empty at either end of a line.
pub(super) const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    /// One row a line, after an indent of so many bytes. Double spacing has a blank line after each.
    Lines {
        text: &'a str,
        indent: usize,
        is_double_spaced: bool,
    },
    /// One row in each pair of quotes or brackets.
    Items(&'a str),
}

impl<'a> Rows<'a> {
    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        let (Rows::Lines { text, .. } | Rows::Items(text)) = self;
        let mut rest = Some(text);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            match self {
                Rows::Lines {
                    indent,
                    is_double_spaced,
                    ..
                } => {
                    let line;
                    (line, rest) = text
                        .split_once('\n')
                        .map_or((text, None), |(a, b)| (a, Some(b)));
                    if is_double_spaced {
                        rest = rest.and_then(|rest| Some(rest.split_once('\n')?.1));
                    }
                    let line = line.trim_end_matches(BLANKS);
                    Some(&line[indent.min(line.len())..])
                }
                Rows::Items(_) => {
                    let (item, after) = items::next_item(text).ok()??;
                    rest = Some(after);
                    Some(item)
                }
            }
        })
    }

    pub fn first(self) -> &'a str {
        let (Rows::Lines { text, .. } | Rows::Items(text)) = self;
        self.iter().next().unwrap_or(text)
    }

    /// Whether the rows are lists of values in brackets.
    pub fn are_lists(self) -> bool {
        matches!(self, Rows::Items(text) if items::starts_with_list(text))
    }
}

/// How many characters one cell of a picture takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pitch {
    Single,
    /// Two of a kind, or a marker and a space.
    Doubled,
    /// A character and a separator.
    Spaced,
}

/// Stands for a doubled cell whose halves disagree.
pub(super) const MIXED: char = '\u{ffff}';

impl Pitch {
    /// Each cell of a row, with the rest of the row from there.
    pub fn cells(
        self,
        row: &str,
        is_wall: impl Fn(char) -> bool,
    ) -> impl Iterator<Item = (char, &str)> {
        let mut characters = row.chars();
        std::iter::from_fn(move || {
            let at = characters.as_str();
            let first = characters.next()?;
            if self == Pitch::Single {
                return Some((first, at));
            }
            let cell = match (first, characters.next().unwrap_or(' ')) {
                (first, second) if first == second || self == Pitch::Spaced => first,
                (' ', other) | (other, ' ') if !is_wall(other) => other,
                _ => MIXED,
            };
            Some((cell, at))
        })
    }

    /// The number of cells in a row.
    pub fn width(self, row: &str) -> usize {
        row.chars().count().div_ceil(self.characters())
    }

    pub fn characters(self) -> usize {
        if self == Pitch::Single { 1 } else { 2 }
    }
}

/// Exactly `width` characters of a row, each with the rest of the row from there. Spaces make up
/// for those that are missing.
pub(super) fn padded(row: &str, width: usize) -> impl Iterator<Item = (char, &str)> {
    let padding = std::iter::repeat((' ', &row[row.len()..]));
    Pitch::Single
        .cells(row, |_| false)
        .chain(padding)
        .take(width)
}
