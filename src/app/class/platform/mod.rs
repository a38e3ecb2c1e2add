//! The learning platforms, one in each file. To add one, implement [`Platform`] and list it here.
//!
//! The formats follow the platforms' source code and documentation. They were not tried on a live
//! platform.

mod canvas;
mod gradescope;
mod interface;
mod moodle;
mod sheet;

pub use canvas::ANONYMOUS;
pub use interface::{Content, Entry, GradebookLayout, GradebookRow, Platform, Upload};
pub use sheet::{CellPosition, Sheet, whole_number};

use interface::is_number;

/// The platforms that we read. If two explain an export equally well, the earlier one is chosen.
pub const ALL: [&dyn Platform; 3] = [&gradescope::Gradescope, &moodle::Moodle, &canvas::Canvas];

/// The name of the platform that made most of these entries, if it is one that we do not read.
///
/// Such an export is refused. Read as plain files, each of a student's uploads would get its own row.
pub fn unsupported(entries: &[&Entry]) -> Option<&'static str> {
    if most_are(entries, is_from_blackboard) {
        Some("Blackboard")
    } else if most_are(entries, is_from_brightspace) {
        Some("Brightspace")
    } else {
        None
    }
}

/// Whether more than half of the entries have such a name.
fn most_are(entries: &[&Entry], is_such: fn(&str) -> bool) -> bool {
    let count = entries.iter().filter(|entry| is_such(&entry.name)).count();
    2 * count > entries.len()
}

/// Whether a name is like `Mazes_jdoe_attempt_2024-03-01-09-30-00_Solver.java`.
fn is_from_blackboard(name: &str) -> bool {
    name.contains("_attempt_20")
}

/// Whether a name is like `12-345 - Jane Doe - Mar 1, 2024`.
fn is_from_brightspace(name: &str) -> bool {
    let Some((ids, _)) = name.split_once(" - ") else {
        return false;
    };
    ids.split_once('-')
        .is_some_and(|(user, folder)| is_number(user) && is_number(folder))
}
