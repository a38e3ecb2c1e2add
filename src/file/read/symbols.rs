//! Stage 3: the block as rows of symbols. A symbol is a character, or one value of a list.

use std::borrow::Cow;

use super::block::{Block, QUOTES, SEPARATORS};
use super::diagnostic::{Diagnostic, Result};
use super::drawing;
use super::settings::{Role, Settings};
use crate::file::format::Format;
use crate::grid::{MAX_ROOMS, checked_rooms};
use crate::text::counted;

/// The symbol that a space is, and that fills up a short row.
pub(super) const SPACE: u8 = 0;
const UNSEEN: u8 = u8::MAX;

/// How the symbols were written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// One for each character, or for each second one.
    Picture { step: usize },
    /// Between separators.
    Values,
    /// Between separators, in brackets.
    Lists,
    /// In a drawing of thin walls, which is now a lattice of `#`.
    Lines,
}

pub(super) struct Symbol<'a> {
    pub name: Cow<'a, str>,
    pub count: usize,
    /// Where it stands first.
    pub place: &'a str,
}

pub(super) struct Symbols<'a> {
    pub layout: Layout,
    /// Each symbol is written twice, as the course prints a maze.
    pub is_doubled: bool,
    /// Each different symbol, in the order of the text. The first is [`SPACE`].
    pub kinds: Vec<Symbol<'a>>,
    /// Each row's line, and where its symbols end in `cells`.
    rows: Vec<(&'a str, usize)>,
    /// An index into `kinds` for each symbol.
    cells: Vec<u8>,
    /// The index of each ASCII character, or [`UNSEEN`]. Nearly all symbols are found here.
    ascii: [u8; 128],
}

impl<'a> Symbols<'a> {
    pub fn new(layout: Layout) -> Symbols<'a> {
        let space = Symbol {
            name: " ".into(),
            count: 0,
            place: "",
        };
        Symbols {
            layout,
            is_doubled: false,
            kinds: vec![space],
            rows: Vec::new(),
            cells: Vec::new(),
            ascii: std::array::from_fn(|byte| {
                if byte == usize::from(b' ') {
                    SPACE
                } else {
                    UNSEEN
                }
            }),
        }
    }

    pub fn of(block: &Block<'a>, settings: &Settings) -> Result<'a, Symbols<'a>> {
        let rows = &block.rows;
        // Filling up short rows could make a small file huge.
        let widest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let bytes: usize = rows.iter().map(|row| row.len()).sum();
        if rows.len().saturating_mul(widest) > MAX_ROOMS.max(2 * bytes) {
            checked_rooms(rows.len(), widest)?;
        }
        match separator(block, settings) {
            Some(separator) => values(block, separator, settings),
            None if drawing::is_drawing(rows, settings) => drawing::symbols(rows, settings),
            None => picture(rows, settings),
        }
    }

    /// Adds a character. `at` gives its place in the text, and is seldom needed.
    #[inline]
    pub fn push(&mut self, c: char, at: impl FnOnce() -> &'a str) -> Result<'a, ()> {
        let known = match self.ascii.get(c as usize) {
            Some(&index) => (index != UNSEEN).then_some(index),
            None => (0..)
                .zip(&self.kinds)
                .find(|(_, kind)| kind.name.chars().eq([c]))
                .map(|(index, _)| index),
        };
        match known {
            Some(index) => self.push_index(index),
            None => self.push_name(c.to_string().into(), at())?,
        }
        Ok(())
    }

    fn push_value(&mut self, value: &'a str) -> Result<'a, ()> {
        match value.as_bytes() {
            &[byte] => self.push(byte.into(), || value),
            _ => self.push_name(usual_spelling(value), value),
        }
    }

    #[inline]
    fn push_index(&mut self, index: u8) {
        self.kinds[usize::from(index)].count += 1;
        self.cells.push(index);
    }

    #[cold]
    fn push_name(&mut self, name: Cow<'a, str>, at: &'a str) -> Result<'a, ()> {
        let index = self
            .kinds
            .iter()
            .position(|kind| kind.name == name)
            .unwrap_or(self.kinds.len());
        if index == usize::from(UNSEEN) {
            return Err(Diagnostic::at(
                at,
                "this has hundreds of different symbols; weights are not read",
            ));
        }
        if let &[byte] = name.as_bytes() {
            self.ascii[usize::from(byte)] = index as u8;
        }
        if index == self.kinds.len() {
            self.kinds.push(Symbol {
                name,
                count: 0,
                place: at,
            });
        }
        self.push_index(index as u8);
        Ok(())
    }

    pub fn end_row(&mut self, line: &'a str) {
        self.rows.push((line, self.cells.len()));
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// A row's symbols, as indices into `kinds`. Rows may differ in length.
    pub fn row(&self, row: usize) -> &[u8] {
        let start = if row == 0 { 0 } else { self.rows[row - 1].1 };
        &self.cells[start..self.rows[row].1]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.row_count()).map(|row| self.row(row))
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.rows().map(<[u8]>::len).max().unwrap_or(0)
    }

    pub fn has(&self, name: &str) -> bool {
        self.kinds
            .iter()
            .any(|kind| kind.name == name && kind.count > 0)
    }

    /// Whether the floor is spaces. At double width, they may all stand beside markers.
    pub fn has_spaces(&self) -> bool {
        self.is_doubled || self.has(" ")
    }

    /// The place in the text of one symbol of a picture, or else of its row.
    pub fn place(&self, row: usize, column: usize) -> &'a str {
        let line = self.rows[row].0;
        let Layout::Picture { step } = self.layout else {
            return line;
        };
        from_column(line, column * step)
    }

    /// Fails at the first row that is not as long as the first.
    pub fn check_lengths(&self) -> Result<'a, ()> {
        let usual = self.row(0).len();
        let Some(row) = self.rows().position(|row| row.len() != usual) else {
            return Ok(());
        };
        let found = self.row(row).len();
        let problem = format!(
            "this row has {}, but the first has {usual}",
            counted(found, "cell")
        );
        Err(Diagnostic::at(self.place(row, found.min(usual)), problem))
    }
}

