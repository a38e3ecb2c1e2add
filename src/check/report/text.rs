//! Laying out the text of a report.

use crate::grid::Position;
use crate::judge::{Route, Task};
use crate::maze::Path;
use crate::render::{Picture, Style};
use crate::text::joined;

/// Panels go side by side while they fit in this many columns.
const WIDTH: usize = 100;
pub const LEGEND: &str = "S start, E end, * path, X crossed wall";

/// One picture of a report, with its title.
pub struct Panel {
    title: String,
    text: String,
}

impl Panel {
    /// A right answer to a task. `path` is one of its shortest paths, if it has any.
    pub fn right_path(task: &Task, path: Option<&Path>) -> Panel {
        let title = path.map_or("right: no path", |_| "a right path");
        let picture = task.maze().picture(Style::Plain).path(path);
        Panel::drawn(title, picture.ends(task.start(), task.end()))
    }

    /// A solver's flags. Unless they form a path the ends are not marked, so that the picture shows
    /// whether those are flagged.
    pub fn flags(task: &Task, flags: &[Position], route: &Route) -> Panel {
        let maze = task.flagged_maze(flags);
        let picture = maze.picture(Style::Plain).path(route.path.as_ref());
        match route.path {
            Some(_) => Panel::drawn("your path", picture.ends(task.start(), task.end())),
            None => Panel::drawn("your flags", picture),
        }
    }

    pub fn text(title: impl Into<String>, text: String) -> Panel {
        Panel {
            title: title.into(),
            text,
        }
    }

    /// Nobody reads these back as files, so they never need double width.
    pub fn drawn(title: impl Into<String>, picture: Picture) -> Panel {
        Panel::text(title, picture.double_width(false).to_string())
    }
}

/// Puts the panels side by side, as far as they fit.
pub fn side_by_side(panels: &[Panel]) -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for Panel { title, text } in panels {
        let panel = Vec::from_iter(title.lines().chain(text.lines()).map(String::from));
        match rows.last_mut() {
            Some(row) if widest(row) + widest(&panel) + 8 <= WIDTH => {
                let margin = widest(row) + 4;
                row.resize(row.len().max(panel.len()), String::new());
                for (line, part) in row.iter_mut().zip(panel) {
                    *line = format!("{line:margin$}{part}");
                }
            }
            _ => rows.push(panel),
        }
    }
    joined(rows.iter().map(|row| row.join("\n")), "\n\n")
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(String::len).max().unwrap_or(0)
}

pub fn wrapped(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word.into(),
            Some(line) if line.len() + word.len() < 80 => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

pub fn indented(text: &str) -> String {
    joined(
        text.lines()
            .map(|line| format!("    {line}").trim_end().to_owned()),
        "\n",
    )
}

/// At most so many lines from each end of a log.
pub fn shortened(log: &str, each_end: usize) -> String {
    let mut lines: Vec<&str> = log.lines().collect();
    if lines.len() > 2 * each_end {
        lines.splice(each_end..lines.len() - each_end, ["..."]);
    }
    lines.join("\n")
}

/// The first few flagged rooms.
pub fn rooms_text(rooms: &[Position]) -> String {
    const MOST: usize = 12;
    let first = rooms.iter().take(MOST);
    let shown: String = first.map(|(row, col)| format!(" {row},{col}")).collect();
    match rooms.len() {
        0 => "no flags".into(),
        1..=MOST => format!("flags on{shown}"),
        all => format!("flags on{shown} and {} more", all - MOST),
    }
}
