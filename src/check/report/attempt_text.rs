//! An attempt as text and as a page, for `powermaze run` and a starter's `cargo run`.

use std::fmt;

use super::attempt::Attempt;
use super::page::{page, section};
use super::text::{LEGEND, Panel, indented, shortened, side_by_side, wrapped};
use crate::text::counted;

/// A text picture of a larger maze is too long to read.
const MOST_ROOMS_DRAWN: usize = 10_000;
/// How many lines are shown of the start of a log, and of its end. The student is debugging this one
/// search, so that is far more than a check shows.
const LOG_LINES_AT_EACH_END: usize = 100;

impl Attempt {
    /// The page that replays the search.
    pub fn to_html(&self, title: &str) -> String {
        page(
            title,
            &section("", Some(self), self.log_text().trim_start()),
        )
    }

    /// The verdict and the remarks, to go beside a picture or a page.
    #[cfg(feature = "cli")]
    pub fn in_words(&self) -> String {
        self.verdict() + &self.remarks_text()
    }

    // Each of the pieces below is empty, or starts with a blank line.

    /// The solver's path, and a right one beside it unless the solver's is right.
    fn pictures_text(&self) -> String {
        let task = self.task();
        if task.rooms() > MOST_ROOMS_DRAWN {
            return String::new();
        }

        let mut panels = Vec::new();
        if let Some(flags) = self.outcome.flags() {
            panels.push(Panel::flags(task, flags, &self.route));
        }
        if panels.is_empty() || !self.outcome.search_is_right() {
            panels.push(Panel::right_path(task, self.route.right_path.as_ref()));
        }

        let pictures = indented(&side_by_side(&panels));
        format!("\n\n{pictures}\n\n    {LEGEND}")
    }

    fn remarks_text(&self) -> String {
        let mut text = String::new();
        for remark in self.remarks() {
            text += &format!("\n\n{}", wrapped(&remark));
        }
        text
    }

    /// How many looks it took, if they show the whole search.
    fn looks_text(&self) -> String {
        let (Some(looks), None) = (&self.looks, self.note_on_looks()) else {
            return String::new();
        };

        let looks = counted(looks.len(), "look");
        let rooms = counted(self.task().rooms(), "room");
        format!("\n\nIt took {looks} at the maze's {rooms}.")
    }

    fn log_text(&self) -> String {
        if self.log.is_empty() {
            return String::new();
        }

        let log = indented(&shortened(&self.log, LOG_LINES_AT_EACH_END));
        format!("\n\nThe solver printed:\n\n{log}")
    }
}

/// The verdict, the pictures, the remarks and the log.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict())?;

        // A search that is not written yet has nothing to show.
        if !self.is_unwritten() {
            f.write_str(&self.pictures_text())?;
            f.write_str(&self.remarks_text())?;
            f.write_str(&self.looks_text())?;
        }
        f.write_str(&self.log_text())
    }
}
