//! Which symbols a maze uses, and how often.

use std::borrow::Cow;

use super::fields::{Fields, plain_value};
use super::legend::SymbolKind;
use super::rows::{Pitch, Rows};

/// More distinct symbols than any maze has. Later ones are not listed.
const MOST_SYMBOLS: usize = 128;

#[derive(Clone)]
pub(super) struct Symbol<'a> {
    pub text: Cow<'a, str>,
    /// Where it first occurs.
    pub at: &'a str,
    pub count: usize,
}

/// The distinct symbols of a maze, in the order in which they first occur.
#[derive(Clone)]
pub(super) struct Symbols<'a> {
    pub kind: SymbolKind,
    pub list: Vec<Symbol<'a>>,
}

impl<'a> Symbols<'a> {
    pub fn of_picture(rows: Rows<'a>, pitch: Pitch) -> Symbols<'a> {
        let mut symbols = Symbols {
            kind: SymbolKind::Characters,
            list: Vec::new(),
        };
        // A large maze is nearly always ASCII, so those characters skip the search of the list.
        let mut ascii_index: [Option<usize>; 128] = [None; 128];
        for row in rows.iter() {
            if row.is_empty() {
                symbols.add(" ".into(), row); // It was all spaces before it was trimmed.
            }
            for (c, at) in pitch.cells(row, |_| false) {
                match ascii_index.get_mut(c as usize) {
                    Some(Some(index)) => symbols.list[*index].count += 1,
                    Some(unseen) => *unseen = symbols.add(at[..1].into(), at),
                    None => drop(symbols.add(at[..c.len_utf8()].into(), at)),
                }
            }
        }
        symbols
    }

    pub fn of_grid(rows: Rows<'a>) -> Symbols<'a> {
        let mut symbols = Symbols {
            kind: SymbolKind::Values,
            list: Vec::new(),
        };
        let may_pack = !rows.are_lists();
        for field in rows.iter().flat_map(|row| Fields::of(row, may_pack).iter()) {
            symbols.add(plain_value(field), field);
        }
        symbols
    }

    /// Where the first symbol that is a wanted character first occurs.
    pub fn find(&self, wanted: impl Fn(char) -> bool) -> Option<&'a str> {
        let is_wanted = |symbol: &&Symbol| symbol.text.parse().is_ok_and(&wanted);
        self.list.iter().find(is_wanted).map(|symbol| symbol.at)
    }

    pub fn has(&self, wanted: char) -> bool {
        self.find(|c| c == wanted).is_some()
    }

    pub fn has_any(&self, wanted: &str) -> bool {
        self.find(|c| wanted.contains(c)).is_some()
    }

    /// Counts a symbol, and gives its index in the list.
    fn add(&mut self, text: Cow<'a, str>, at: &'a str) -> Option<usize> {
        let index = self.list.iter().position(|symbol| symbol.text == text);
        let index = index.unwrap_or(self.list.len());
        if index == self.list.len() && index < MOST_SYMBOLS {
            self.list.push(Symbol { text, at, count: 0 });
        }
        self.list.get_mut(index)?.count += 1;
        Some(index)
    }
}
