//! Stage 4: what each symbol means, from the settings or from a named convention.

use super::conventions::{CONVENTIONS, Convention};
use super::diagnostic::{Diagnostic, Result, quoted};
use super::offers::{two_meanings, unknown_symbol};
use super::settings::{Role, Settings};
use super::symbols::{Layout, Symbol, Symbols, usual_spelling};
use crate::grid::lattice::OUTSIDE;
use crate::grid::{Direction, Position};

/// How our `plain` style draws an end that is in a solid cell.
const SOLID_START: &str = "$";
const SOLID_END: &str = "%";

/// For each of the [`Symbols::kinds`], its role if it is known.
type Roles = Vec<Option<Role>>;

pub(super) struct Legend {
    /// For each of the [`Symbols::kinds`].
    pub roles: Vec<Role>,
    pub convention: &'static Convention,
    /// It is one of our own pictures, with a path drawn in it.
    pub has_path: bool,
}

impl Legend {
    pub fn of<'a>(symbols: &Symbols<'a>, settings: &Settings) -> Result<'a, Legend> {
        let given = given_roles(symbols, settings)?;
        let mut fitting = Vec::from_iter(our_picture(symbols, &given, settings));
        let mut nearest: Option<Roles> = None;
        for convention in &CONVENTIONS {
            let roles = roles_in(convention, symbols, &given, settings);
            let has_ends = roles.contains(&Some(Role::Start)) && roles.contains(&Some(Role::End));
            match roles.iter().copied().collect() {
                _ if convention.needs_ends && !has_ends => {}
                Some(roles) => fitting.push(Legend {
                    roles,
                    convention,
                    has_path: false,
                }),
                None if nearest
                    .as_ref()
                    .is_some_and(|best| unknown(symbols, best) <= unknown(symbols, &roles)) => {}
                None => nearest = Some(roles),
            }
        }
        let Some(first) = fitting.first() else {
            return Err(unknown_symbol(symbols, &nearest.unwrap_or(given), settings));
        };
        let has_solid_end = first.has_path && symbols.has(SOLID_END);
        match fitting
            .iter()
            .find(|other| other.roles != first.roles && !has_solid_end)
        {
            Some(other) => Err(two_meanings(
                symbols,
                [&first.roles, &other.roles],
                settings,
            )),
            None => Ok(fitting.swap_remove(0)),
        }
    }

    /// For each of the [`Symbols::kinds`], whether its cells are solid.
    pub fn solid(&self, symbols: &Symbols) -> Vec<bool> {
        let is_solid_end = |name: &str| self.has_path && [SOLID_START, SOLID_END].contains(&name);
        let kinds = symbols.kinds.iter().zip(&self.roles);
        kinds
            .map(|(kind, &role)| role == Role::Wall || is_solid_end(&kind.name))
            .collect()
    }

    /// The names of the symbols that have a role, apart from the space.
    pub fn names<'s>(&'s self, symbols: &'s Symbols, role: Role) -> impl Iterator<Item = &'s str> {
        let kinds = symbols.kinds.iter().zip(&self.roles).skip(1);
        kinds
            .filter(move |(_, found)| **found == role)
            .map(|(kind, _)| &*kind.name)
    }

    /// The legend in words, as in "the wall is `%`, the start is `P`".
    pub fn describe(&self, symbols: &Symbols) -> String {
        let mut parts = Vec::new();
        for role in Role::NAMED {
            let names: Vec<String> = self.names(symbols, role).map(quoted).collect();
            if !names.is_empty() {
                parts.push(format!("the {} is {}", role.name(), names.join(" or ")));
            }
        }
        parts.join(", ")
    }
}

/// The roles that no convention can change: those that the settings name, a space's, and `~`'s.
fn given_roles<'a>(symbols: &Symbols<'a>, settings: &Settings) -> Result<'a, Roles> {
    let has_shape = symbols.has("#") && !symbols.has(".") && symbols.has_spaces();
    let mut roles = vec![Some(Role::Floor)];
    for kind in &symbols.kinds[1..] {
        let is_named = |&role: &Role| {
            settings
                .symbols_for(role)
                .is_some_and(|list| lists(list, &kind.name, symbols.layout))
        };
        let is_outside = has_shape && kind.name.starts_with(OUTSIDE);
        roles.push(
            Role::NAMED
                .into_iter()
                .find(is_named)
                .or(is_outside.then_some(Role::Outside)),
        );
    }
    for role in [Role::Start, Role::End] {
        if let Some(missing) = settings
            .symbols_for(role)
            .filter(|_| !roles.contains(&Some(role)))
        {
            return Err(Diagnostic::general(format!(
                "the {} is given as {}, but the maze has none",
                role.name(),
                quoted(missing)
            )));
        }
    }
    Ok(roles)
}

