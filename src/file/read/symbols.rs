//! The maze as rows of *symbols*. A symbol is a character, or one value of a list.

use super::diagnostic::{Result, fail};
use super::split::{from_column, usual_spelling};
use crate::file::format::Format;
use crate::grid::Position;
use crate::text::counted;

/// The symbol that a space is, and that fills up a short row.
pub(super) const SPACE: u8 = 0;
const UNSEEN: u8 = u8::MAX;

/// How the symbols were written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// One for each character.
    Picture,
    /// The same, with a space after each.
    Spaced,
    /// The same, with each written twice, as the course prints a maze.
    Doubled,
    /// Between separators.
    Values,
    /// In a way that only this format has: lists, or a drawing in lines.
    Only(Format),
}

impl Layout {
    /// How many characters of a picture each symbol takes. It is `None` for what is no picture.
    pub fn step(self) -> Option<usize> {
        match self {
            Layout::Picture => Some(1),
            Layout::Spaced | Layout::Doubled => Some(2),
            Layout::Values | Layout::Only(_) => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Symbol<'a> {
    pub name: String,
    pub count: usize,
    /// Where it stands first.
    pub place: &'a str,
}

pub(super) struct Symbols<'a> {
    pub layout: Layout,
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
        let mut symbols = Symbols {
            layout,
            kinds: Vec::new(),
            rows: Vec::new(),
            cells: Vec::new(),
            ascii: [UNSEEN; 128],
        };
        symbols.index_of(" ", "");
        symbols
    }

    /// Adds a row of characters, which came from this line.
    pub fn push_row(&mut self, row: impl IntoIterator<Item = char>, line: &'a str) -> Result<()> {
        for c in row {
            let index = match self.ascii.get(c as usize) {
                Some(&index) if index != UNSEEN => index,
                _ => self.index_of(c.encode_utf8(&mut [0; 4]), line),
            };
            self.push(index, line)?;
        }
        self.end_row(line);
        Ok(())
    }

    /// Adds one value of a list or a table.
    #[inline]
    pub fn push_value(&mut self, value: &'a str) -> Result<()> {
        let index = match *value.as_bytes() {
            [byte] if self.ascii[usize::from(byte)] != UNSEEN => self.ascii[usize::from(byte)],
            _ => self.index_of(&usual_spelling(value), value),
        };
        self.push(index, value)
    }

    #[inline]
    fn push(&mut self, index: u8, at: &str) -> Result<()> {
        if index == UNSEEN {
            let problem = "this has hundreds of different symbols; weights are not read";
            return fail(at, problem);
        }
        self.kinds[usize::from(index)].count += 1;
        self.cells.push(index);
        Ok(())
    }

    /// The index of a symbol in `kinds`. If it is new, it is added, with its first place in `text`.
    fn index_of(&mut self, name: &str, text: &'a str) -> u8 {
        let index = self.names().take_while(|&known| known != name).count();
        if index == self.kinds.len() {
            self.kinds.push(Symbol::default());
            self.kinds[index].name = name.into();
            self.kinds[index].place = &text[text.find(name).unwrap_or(0)..];
        }
        if let &[byte] = name.as_bytes() {
            self.ascii[usize::from(byte)] = index as u8;
        }
        index as u8
    }

    /// Says that the symbols since the last row came from this line.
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

    /// The name of each of the `kinds`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.kinds.iter().map(|kind| kind.name.as_str())
    }

    /// The row and the column of every symbol.
    pub fn places(&self) -> impl Iterator<Item = Position> {
        (0..self.row_count()).flat_map(|row| (0..self.row(row).len()).map(move |col| (row, col)))
    }

    /// The symbol at a place. Outside the rows, that is a space.
    pub fn name_at(&self, (row, col): Position) -> &str {
        let is_inside = row < self.row_count() && col < self.row(row).len();
        let index = if is_inside { self.row(row)[col] } else { SPACE };
        &self.kinds[usize::from(index)].name
    }

    /// How often a symbol occurs.
    pub fn count(&self, name: &str) -> usize {
        let kind = self.kinds.iter().find(|kind| kind.name == name);
        kind.map_or(0, |kind| kind.count)
    }

    pub fn has(&self, name: &str) -> bool {
        self.count(name) > 0
    }

    /// Whether the floor is spaces. At double width, they may all stand beside markers.
    pub fn has_spaces(&self) -> bool {
        self.has(" ") || self.layout == Layout::Doubled
    }

    /// The place in the text of one symbol of a picture, or else of its row.
    pub fn place(&self, row: usize, column: usize) -> &'a str {
        from_column(self.rows[row].0, column * self.layout.step().unwrap_or(0))
    }

    /// Fails at the first row that has another length than the rest.
    pub fn check_lengths(&self) -> Result<()> {
        // The first row may be the odd one, so the second decides if the third agrees with it.
        let first: Vec<usize> = self.rows().take(3).map(<[u8]>::len).collect();
        let trusts_second = first.len() == 3 && first[1] == first[2];
        let usual = if trusts_second { first[1] } else { first[0] };
        for (index, row) in self.rows().enumerate() {
            if row.len() != usual {
                let cells = counted(row.len(), "cell");
                let problem = format!("this row has {cells}, but others have {usual}");
                return fail(self.place(index, row.len().min(usual)), problem);
            }
        }
        Ok(())
    }
}
