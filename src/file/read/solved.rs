//! What `powermaze solve` prints: two lines of figures, and a picture in one of our styles.
//!
//! A small picture by itself can be unclear. Here the first line gives the format and the size, so there
//! is no block to find, no layout to detect, and no doubt about the symbols.

use super::block::SEVERAL;
use super::diagnostic::{Result, fail};
use super::settings::{Role, Settings};
use super::split::{SAMPLE, fields, offset, whole};
use super::{labels::Labels, layout, symbols::Symbols};
use crate::file::format::Format;

/// The first line: `Read as grid: size 2x3, start 0,0, end 1,2, budget 0, wall cost 1`.
pub(super) struct Figures<'a> {
    line: &'a str,
    format: Format,
    /// The eight of them, in that order.
    numbers: [usize; 8],
}

impl<'a> Figures<'a> {
    /// The figures, if the text has them. A title or a few notes may come first.
    pub fn find(text: &'a str) -> Option<Figures<'a>> {
        let mut first_lines = text.lines().take(SAMPLE);
        let line = first_lines.find(|line| line.trim_start().starts_with("Read as "))?;
        let (words, rest) = line.split_once(':')?;
        let numbers = rest.split('x').flat_map(fields).filter_map(whole);
        Some(Figures {
            line,
            format: fields(words).last()?.parse().ok()?,
            numbers: numbers.collect::<Vec<_>>().try_into().ok()?,
        })
    }

    /// The user's settings, with what the signs of our styles mean. `X` is a crossed wall, which still
    /// stands, and `$` and `%` are solid ends. The path is `*`, or `P` in `classic`.
    pub fn settings(&self, given: &Settings) -> Settings {
        let settings = given.with_format(given.format.unwrap_or(self.format));
        let settings = settings.with_symbols(Role::Wall, "#X$%█~");
        settings.with_symbols(Role::Floor, ".*P")
    }

    /// The symbols of the picture, and the labels of the whole text.
    pub fn read(&self, text: &'a str) -> Result<(Symbols<'a>, Labels<'a>)> {
        let [rows, columns, .., budget, wall_cost] = self.numbers;
        let rest = &text[offset(text, self.line)..];
        let indent = self.line.len() - self.line.trim_start().len();
        let lines = rest.split('\n').skip(2);
        let lines: Vec<&str> = lines.map(|it| it.get(indent..).unwrap_or(it)).collect();
        let (symbols, count) = layout::our_style(&lines, self.format, (rows, columns))?;

        let later = &lines[count..];
        if let Some(line) = later.iter().find(|line| line.contains(['#', '│', '*'])) {
            return fail(line, format!("this comes after the last row; {SEVERAL}"));
        }
        let end = later.first().map_or(rest.len(), |line| offset(rest, line));
        let mut labels = Labels::around(text, &rest[..end])?;

        let [_, _, from_row, from_col, to_row, to_col, ..] = self.numbers;
        labels.add_end(Role::Start, self.line, Some((from_row, from_col)));
        labels.add_end(Role::End, self.line, Some((to_row, to_col)));
        labels.size = Some((self.line, vec![rows, columns]));
        labels.budget.get_or_insert((self.line, budget));
        labels.wall_cost.get_or_insert(wall_cost);
        Ok((symbols, labels))
    }
}
