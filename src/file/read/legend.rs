//! What each symbol of a maze stands for.
//!
//! A symbol is one character of a picture, or one value of a grid.

use super::fields::plain_value;
use crate::text::setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Floor,
    Marker(Marker),
    /// Open, and on a path that is drawn in the picture.
    Path,
    /// A wall that a drawn path crosses.
    Crossed,
    /// Outside the maze's shape.
    Outside,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    /// The legend names it as the start.
    Start,
    /// The legend names it as the end.
    End,
    /// One of the usual letters, in upper case. `B` is the end after `A`, and the start before `E`.
    Letter(u8),
}

impl Marker {
    pub fn usual(c: char) -> Option<Marker> {
        let letter = c.to_ascii_uppercase();
        "SABEGF"
            .contains(letter)
            .then_some(Marker::Letter(letter as u8))
    }

    pub fn is_start(self) -> bool {
        matches!(self, Marker::Start | Marker::Letter(b'S' | b'A'))
    }

    pub fn is_end(self) -> bool {
        matches!(self, Marker::End | Marker::Letter(b'E' | b'G' | b'F'))
    }

    /// Whether this can be the start, with that as the end.
    pub fn leads_to(self, end: Marker) -> bool {
        match (self, end) {
            (Marker::Letter(start), Marker::Letter(end)) => {
                matches!(&[start, end], b"SE" | b"SG" | b"SF" | b"AB" | b"BE")
            }
            _ => !self.is_end() && !end.is_start(),
        }
    }
}

/// What the symbols of a maze are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SymbolKind {
    Characters,
    Values,
}

/// The symbols that were named for each role: characters side by side, or values with commas
/// between them. A role with none has its usual symbols.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Legend {
    pub wall: Option<String>,
    pub floor: Option<String>,
    pub start: Option<String>,
    pub end: Option<String>,
}

impl Legend {
    /// Each role that has symbols: its name, its meaning and the symbols.
    pub fn roles(&self) -> impl Iterator<Item = (&'static str, Meaning, &str)> {
        let roles = [
            ("wall", Meaning::Wall, &self.wall),
            ("floor", Meaning::Floor, &self.floor),
            ("start", Meaning::Marker(Marker::Start), &self.start),
            ("end", Meaning::Marker(Marker::End), &self.end),
        ];
        roles
            .into_iter()
            .filter_map(|(name, meaning, list)| Some((name, meaning, list.as_deref()?)))
    }

    /// The meaning of a symbol that the legend names.
    pub fn named(&self, symbol: &str, kind: SymbolKind) -> Option<Meaning> {
        let holds = |list: &str| match kind {
            SymbolKind::Characters => list.contains(symbol),
            SymbolKind::Values => list.split(',').any(|value| plain_value(value) == symbol),
        };
        self.roles()
            .find(|(_, _, list)| holds(list))
            .map(|(_, meaning, _)| meaning)
    }

    pub fn names_character(&self, c: char) -> bool {
        self.roles().any(|(_, _, list)| list.contains(c))
    }

    /// The meaning of a symbol: as named, or else the usual one.
    pub fn meaning(&self, symbol: &str, kind: SymbolKind) -> Meaning {
        if let Some(meaning) = self.named(symbol, kind) {
            return meaning;
        }
        let is_grid = kind == SymbolKind::Values;
        // Naming either of 0 and 1 for the other's usual role swaps the two.
        let is_swapped = is_grid
            && (self.named("0", kind) == Some(Meaning::Wall)
                || self.named("1", kind) == Some(Meaning::Floor));
        let usual = match (symbol, symbol.parse().ok().and_then(Marker::usual)) {
            (" ", _) => return Meaning::Floor,
            ("#", _) => Meaning::Wall,
            (".", _) => Meaning::Floor,
            ("0" | "1", _) if is_grid && (symbol == "1") != is_swapped => Meaning::Wall,
            ("0" | "1", _) if is_grid => Meaning::Floor,
            (_, Some(marker)) => Meaning::Marker(marker),
            _ => Meaning::Unknown,
        };
        let is_replaced = match usual {
            Meaning::Wall => self.wall.is_some(),
            Meaning::Marker(marker) => {
                (marker.is_end() || self.start.is_some())
                    && (marker.is_start() || self.end.is_some())
            }
            _ => self.floor.is_some(),
        };
        if is_replaced { Meaning::Unknown } else { usual }
    }

    /// The settings of a `Reader` that give this legend.
    pub fn settings(&self) -> impl Iterator<Item = String> {
        self.roles()
            .map(|(name, _, list)| match list.parse::<char>() {
                Ok(c) => setting::with_value(name, c),
                Err(_) => setting::with_value(name, list),
            })
    }
}
