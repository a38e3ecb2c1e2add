//! The signs of our `plain` and `classic` styles, in a picture that has a path drawn in it.
//!
//! The path is `*` or `P`, a wall that it crosses is `X`, and a solid start or end is `$` or `%`.

use super::conventions::Roles;
use super::legend::{Legend, Source};
use crate::file::format::Format;
use crate::file::read::settings::{Role, Settings};
use crate::file::read::symbols::{Layout, Symbols};
use crate::grid::{Direction, Position};

const SIGNS: &str = "*PX$%";

/// The legend of such a picture, or `None` if this is something else.
pub(super) fn legend(symbols: &Symbols, given: &Roles, settings: &Settings) -> Option<Legend> {
    let has_signs = symbols.names().any(|name| SIGNS.contains(name));
    let is_named = settings.names(Role::Floor) || SIGNS.contains(|c| settings.mentions(c));
    let has_end = symbols.has("E") || symbols.count("%") == 1;
    // Only whole cells can do without `#`. They have no spaces, unless they are in a `box`.
    let has_cells = (has_end && !symbols.has(" ")) || symbols.layout == Layout::Only(Format::Tiles);
    if !has_signs || is_named || !(symbols.has("#") || has_cells) {
        return None;
    }

    let is_classic = symbols.layout == Layout::Doubled && symbols.has("P");
    let mut roles = given.clone();
    for (name, role) in symbols.names().zip(&mut roles) {
        *role = role.or(match name {
            "#" => Some(Role::Wall),
            "X" if is_classic || has_end => Some(Role::Wall),
            "P" if is_classic => Some(Role::Floor),
            "." | "*" => Some(Role::Floor),
            "S" | "$" if symbols.count("S") + symbols.count("$") == 1 => Some(Role::Start),
            "E" | "%" if symbols.count("%") <= usize::from(!symbols.has("E")) => Some(Role::End),
            _ => None,
        });
    }

    // We draw a path between both ends, or else with neither.
    let has_steps = symbols.has("*");
    let has_one_end = has_steps && roles.contains(&Some(Role::Start)) != has_end;
    let is_path = symbols.places().all(|place| match symbols.name_at(place) {
        "X" => is_classic || neighbours_on_path(symbols, place) == 2,
        // A shortest path never touches itself. Among `#`, others draw longer ones too.
        "*" if has_end && symbols.has("#") => neighbours_on_path(symbols, place) >= 2,
        "*" if has_end => neighbours_on_path(symbols, place) == 2,
        "S" if has_steps => neighbours_on_path(symbols, place) > 0,
        _ => true,
    });
    if has_one_end || !is_path {
        return None; // Others use `*` and `X` for a wall or a treasure.
    }
    Legend::of(&roles, Source::DrawnPath)
}

fn neighbours_on_path(symbols: &Symbols, place: Position) -> usize {
    let names = Direction::ALL.map(|side| symbols.name_at(side.step(place)));
    names.iter().filter(|&name| "SE*X$%".contains(name)).count()
}
