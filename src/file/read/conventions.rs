//! The named ways to write a maze. These are all that the reader knows without being told, and
//! `docs/formats.md` shows the same table.

use super::settings::Role;

pub(super) struct Convention {
    pub name: &'static str,
    /// The characters that may be the wall, the floor, the start and the end, in either case. A maze
    /// uses at most one for each. A space is always floor.
    pub symbols: [&'static str; 4],
    /// More characters that are floor, such as those of a drawn path.
    pub also_floor: &'static str,
    /// It fits only a maze that marks both ends.
    pub needs_ends: bool,
    pub wall_cost: usize,
}

const fn convention(
    name: &'static str,
    symbols: [&'static str; 4],
    also_floor: &'static str,
    needs_ends: bool,
) -> Convention {
    Convention {
        name,
        symbols,
        also_floor,
        needs_ends,
        wall_cost: 1,
    }
}

/// Ours comes first.
pub(super) const CONVENTIONS: [Convention; 8] = [
    convention("the course", ["#", ".", "S", "E"], "", false),
    convention("LeetCode", ["1", "0", "S", "EGFT"], "", false),
    Convention {
        wall_cost: crate::contest::bomb_man::WALL_COST,
        ..convention("BombMan", ["#", ".", "B", "E"], "", true)
    },
    convention("CS50", ["#█", ".", "A", "B"], "*", true),
    convention("Berkeley Pacman", ["%", "", "P", "."], "Go", true),
    convention("FrozenLake", ["H", "F", "S", "G"], "", true),
    convention("mazelib", ["#", ".", "S", "E"], "+", true),
    convention(
        "textbooks and micromouse",
        ["#X█▓■@W%+*", ".", "S", "EGFT"],
        "",
        false,
    ),
];

impl Convention {
    /// The role of a symbol, and whether it is one of which a maze may have only one kind.
    pub fn role(&self, symbol: &str) -> Option<(Role, bool)> {
        let is_among = |symbols: &str| {
            symbol.chars().count() == 1 && symbols.to_uppercase().contains(&symbol.to_uppercase())
        };
        let main = Role::NAMED
            .into_iter()
            .find(|&role| is_among(self.symbols[role as usize]));
        main.map(|role| (role, true))
            .or(is_among(self.also_floor).then_some((Role::Floor, false)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_shows_every_convention() {
        let manual =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/formats.md"))
                .unwrap();
        for convention in CONVENTIONS {
            let row = manual
                .lines()
                .find(|line| line.starts_with(&format!("| {}", convention.name)))
                .unwrap();
            let mut symbols: Vec<char> = (convention.symbols.concat() + convention.also_floor)
                .chars()
                .collect();
            let mut shown: Vec<char> = row
                .split('`')
                .skip(1)
                .step_by(2)
                .flat_map(str::chars)
                .collect();
            symbols.sort_unstable();
            shown.sort_unstable();
            assert_eq!(shown, symbols, "{row}");
        }
    }
}