/// `"1"`, `1.0`, `1,0`, `1e0` and `true` are all 1.
pub(super) fn usual_spelling(value: &str) -> Cow<'_, str> {
    let unquoted = value
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    let value = unquoted.unwrap_or(value);
    match value.to_ascii_lowercase().replace(',', ".").as_str() {
        "true" => "1".into(),
        "false" => "0".into(),
        other => match other.parse::<f64>() {
            Ok(number) if number.is_finite() => (number + 0.0).to_string().into(),
            _ => value.into(),
        },
    }
}

/// What stands between the values, or `None` for a picture.
fn separator(block: &Block, settings: &Settings) -> Option<char> {
    let is_in_every_row = |&separator: &char| {
        !settings.mentions(separator) && block.rows.iter().all(|row| row.contains(separator))
    };
    let first = block.rows[0];
    let mostly_values = |separator| {
        let fields: Vec<&str> = first
            .split(separator)
            .filter(|field| !field.trim().is_empty())
            .take(100)
            .collect();
        let values = fields
            .iter()
            .filter(|field| is_value(field.trim(), settings))
            .count();
        // Packed digits are a picture, although they look like one number.
        2 * values >= fields.len()
            && (fields.len() > 1 || !first.trim().bytes().all(|byte| byte.is_ascii_digit()))
            && values > 0
    };
    SEPARATORS
        .into_iter()
        .find(is_in_every_row)
        .or_else(|| match block.is_lists {
            true if first.contains(',') => Some(','),
            true => Some(' '),
            false if is_in_every_row(&'|') && mostly_values('|') => Some('|'),
            false => (!settings.mentions(' ') && mostly_values(' ')).then_some(' '),
        })
}

