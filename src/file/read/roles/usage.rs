//! Roles from how the symbols are used, for a maze that follows no convention.
//!
//! The two symbols that occur once are the ends. Of the two that remain, one must be a known wall or
//! floor, and the other is its opposite.

use super::conventions::{Roles, is_among};
use super::legend::{Legend, Source};
use crate::file::read::settings::{Role, Settings};
use crate::file::read::symbols::Symbols;

/// What nearly everyone means by these. The walls are the conventions', without those that also draw a
/// path, and with `~` for water.
const KNOWN: [(&str, Role); 4] = [
    ("#1X█▓■@W%~", Role::Wall),
    (".0", Role::Floor),
    ("SAP", Role::Start),
    ("EGFT", Role::End),
];

/// The legend that the use of the symbols gives, if that is clear.
pub(super) fn legend(symbols: &Symbols, given: &Roles, settings: &Settings) -> Option<Legend> {
    let mut roles = with_ends(symbols, given);
    // Codes for the ends are counted up, as 2 and 3 are. 4 and 7 may be what cells cost.
    let taken = (0..roles.len()).filter(|&index| roles[index] != given[index]);
    if matches!(numbers(symbols, taken.clone())[..], [one, other] if one.abs_diff(other) > 1) {
        return None;
    }

    // One end may be a sign that others use for a wall. Two such signs are more likely walls.
    let walls = taken.filter(|&index| known_role(symbols, index) == Some(Role::Wall));
    if walls.count() == 2 {
        return None;
    }

    let remaining = all_but_ends(symbols, &roles);
    for &index in &remaining {
        let known = known_role(symbols, index).filter(|role| !role.is_an_end());
        roles[index] = roles[index].or(known);
    }
    add_opposite(symbols, &mut roles, settings);

    let is_used = Role::NAMED.map(|role| has_role(symbols, &roles, role));
    if is_used.contains(&false) || remaining.len() != 2 {
        return None;
    }
    Legend::of(&roles, Source::Usage)
}

/// If only one symbol has no role, and either the wall or the floor has no symbol, they go together.
pub(super) fn add_opposite(symbols: &Symbols, roles: &mut Roles, settings: &Settings) {
    let mut missing = vec![Role::Wall, Role::Floor];
    missing.retain(|&role| !has_role(symbols, roles, role) && !settings.names(role));
    let unknown: Vec<usize> = (0..roles.len()).filter(|&it| roles[it].is_none()).collect();
    if missing.len() == 1 && unknown.len() == 1 {
        // A lone `E` is an end that this convention lacks, and no wall or floor.
        let is_end = known_role(symbols, unknown[0]).is_some_and(Role::is_an_end);
        if !is_end || symbols.kinds[unknown[0]].count > 1 {
            roles[unknown[0]] = Some(missing[0]);
        }
    }
}

/// Whether some cell has this role.
pub(super) fn has_role(symbols: &Symbols, roles: &Roles, role: Role) -> bool {
    (0..roles.len()).any(|index| roles[index] == Some(role) && symbols.kinds[index].count > 0)
}

pub(super) fn known_role(symbols: &Symbols, index: usize) -> Option<Role> {
    let name = &symbols.kinds[index].name;
    Some(KNOWN.iter().find(|(known, _)| is_among(name, known))?.1)
}

/// The symbols that occur and are no ends, as indices into the [`Symbols::kinds`].
pub(super) fn all_but_ends(symbols: &Symbols, roles: &Roles) -> Vec<usize> {
    let occurring = (0..roles.len()).filter(|&index| symbols.kinds[index].count > 0);
    let no_ends = occurring.filter(|&index| !roles[index].is_some_and(Role::is_an_end));
    no_ends.collect()
}

/// The roles, with the symbols that occur once as the ends that are missing, unless they are too many.
pub(super) fn with_ends(symbols: &Symbols, given: &Roles) -> Roles {
    let mut missing = vec![Role::Start, Role::End];
    missing.retain(|&role| !given.contains(&Some(role)));
    let mut once: Vec<usize> = (0..given.len()).collect();
    once.retain(|&index| given[index].is_none() && symbols.kinds[index].count == 1);
    if once.len() != missing.len() {
        // A small maze may have just one wall.
        once.retain(|&index| !is_among(&symbols.kinds[index].name, "#1.0"));
    }

    // `S` comes before `E`, `A` before `B` and 2 before 3. Otherwise the reading order stays.
    once.sort_by_key(|&index| match known_role(symbols, index) {
        Some(Role::Start) => 0,
        Some(Role::End) => 2,
        _ => 1,
    });
    let values = numbers(symbols, once.iter().copied());
    if matches!(values[..], [one, other] if one.checked_sub(other) == Some(1)) {
        once.reverse();
    }

    let mut roles = given.clone();
    if once.len() == missing.len() {
        for (index, role) in once.into_iter().zip(missing) {
            roles[index] = Some(role);
        }
    }
    roles
}

/// The values of those of the symbols that are numbers from 0 up.
fn numbers(symbols: &Symbols, indices: impl Iterator<Item = usize>) -> Vec<u64> {
    let names = indices.map(|index| &symbols.kinds[index].name);
    names.filter_map(|name| name.parse().ok()).collect()
}
