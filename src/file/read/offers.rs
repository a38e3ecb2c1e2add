//! The errors of stage 4, each with the legends that the user may have meant.

use super::conventions::CONVENTIONS;
use super::diagnostic::{Diagnostic, quoted};
use super::settings::{Role, Settings};
use super::symbols::{Layout, Symbols};

const ENDS: [Role; 2] = [Role::Start, Role::End];

/// Two conventions fit, and give some symbol different roles.
pub(super) fn two_meanings<'a>(
    symbols: &Symbols<'a>,
    legends: [&[Role]; 2],
    settings: &Settings,
) -> Diagnostic<'a> {
    let [one, other] = legends;
    let index = (0..one.len())
        .find(|&index| one[index] != other[index])
        .unwrap_or(0);
    let kind = &symbols.kinds[index];
    let problem = format!(
        "{} may be the {} or the {}",
        quoted(&kind.name),
        one[index].name(),
        other[index].name()
    );
    Diagnostic::at(kind.place, problem)
        .with_ideas(legends.map(|roles| naming(symbols, roles, settings)))
}

/// No convention fits. `roles` are those of the one that comes nearest.
pub(super) fn unknown_symbol<'a>(
    symbols: &Symbols<'a>,
    roles: &[Option<Role>],
    settings: &Settings,
) -> Diagnostic<'a> {
    let first = &symbols.kinds[roles.iter().position(Option::is_none).unwrap_or(0)];
    let mut problem = format!(
        "found {}, which is no known wall, floor or end",
        quoted(&first.name)
    );
    if roles.iter().filter(|role| role.is_none()).count() > 4 || first.name.parse::<usize>().is_ok()
    {
        problem += "; weights, and walls that are coded as bits, are not read";
    }
    let legends = with_ends(symbols, roles, settings)
        .into_iter()
        .flat_map(|roles| with_walls(symbols, &roles));
    let ideas: Vec<Settings> = legends
        .map(|roles| naming(symbols, &roles, settings))
        .collect();
    Diagnostic::at(first.place, problem).with_ideas(ideas)
}

/// The ways to take symbols that stand once for the ends that are missing, in reading order.
fn with_ends(
    symbols: &Symbols,
    roles: &[Option<Role>],
    settings: &Settings,
) -> Vec<Vec<Option<Role>>> {
    let mut by_count = roles.to_vec();
    let mut once = Vec::new();
    for (index, (kind, role)) in symbols.kinds.iter().zip(&mut by_count).enumerate().skip(1) {
        match (&*kind.name, kind.count) {
            (name, _) if name.chars().all(|c| settings.mentions(c)) => {}
            ("S" | "A", 1) => *role = Some(Role::Start),
            ("E" | "G" | "F", 1) => *role = Some(Role::End),
            ("#" | "1", _) => *role = Some(Role::Wall),
            ("." | "0", _) => *role = Some(Role::Floor),
            ("E", _) => {}
            (_, 1) => once.push(index),
            _ => *role = role.filter(|role| !ENDS.contains(role)),
        }
    }
    once.iter().for_each(|&index| by_count[index] = None);
    let missing: Vec<Role> = ENDS
        .into_iter()
        .filter(|&role| !by_count.contains(&Some(role)))
        .collect();
    let mut ways = Vec::new();
    for ends in missing
        .windows(once.len().max(1))
        .filter(|_| !once.is_empty())
    {
        let mut way = by_count.clone();
        once.iter()
            .zip(ends)
            .for_each(|(&index, &role)| way[index] = Some(role));
        ways.push(way);
    }
    ways.extend([by_count, roles.to_vec()]);
    ways
}

/// The ways to take the other unknown symbols, if there are at most two, for wall or floor. Where
/// the maze has just two such symbols, a known one may have the other role too.
fn with_walls(symbols: &Symbols, roles: &[Option<Role>]) -> Vec<Vec<Role>> {
    let is_end = |index: usize| roles[index].is_some_and(|role| ENDS.contains(&role));
    let mut open: Vec<usize> = (1..roles.len()).filter(|&index| !is_end(index)).collect();
    if open.len() != 2 || symbols.has(" ") {
        open.retain(|&index| roles[index].is_none());
    }
    let mut ways = Vec::new();
    for walls in (0..1 << open.len().min(2)).filter(|_| open.len() <= 2) {
        let mut way: Vec<Role> = roles
            .iter()
            .map(|role| role.unwrap_or(Role::Floor))
            .collect();
        for (bit, &index) in open.iter().enumerate() {
            way[index] = [Role::Floor, Role::Wall][walls >> bit & 1];
        }
        let has = |wanted| {
            symbols
                .kinds
                .iter()
                .zip(&way)
                .any(|(kind, &role)| kind.count > 0 && role == wanted)
        };
        if open.is_empty() || (has(Role::Floor) && has(Role::Wall)) {
            ways.push(way);
        }
    }
    ways
}

/// Settings that give the symbols these roles. The course's own symbols need no setting.
fn naming(symbols: &Symbols, roles: &[Role], settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    let has_values = matches!(symbols.layout, Layout::Values | Layout::Lists);
    let has_digits = symbols.has("0") || symbols.has("1");
    for role in Role::NAMED {
        let kinds = symbols
            .kinds
            .iter()
            .zip(roles)
            .skip(1)
            .filter(|(_, found)| **found == role);
        let names: Vec<&str> = kinds.map(|(kind, _)| &*kind.name).collect();
        let is_usual = names == [CONVENTIONS[0].symbols[role as usize]]
            && (ENDS.contains(&role) || !has_digits);
        if !names.is_empty() && !is_usual {
            settings = settings.with_symbols(role, names.join(if has_values { "," } else { "" }));
        }
    }
    settings
}
