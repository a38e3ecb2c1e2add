//! What each symbol means. The first of these that applies decides:
//!
//! 1. the settings, for the symbols that they name;
//! 2. the one convention that fits the others, or the signs of our own pictures;
//! 3. how the symbols are used.

mod conventions;
mod drawn_path;
mod legend;
mod readings;
mod usage;

use super::diagnostic::{Diagnostic, Result, quoted};
use super::settings::{Role, Settings};
use super::split::{is_number, usual_spelling};
use super::symbols::Symbols;
use crate::grid::lattice::OUTSIDE;
use conventions::{CONVENTIONS, Roles};

pub(super) use legend::{Legend, Source};

pub(super) fn legend(symbols: &Symbols, settings: &Settings) -> Result<Legend> {
    let given = given_roles(symbols, settings)?;
    let mut fitting = Vec::from_iter(drawn_path::legend(symbols, &given, settings));
    let mut nearest = given.clone();
    for convention in &CONVENTIONS {
        let mut roles = convention.roles(symbols, &given, settings);
        if settings.names(Role::Wall) || settings.names(Role::Floor) {
            usage::add_opposite(symbols, &mut roles, settings);
        }
        let has_ends = roles.contains(&Some(Role::Start)) && roles.contains(&Some(Role::End));
        if has_ends || !convention.needs_ends {
            fitting.extend(Legend::of(&roles, Source::Convention(convention)));
            nearest = std::cmp::min_by_key(nearest, roles, |roles| unknown_cells(symbols, roles));
        }
    }

    if fitting.is_empty() {
        let legend = usage::legend(symbols, &given, settings);
        return legend.ok_or_else(|| unknown_symbol(symbols, &nearest, settings));
    }
    // Others take `%` for a wall, but beside a drawn path it is our sign for a solid end.
    let first = fitting.remove(0);
    let is_sure = first.has_path() && symbols.has("%");
    match fitting.iter().find(|other| other.roles != first.roles) {
        Some(other) if !is_sure => Err(two_meanings(symbols, [&first, other], settings)),
        _ => Ok(first),
    }
}

/// The readings to offer if the legend is in doubt, the likeliest first.
pub(super) fn readings(symbols: &Symbols, settings: &Settings) -> Vec<Settings> {
    let given = given_roles(symbols, settings);
    given.map_or(Vec::new(), |given| readings::all(symbols, &given, settings))
}

/// The roles that nothing can change: those that the settings name, a space's, and `~`'s in a shape.
fn given_roles(symbols: &Symbols, settings: &Settings) -> Result<Roles> {
    let mut roles = vec![None; symbols.kinds.len()];
    roles[0] = Some(Role::Floor);
    if symbols.has("#") && !symbols.has(".") && symbols.has_spaces() {
        if let Some(index) = symbols.names().position(|name| name.starts_with(OUTSIDE)) {
            roles[index] = Some(Role::Outside);
        }
    }

    // Backwards, so that a symbol which is named twice gets the earlier role.
    for role in Role::NAMED.into_iter().rev() {
        let Some(list) = settings.symbols_for(role) else {
            continue;
        };
        for (index, name) in symbols.names().enumerate().skip(1) {
            // Among values, `255` does not name 2 and 5.
            let is_character = symbols.layout.step().is_some() || !is_number(name);
            let mut values = list.split(',').map(str::trim);
            let is_listed = values.any(|value| usual_spelling(value) == name);
            if is_listed || (is_character && name.chars().count() == 1 && list.contains(name)) {
                roles[index] = Some(role);
            }
        }
        if role.is_an_end() && !roles.contains(&Some(role)) {
            let given = format!("the {} is given as {}", role.name(), quoted(list));
            return Err(Diagnostic::general(given + ", but the maze has none"));
        }
    }
    Ok(roles)
}

/// How many cells have no role.
fn unknown_cells(symbols: &Symbols, roles: &Roles) -> usize {
    let unknown = (0..roles.len()).filter(|&index| roles[index].is_none());
    unknown.map(|index| symbols.kinds[index].count).sum()
}

/// No legend fits. `nearest` are the roles of the convention that leaves the fewest cells unknown.
fn unknown_symbol(symbols: &Symbols, nearest: &Roles, settings: &Settings) -> Diagnostic {
    let first = &symbols.kinds[nearest.iter().position(Option::is_none).unwrap_or(0)];
    let name = quoted(&first.name);
    let mut problem = format!("found {name}, which is no known wall, floor or end");

    // A maze is mostly wall and floor. Numbers of which no two fill half of it mean something else.
    let mut counts: Vec<usize> = symbols.kinds.iter().map(|kind| kind.count).collect();
    counts.sort_unstable();
    let (rare, commonest) = counts.split_at(counts.len() - 2);
    let is_varied = rare.iter().sum::<usize>() >= commonest.iter().sum();
    let is_coded = is_varied && symbols.names().any(is_number);
    if is_coded || is_number(&first.name) {
        problem += "; weights, and walls that are coded as bits, are not read";
    }

    let mut error = Diagnostic::at(first.place, problem);
    if !is_coded {
        error.ideas = readings(symbols, settings);
    }
    error
}

/// Two legends fit, and give some symbol different roles.
fn two_meanings(symbols: &Symbols, legends: [&Legend; 2], settings: &Settings) -> Diagnostic {
    let mut pairs = legends[0].roles.iter().zip(&legends[1].roles);
    let index = pairs.position(|(one, other)| one != other).unwrap_or(0);
    let [one, other] = legends.map(|legend| legend.roles[index].name());

    let kind = &symbols.kinds[index];
    let problem = format!("{} may be the {one} or the {other}", quoted(&kind.name));
    let ideas = legends.map(|legend| readings::naming(symbols, legend, settings));
    Diagnostic::at(kind.place, problem).with_ideas(ideas)
}
