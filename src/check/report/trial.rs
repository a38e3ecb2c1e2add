//! Showing an attempt at one search that the user chose.

use std::fmt;

use super::attempt::Attempt;
use super::page::{page, section};
use super::text::{LEGEND, Panel, indented, shortened, side_by_side, wrapped};
use crate::text::counted;

/// A text picture of a larger maze is too long to read.
const MOST_ROOMS_DRAWN: usize = 10_000;

impl Attempt {
    /// The page that replays the search.
    pub fn to_html(&self, title: &str) -> String {
        page(title, &section("", Some(self), self.printed().trim_start()))
    }

    /// The verdict and the remarks, to go beside a picture or a page.
    #[cfg(feature = "cli")]
    pub fn in_words(&self) -> String {
        let mut text = self.verdict();
        for remark in self.remarks() {
            text += &format!("\n\n{}", wrapped(&remark));
        }
        text
    }

    fn printed(&self) -> String {
        if self.log.is_empty() {
            return String::new();
        }
        format!(
            "\n\nThe solver printed:\n\n{}",
            indented(&shortened(&self.log, 100))
        )
    }
}

/// The verdict, the solver's path, a right one if they differ, and the log.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let task = self.task();
        f.write_str(&self.verdict())?;
        if self.is_unwritten() {
            return f.write_str(&self.printed());
        }
        if task.rooms() <= MOST_ROOMS_DRAWN {
            let own = self
                .outcome
                .flags()
                .map(|flags| Panel::flags(task, flags, &self.route));
            let mut panels = Vec::from_iter(own);
            if panels.is_empty() || !self.outcome.search_is_right() {
                panels.push(Panel::right_path(task, self.route.right_path.as_ref()));
            }
            let pictures = indented(&side_by_side(&panels));
            write!(f, "\n\n{pictures}\n\n    {LEGEND}")?;
        }

        for remark in self.remarks() {
            write!(f, "\n\n{}", wrapped(&remark))?;
        }
        if let (Some(looks), None) = (&self.looks, self.note_on_looks()) {
            let looks = counted(looks.len(), "look");
            let rooms = counted(task.rooms(), "room");
            write!(f, "\n\nIt took {looks} at the maze's {rooms}.")?;
        }
        f.write_str(&self.printed())
    }
}
