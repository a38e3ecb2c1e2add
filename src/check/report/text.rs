//! Laying out the text of a report.

use crate::grid::Position;
use crate::judge::{Route, Task};
use crate::maze::Path;
use crate::render::{Picture, Style};
use crate::text::joined;

/// Panels go side by side while they fit in this many columns, with their indent.
const PANELS_WIDTH: usize = 100;
/// The spaces between two panels.
const PANEL_GAP: usize = 4;
/// Sentences are wrapped to fit a narrow terminal.
const SENTENCE_WIDTH: usize = 80;
/// What pictures, calls and code start with. A page does not wrap lines that are indented.
const INDENT: &str = "    ";
/// A longer list of rooms would not fit on a line, and the picture shows them better.
const MOST_ROOMS_LISTED: usize = 12;

/// Explains the symbols in a picture of a path.
pub const LEGEND: &str = "S start, E end, * path, X crossed wall";

/// One picture of a report, with its title.
pub struct Panel {
    title: String,
    text: String,
}

impl Panel {
    /// A right answer to a task. `path` is one of its shortest paths, if it has any.
    pub fn right_path(task: &Task, path: Option<&Path>) -> Panel {
        let title = match path {
            Some(_) => "a right path",
            None => "right: no path",
        };
        let picture = task.maze().picture(Style::Plain).path(path);
        Panel::drawn(title, picture.ends(task.start(), task.end()))
    }

    /// A solver's flags. The ends are marked only if the flags form a path. Otherwise `S` and `E` would
    /// hide whether those rooms are flagged.
    pub fn flags(task: &Task, flags: &[Position], route: &Route) -> Panel {
        let maze = task.flagged_maze(flags);
        let picture = maze.picture(Style::Plain).path(route.path.as_ref());
        match route.path {
            Some(_) => Panel::drawn("your path", picture.ends(task.start(), task.end())),
            None => Panel::drawn("your flags", picture),
        }
    }

    /// A panel of text that is laid out already.
    pub fn text(title: impl Into<String>, text: String) -> Panel {
        Panel {
            title: title.into(),
            text,
        }
    }

    /// A panel with a picture. Nobody reads it back as a file, so it never needs double width.
    pub fn drawn(title: impl Into<String>, picture: Picture) -> Panel {
        Panel::text(title, picture.single_width().to_string())
    }

    fn lines(&self) -> Vec<String> {
        let lines = self.title.lines().chain(self.text.lines());
        lines.map(String::from).collect()
    }
}

/// Puts the panels side by side, and starts a new row of them when one is full.
pub fn side_by_side(panels: &[Panel]) -> String {
    // Each row of panels is a list of lines.
    let mut rows: Vec<Vec<String>> = Vec::new();
    for panel in panels {
        let lines = panel.lines();
        match rows.last_mut() {
            Some(row) if fits_beside(row, &lines) => add_beside(row, lines),
            _ => rows.push(lines),
        }
    }

    joined(rows.iter().map(|row| row.join("\n")), "\n\n")
}

fn fits_beside(left: &[String], right: &[String]) -> bool {
    INDENT.len() + widest(left) + PANEL_GAP + widest(right) <= PANELS_WIDTH
}

/// Adds each line of `right` to the end of the same line of `left`, so that they all start in one column.
fn add_beside(left: &mut Vec<String>, right: Vec<String>) {
    let column = widest(left) + PANEL_GAP;
    left.resize(left.len().max(right.len()), String::new());

    for (line, addition) in left.iter_mut().zip(right) {
        *line = format!("{line:column$}{addition}");
    }
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(String::len).max().unwrap_or(0)
}

/// Breaks a paragraph into lines, at its spaces.
pub fn wrapped(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word.into(),
            Some(line) if line.len() + word.len() < SENTENCE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

/// Indents each line, and leaves no spaces at the end of any.
pub fn indented(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| format!("{INDENT}{line}").trim_end().to_owned());
    joined(lines, "\n")
}

/// Keeps this many lines at each end of a text, with a line of dots for any that lay between.
pub fn shortened(text: &str, each_end: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * each_end {
        lines.splice(each_end..lines.len() - each_end, ["..."]);
    }
    lines.join("\n")
}

/// Names the first few flagged rooms, as in `flags on 0,0 0,1`.
pub fn rooms_text(rooms: &[Position]) -> String {
    if rooms.is_empty() {
        return "no flags".into();
    }

    let mut text = String::from("flags on");
    for (row, column) in rooms.iter().take(MOST_ROOMS_LISTED) {
        text += &format!(" {row},{column}");
    }
    if rooms.len() > MOST_ROOMS_LISTED {
        text += &format!(" and {} more", rooms.len() - MOST_ROOMS_LISTED);
    }
    text
}
