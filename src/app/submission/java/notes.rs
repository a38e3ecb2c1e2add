//! Telling a person which files a solver was built with, where that may surprise them.

use super::sources::{Origin, Selection, Unit, is_core};
use crate::app::submission::tokens::is_identifier;

/// A copy of `Maze` or `Room` that adds more names than this is only said to differ.
const MOST_NAMES_LISTED: usize = 8;

/// A sentence, if the solver was not built with the `Maze` and `Room` that it should be marked with.
/// `units[0]` is the solver, and `used` holds the classes that it was built with.
pub fn framework_changes(units: &[Unit], used: &Selection) -> Option<String> {
    if let Some(own) = units.iter().find(|unit| gave_way_to_ours(unit, used)) {
        return Some(format!(
            "its own {} stops the build, so it was checked with the course's",
            own.file.name()
        ));
    }

    let mut changes = Vec::new();
    for official in units {
        if official.origin != Origin::Instructor || !is_core(official.main_class()) {
            continue;
        }
        let Some(own) = used_in_place_of(official, used) else {
            continue;
        };

        // Comments and layout do not count as changes.
        if own.origin == Origin::Student && own.file.tokens() != official.file.tokens() {
            changes.push(describe_change(own, official, &units[0]));
        }
    }

    if changes.is_empty() {
        return None;
    }
    let changes = changes.join("; ");
    Some(format!(
        "the solver needs its own copy of the framework ({changes})"
    ))
}

/// Names each file that was used in place of another that a person would have expected.
pub fn unexpected_files(units: &[Unit], used: &Selection) -> Vec<String> {
    let mut notes = Vec::new();
    for passed_over in units {
        let Some(chosen) = used_in_place_of(passed_over, used) else {
            continue;
        };
        // `framework_changes` reports on `Maze` and `Room`.
        if chosen.file.text == passed_over.file.text || is_core(passed_over.main_class()) {
            continue;
        }

        let name = chosen.file.name();
        let are_both_own =
            chosen.origin == Origin::Student && passed_over.origin == Origin::Student;
        if chosen.origin == Origin::Ours {
            notes.push(format!("built with powermaze's {name}, to make it compile"));
        } else if are_both_own && chosen.file.folder() == passed_over.file.folder() {
            let other = passed_over.file.name();
            notes.push(format!("built with {name}, and not {other}"));
        }
    }

    notes.sort();
    notes.dedup();
    notes
}

/// The unit that provided this unit's main class, if the solver needed that. It may be this very unit.
fn used_in_place_of<'a>(unit: &Unit, used: &Selection<'a>) -> Option<&'a Unit<'a>> {
    used.get(&unit.full_name(unit.main_class())).copied()
}

/// Whether this is the student's `Maze` or `Room`, and ours was used in its place.
fn gave_way_to_ours(unit: &Unit, used: &Selection) -> bool {
    unit.origin == Origin::Student
        && is_core(unit.main_class())
        && used_in_place_of(unit, used).is_some_and(|chosen| chosen.origin == Origin::Ours)
}

/// Says which names the student's `own` copy adds to the `official` one, of those that the solver uses.
fn describe_change(own: &Unit, official: &Unit, solver: &Unit) -> String {
    let known = official.file.tokens();
    let needed = solver.file.tokens();

    let mut added = own.file.tokens();
    added.retain(|word| is_identifier(word) && needed.contains(word) && !known.contains(word));
    added.sort_unstable();
    added.dedup();

    let name = own.file.name();
    if added.is_empty() || added.len() > MOST_NAMES_LISTED {
        let class = official.main_class();
        format!("{class} in {name} differs from the course's")
    } else {
        format!("{name} adds {}", added.join(", "))
    }
}
