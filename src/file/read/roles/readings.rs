//! The readings that the user may have meant, as settings to offer.

use super::conventions::{CONVENTIONS, Roles};
use super::legend::{Legend, Source};
use super::usage::{all_but_ends, known_role, with_ends};
use crate::file::format::Format;
use crate::file::read::settings::{Role, Settings};
use crate::file::read::symbols::{Layout, Symbols};

/// The ways to give roles to the symbols that have none, the likeliest first.
pub(super) fn all(symbols: &Symbols, given: &Roles, settings: &Settings) -> Vec<Settings> {
    // `S` and `E` are ends however many other symbols occur once.
    let mut roles = given.clone();
    for (index, name) in symbols.names().enumerate() {
        if matches!(name, "S" | "E") {
            roles[index] = roles[index].or(known_role(symbols, index));
        }
    }
    let mut roles = with_ends(symbols, &roles);

    // One rare symbol beside a wall and a floor is the goal, as 9 is in many grids.
    let mut others = all_but_ends(symbols, &roles);
    let has_three = others.len() == 3 && !roles.contains(&Some(Role::End));
    others.retain(|&index| roles[index].is_none() && symbols.kinds[index].count == 1);
    if has_three && others.len() == 1 {
        roles[others[0]] = known_role(symbols, others[0]).or(Some(Role::End));
    }

    // Nobody draws walls with dots.
    let remaining = all_but_ends(symbols, &roles);
    let mut undecided = remaining.clone();
    undecided.retain(|&index| roles[index].is_none() && symbols.kinds[index].name != ".");

    // The wall is the known one, or else all but the known floor, or else either of two symbols.
    let mut wall_sets = vec![undecided.clone(), undecided.clone()];
    wall_sets[0].retain(|&index| known_role(symbols, index) == Some(Role::Wall));
    wall_sets[1].retain(|&index| known_role(symbols, index) != Some(Role::Floor));
    if remaining.len() == 2 {
        wall_sets.extend(undecided.iter().map(|&index| vec![index]));
    }
    // Two or more symbols are neither all floor nor all wall.
    if remaining.len() != 1 {
        let has_wall = roles.contains(&Some(Role::Wall));
        wall_sets.retain(|walls| (has_wall || !walls.is_empty()) && walls.len() < remaining.len());
    }

    // In a drawing in lines, or in our `box` frame, only the strokes are walls.
    if matches!(symbols.layout, Layout::Only(Format::Lines | Format::Tiles)) {
        wall_sets.truncate(1);
    }

    let mut ideas = Vec::new();
    for walls in wall_sets {
        let mut roles: Vec<Role> = roles.iter().map(|it| it.unwrap_or(Role::Floor)).collect();
        for index in walls {
            roles[index] = Role::Wall;
        }
        let source = Source::Usage;
        ideas.push(naming(symbols, &Legend { roles, source }, settings));
    }
    ideas
}

/// Settings that give the symbols the roles of a legend. The course's own symbols need none.
pub(super) fn naming(symbols: &Symbols, legend: &Legend, settings: &Settings) -> Settings {
    let is_picture = symbols.layout.step().is_some();
    let separator = if is_picture { "" } else { "," };
    let mut settings = settings.clone();
    for (role, usual) in Role::NAMED.into_iter().zip(CONVENTIONS[0].symbols) {
        let names = legend.names(symbols, role).join(separator);
        if !names.is_empty() && names != usual {
            settings = settings.with_symbols(role, names);
        }
    }
    settings
}
