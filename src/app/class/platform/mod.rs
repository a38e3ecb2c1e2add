//! The learning platforms, one in each file. To add one, implement [`Platform`] and list it here.

mod canvas;
mod gradescope;
mod interface;
mod moodle;
mod sheet;

pub use canvas::ANONYMOUS;
pub use interface::{Content, Entry, GradebookLayout, GradebookRow, Platform, Upload};
pub use sheet::Sheet;

pub const ALL: [&dyn Platform; 3] = [&gradescope::Gradescope, &moodle::Moodle, &canvas::Canvas];

/// The platform whose names most entries have, if it is one that we do not read.
pub fn unread(entries: &[&Entry]) -> Option<&'static str> {
    let most_are = |is_its: fn(&str) -> bool| {
        2 * entries.iter().filter(|entry| is_its(&entry.name)).count() > entries.len()
    };
    // As in `Mazes_jdoe_attempt_2024-03-01-09-30-00_Solver.java`, and `12-345 - Jane Doe - Mar 1, 2024`.
    let is_brightspace = |name: &str| {
        let ids = name
            .split_once(" - ")
            .and_then(|(ids, _)| ids.split_once('-'));
        ids.is_some_and(|(user, folder)| interface::is_number(user) && interface::is_number(folder))
    };
    if most_are(|name| name.contains("_attempt_20")) {
        Some("Blackboard")
    } else {
        most_are(is_brightspace).then_some("Brightspace")
    }
}
