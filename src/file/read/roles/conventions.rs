//! The named ways to write a maze. `docs/formats.md` shows the same table.

use crate::file::read::settings::{Role, Settings};
use crate::file::read::symbols::Symbols;

/// For each of the [`Symbols::kinds`], its role if it is known.
pub(super) type Roles = Vec<Option<Role>>;

pub struct Convention {
    pub name: &'static str,
    /// The characters that may be the wall, the floor, the start and the end, in either case. A maze
    /// uses at most one for each. A space is always floor.
    pub symbols: [&'static str; 4],
    /// More characters that are floor among walls, such as those of a drawn path or a ghost.
    pub also_floor: &'static str,
    /// It fits only a maze that marks both ends.
    pub needs_ends: bool,
}

#[rustfmt::skip]
pub(super) static CONVENTIONS: [Convention; 8] = [
    Convention { name: "the course",      symbols: ["#", ".", "S", "E"],    also_floor: "",   needs_ends: false },
    Convention { name: "LeetCode",        symbols: ["1", "0", "S", "EGFT"], also_floor: "",   needs_ends: false },
    Convention { name: "BombMan",         symbols: ["#", ".", "B", "E"],    also_floor: "",   needs_ends: true },
    Convention { name: "CS50",            symbols: ["#█", ".", "A", "B"],   also_floor: "*",  needs_ends: true },
    Convention { name: "Berkeley Pacman", symbols: ["%", "", "P", "."],     also_floor: "Go", needs_ends: true },
    Convention { name: "FrozenLake",      symbols: ["H", "F", "S", "G"],    also_floor: "",   needs_ends: true },
    Convention { name: "mazelib",         symbols: ["#", ".", "S", "E"],    also_floor: "+",  needs_ends: true },
    Convention { name: "textbooks and micromouse", symbols: ["#X█▓■@W%+*", ".", "S", "EGFT"], also_floor: "", needs_ends: false },
];

impl Convention {
    /// Whether it is one of the problems that powermaze is for, which come first.
    pub(super) fn is_ours(&self) -> bool {
        CONVENTIONS[..3].iter().any(|ours| ours.name == self.name)
    }

    /// The given roles, and those that this convention has for the other symbols.
    pub(super) fn roles(&self, symbols: &Symbols, given: &Roles, settings: &Settings) -> Roles {
        let mut roles = given.clone();
        let has_wall = symbols.names().any(|name| is_among(name, self.symbols[0]));
        // Beside a floor of spaces, a 0 is more likely the wall.
        let may_have_zero = has_wall || !symbols.has(" ");

        for (role, characters) in Role::NAMED.into_iter().zip(self.symbols) {
            let mut first = None;
            for (index, name) in symbols.names().enumerate() {
                let is_free = given[index].is_none() && settings.symbols_for(role).is_none();
                if is_free && is_among(name, characters) && (name != "0" || may_have_zero) {
                    let is_first = first.get_or_insert(name).eq_ignore_ascii_case(name);
                    roles[index] = is_first.then_some(role);
                } else if has_wall && is_among(name, self.also_floor) {
                    roles[index] = given[index].or(Some(Role::Floor));
                }
            }
        }
        roles
    }
}

/// Whether a symbol is one of these characters, in either case.
pub(super) fn is_among(symbol: &str, characters: &str) -> bool {
    symbol.chars().count() == 1 && characters.to_uppercase().contains(&symbol.to_uppercase())
}
