//! The result of running a solver on one search that the user chose.

use std::fmt;

use super::attempt::Attempt;
use super::page::{Section, page};
use super::text::{LEGEND, Panel, indented, shortened, side_by_side, wrapped};
use crate::text::counted;

/// A text picture of a larger maze is too long to read.
const MOST_ROOMS_DRAWN: usize = 10_000;

/// `Display` gives the verdict, the solver's path, a right one if they differ, and the log.
pub(crate) struct Trial {
    pub attempt: Attempt,
    pub log: String,
}

impl Trial {
    /// The page that replays the search.
    pub fn to_html(&self, title: &str) -> String {
        let text = self.printed().trim_start().into();
        page(
            title,
            [Section {
                heading: None,
                attempt: Some(&self.attempt),
                text,
            }]
            .into_iter(),
        )
    }

    /// Gives `use_image` a picture of the solver's own path, or of its flags if they form none.
    pub fn with_image<T>(&self, use_image: impl FnOnce(crate::render::Image) -> T) -> T {
        let task = &self.attempt.task;
        let (maze, path) = (
            task.flagged_maze(self.attempt.flags().unwrap_or_default()),
            self.attempt.path(),
        );
        use_image(
            maze.image()
                .path(path.as_ref())
                .ends(task.start(), task.end()),
        )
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

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let attempt = &self.attempt;
        let task = &attempt.task;
        f.write_str(&attempt.verdict())?;
        if task.rooms() <= MOST_ROOMS_DRAWN {
            let mut panels: Vec<Panel> = attempt
                .flags()
                .map(|flags| Panel::flags(task, flags))
                .into_iter()
                .collect();
            let (right, _) = attempt.closest_right_path();
            if panels.is_empty() || !attempt.is_right() {
                panels.push(Panel::right_path(task, right.as_ref()));
            }
            write!(
                f,
                "\n\n{}\n\n    {LEGEND}",
                indented(&side_by_side(&panels))
            )?;
        }
        for remark in attempt.remarks() {
            write!(f, "\n\n{}", wrapped(&remark))?;
        }
        if let (Some(looks), None) = (&attempt.looks, attempt.note_on_looks()) {
            write!(
                f,
                "\n\nIt took {} at the maze's {}.",
                counted(looks.len(), "look"),
                counted(task.rooms(), "room")
            )?;
        }
        f.write_str(&self.printed())
    }
}
