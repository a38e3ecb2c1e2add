//! A legend, made ready for reading the characters of one picture.

use super::diagnostic::Diagnostic;
use super::legend::{Legend, Meaning, SymbolKind};
use super::rows::Pitch;
use super::symbols::Symbols;
use crate::grid::lattice::OUTSIDE;
use crate::text::excerpt;

#[derive(Clone, Copy)]
pub(super) struct Alphabet<'l> {
    pub pitch: Pitch,
    legend: &'l Legend,
    ascii: [Meaning; 128],
}

impl<'l> Alphabet<'l> {
    /// Beside the legend's symbols, a picture with walls of `#` may have those that we write
    /// ourselves: a drawn path, and the rooms outside a shape.
    pub fn new(legend: &'l Legend, symbols: &Symbols, pitch: Pitch) -> Alphabet<'l> {
        let mut ascii = [Meaning::Unknown; 128];
        let present = symbols
            .list
            .iter()
            .filter_map(|symbol| symbol.text.parse().ok());
        for c in present.chain([' ', '#']).filter(char::is_ascii) {
            ascii[c as usize] = look_up(legend, c);
        }
        // Naming `#` says that a lone other character is the floor, unless there is a floor already.
        let is_ours = ascii[usize::from(b'#')] == Meaning::Wall
            && match legend.wall {
                _ if symbols.has('*') && symbols.has('X') => true,
                Some(_) if symbols.has('P') && symbols.has('X') => true,
                Some(_) => symbols.has_any(" .") || !symbols.has('#'),
                None => symbols.has('#'),
            };
        let outside = if symbols.has(' ') {
            Meaning::Outside
        } else {
            Meaning::Unknown
        };
        let ours = [
            ('*', Meaning::Path),
            ('P', Meaning::Path),
            ('X', Meaning::Crossed),
            (OUTSIDE, outside),
        ];
        for (c, meaning) in ours {
            if is_ours && ascii[c as usize] == Meaning::Unknown {
                ascii[c as usize] = meaning;
            }
        }
        Alphabet {
            pitch,
            legend,
            ascii,
        }
    }

    #[inline]
    pub fn meaning(&self, c: char) -> Meaning {
        self.ascii
            .get(c as usize)
            .copied()
            .unwrap_or_else(|| look_up(self.legend, c))
    }

    /// Each cell of a row, with the rest of the row from there.
    pub fn cells<'a>(&self, row: &'a str) -> impl Iterator<Item = (char, &'a str)> {
        self.pitch.cells(row, |c| self.meaning(c) == Meaning::Wall)
    }

    pub fn with_pitch(&self, pitch: Pitch) -> Alphabet<'l> {
        Alphabet { pitch, ..*self }
    }

    /// The wall, for a message.
    pub fn wall(&self) -> String {
        excerpt(self.legend.wall.as_deref().unwrap_or("#"), 20)
    }

    pub fn unexpected<'a>(&self, at: &'a str) -> Diagnostic<'a> {
        let floor = excerpt(self.legend.floor.as_deref().unwrap_or("."), 20);
        let wall = self.wall();
        Diagnostic::unexpected(
            at,
            &format!("a wall is `{wall}` and the floor is `{floor}` or a space"),
        )
    }
}

pub(super) fn look_up(legend: &Legend, c: char) -> Meaning {
    legend.meaning(c.encode_utf8(&mut [0; 4]), SymbolKind::Characters)
}