/// Whether a setting's list has a symbol: as a value between commas, or as one of its characters.
fn lists(list: &str, symbol: &str, layout: Layout) -> bool {
    let is_value = list
        .split(',')
        .any(|value| usual_spelling(value.trim()) == symbol);
    let is_number =
        symbol.parse::<f64>().is_ok() && matches!(layout, Layout::Values | Layout::Lists);
    is_value || (symbol.chars().count() == 1 && !is_number && list.contains(symbol))
}

/// The roles under one convention, for those that no setting names.
fn roles_in(
    convention: &Convention,
    symbols: &Symbols,
    given: &Roles,
    settings: &Settings,
) -> Roles {
    let mut roles = given.clone();
    let mut taken: [Option<String>; 4] = Default::default();
    for (kind, role) in symbols
        .kinds
        .iter()
        .zip(&mut roles)
        .filter(|(_, role)| role.is_none())
    {
        let Some((usual, is_only_one)) = convention.role(&kind.name) else {
            continue;
        };
        let name = kind.name.to_uppercase();
        // A path or a ghost is drawn among walls.
        let has_wall = symbols
            .kinds
            .iter()
            .any(|kind| convention.role(&kind.name) == Some((Role::Wall, true)));
        let is_free = if is_only_one {
            *taken[usual as usize].get_or_insert_with(|| name.clone()) == name
        } else {
            has_wall
        };
        if is_free && (settings.symbols_for(usual).is_none() || !is_only_one) {
            *role = Some(usual);
        }
    }
    // With the wall named, one symbol more is the floor if there is none yet, and the other way round.
    for (named, other) in [(Role::Wall, Role::Floor), (Role::Floor, Role::Wall)] {
        let has_other = symbols
            .kinds
            .iter()
            .zip(&roles)
            .any(|(kind, role)| kind.count > 0 && *role == Some(other));
        let is_one_left = roles.iter().filter(|role| role.is_none()).count() == 1;
        if settings.symbols_for(named).is_some()
            && settings.symbols_for(other).is_none()
            && !has_other
            && is_one_left
        {
            roles
                .iter_mut()
                .for_each(|role| *role = role.or(Some(other)));
        }
    }
    roles
}

/// The legend of our `plain` and `classic` styles, if the maze is one of those with a path in it.
fn our_picture(symbols: &Symbols, given: &Roles, settings: &Settings) -> Option<Legend> {
    let is_classic = symbols.is_doubled && symbols.has("P");
    let has_ends = (symbols.has("S") || symbols.has("$")) && (symbols.has("E") || symbols.has("%"));
    let role = |kind: &Symbol| match &*kind.name {
        "#" => Some(Role::Wall),
        "X" if is_classic || (has_ends && crosses_walls(symbols)) => Some(Role::Wall),
        "." | "*" => Some(Role::Floor),
        "P" if is_classic => Some(Role::Floor),
        "S" => Some(Role::Start),
        "E" => Some(Role::End),
        SOLID_START if !symbols.has("S") && kind.count == 1 => Some(Role::Start),
        SOLID_END if !symbols.has("E") && kind.count == 1 => Some(Role::End),
        _ => None,
    };
    let has_path = ["*", "X", "P", SOLID_START, SOLID_END]
        .iter()
        .any(|name| symbols.has(name));
    let has_our_symbols =
        symbols.has("#") || (has_ends && !symbols.has(" ")) || symbols.layout == Layout::Values;
    if !has_path
        || !has_our_symbols
        || settings.symbols_for(Role::Floor).is_some()
        || "*XP$%".contains(|c| settings.mentions(c))
    {
        return None;
    }
    let roles = symbols
        .kinds
        .iter()
        .zip(given)
        .map(|(kind, given)| given.or_else(|| role(kind)));
    Some(Legend {
        roles: roles.collect::<Option<_>>()?,
        convention: &CONVENTIONS[0],
        has_path,
    })
}

/// Whether each `X` lies between two places of a drawn path. Others use it for a wall or a treasure.
fn crosses_walls(symbols: &Symbols) -> bool {
    let name = |(row, col): Position| {
        let index = (row < symbols.row_count()).then(|| symbols.row(row).get(col))??;
        Some(&*symbols.kinds[usize::from(*index)].name)
    };
    let is_on_path = |place| name(place).is_some_and(|name| "SE*X$%".contains(name));
    let places = (0..symbols.row_count())
        .flat_map(|row| (0..symbols.row(row).len()).map(move |col| (row, col)));
    let mut crossed = places.filter(|&place| name(place) == Some("X"));
    crossed.all(|place| {
        Direction::ALL
            .iter()
            .filter(|side| is_on_path(side.step(place)))
            .count()
            == 2
    })
}

/// How many cells have no role.
fn unknown(symbols: &Symbols, roles: &Roles) -> usize {
    symbols
        .kinds
        .iter()
        .zip(roles)
        .filter(|(_, role)| role.is_none())
        .map(|(kind, _)| kind.count)
        .sum()
}