/// A number, `true` or `false`, or a word that a setting names.
fn is_value(field: &str, settings: &Settings) -> bool {
    let is_named = settings
        .legend
        .iter()
        .flatten()
        .any(|list| list.split(',').any(|value| value == field));
    // `0110` and `1.1` may be rows of a picture, but `-1` and `1.0` are values.
    let number = usual_spelling(field).parse::<f64>().ok();
    let is_packed = field.len() > 1 && field.bytes().all(|byte| b"01".contains(&byte));
    (is_named && field.chars().count() > 1)
        || (number.is_some_and(|it| it.fract() == 0.0) && !is_packed)
}

fn values<'a>(block: &Block<'a>, separator: char, settings: &Settings) -> Result<'a, Symbols<'a>> {
    let mut symbols = Symbols::new(if block.is_lists {
        Layout::Lists
    } else {
        Layout::Values
    });
    let is_edge = |c: char| c == separator || c.is_whitespace();
    // A spreadsheet saves the empty columns on the left too.
    let margins = block
        .rows
        .iter()
        .map(|row| row.len() - row.trim_start_matches(separator).len());
    let margin = margins.min().unwrap_or(0);
    for &row in &block.rows {
        let inside = row[margin..].trim_end_matches(is_edge);
        for field in inside.split(|c| c == separator || (separator == ' ' && c == '\n')) {
            match field.trim() {
                "" if separator == ' ' => {}
                "" => {
                    let as_symbol = |role| settings.clone().with_symbols(role, separator);
                    let ideas = [Role::Floor, Role::Wall].map(as_symbol);
                    return Err(Diagnostic::at(field, "this cell is empty").with_ideas(ideas));
                }
                value => symbols.push_value(value)?,
            }
        }
        symbols.end_row(row);
    }
    symbols.check_lengths()?;
    Ok(symbols)
}

fn picture<'a>(rows: &[&'a str], settings: &Settings) -> Result<'a, Symbols<'a>> {
    let is_spaced = !settings.mentions(' ')
        && rows
            .iter()
            .all(|row| row.chars().skip(1).step_by(2).all(|c| c == ' '));
    let is_doubled = settings.format != Some(Format::Tiles) && is_double_width(rows);
    let step = if is_spaced || is_doubled { 2 } else { 1 };
    let mut symbols = Symbols {
        is_doubled,
        ..Symbols::new(Layout::Picture { step })
    };
    for &row in rows {
        let mut characters = row.char_indices();
        while let Some((at, first)) = characters.next() {
            // At double width, a marker may be in either half.
            let second = if step == 2 { characters.next() } else { None };
            let (at, symbol) = second.filter(|_| first == ' ').unwrap_or((at, first));
            symbols.push(symbol, || &row[at..])?;
        }
        if row.is_empty() {
            symbols.push(' ', || row)?;
        }
        symbols.end_row(row);
    }
    // Only a border shows that every second space is no cell.
    let has_border = [rows[0], rows[rows.len() - 1]]
        .iter()
        .any(|row| !row.contains("  "));
    if is_spaced && symbols.has(" ") && !has_border {
        let problem =
            "every second space may be floor, or only stand between cells; write the floor as `.`";
        return Err(Diagnostic::at(rows[0], problem)
            .with_ideas([settings.clone().with_symbols(Role::Floor, ' ')]));
    }
    Ok(symbols)
}

/// Whether this is a walled picture with a floor of spaces, in which each symbol is written twice.
fn is_double_width(rows: &[&str]) -> bool {
    let has_pairs = |row: &&str| {
        let row: Vec<char> = row.chars().collect();
        row.chunks(2).all(|pair| match *pair {
            [a, b] if a == b => a != '.' && !a.is_ascii_digit(),
            [' ', marker] | [marker, ' '] | [marker] => {
                marker.is_alphabetic() && !rows[0].starts_with(marker)
            }
            _ => false,
        })
    };
    let has_floor = rows.iter().any(|row| row.contains([' ', 'P']));
    rows.len() > 2 && rows[0].chars().count() > 4 && has_floor && rows.iter().all(has_pairs)
}

/// The rest of a line from one of its columns.
pub(super) fn from_column(line: &str, column: usize) -> &str {
    &line[line
        .char_indices()
        .nth(column)
        .map_or(line.len(), |(start, _)| start)..]
}
