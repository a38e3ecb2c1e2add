//! Laying out the text of a report.

use crate::check::flags::Flags;
use crate::check::task::Task;
use crate::grid::Position;
use crate::maze::{Maze, Path};
use crate::render::{Picture, Style};

/// Panels go side by side while they fit in this many columns.
const WIDTH: usize = 100;
/// The longest side of a maze that the explanation of a failure draws.
pub const LONGEST_DRAWN: usize = 20;
pub const LEGEND: &str = "S start, E end, * path, X crossed wall";

/// One picture of a report, with its title.
#[derive(Clone, Debug)]
pub struct Panel {
    title: String,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Drawn {
        maze: Box<Maze>,
        path: Option<Path>,
        ends: Option<(Position, Position)>,
    },
    Text(String),
}

impl Panel {
    pub fn maze(title: impl Into<String>, maze: &Maze) -> Panel {
        Panel {
            title: title.into(),
            content: Content::Drawn {
                maze: maze.clone().into(),
                path: None,
                ends: None,
            },
        }
    }

    /// A right answer to a task. `path` is one of its shortest paths, if it has any.
    pub fn right_path(task: &Task, path: Option<&Path>) -> Panel {
        let rooms: Vec<Position> = path.into_iter().flat_map(Path::rooms).collect();
        let content = Content::Drawn {
            maze: task.flags(&rooms).on_maze().into(),
            path: path.cloned(),
            ends: Some((task.start(), task.end())),
        };
        Panel {
            title: if path.is_some() {
                "a right path"
            } else {
                "right: no path"
            }
            .into(),
            content,
        }
    }

    /// A solver's flags. Unless they form a path the ends are not marked, so that the picture shows
    /// whether those are flagged.
    pub fn flags(flags: Flags) -> Panel {
        let path = flags.ordered();
        let ends = path.as_ref().map(|_| (flags.start, flags.end));
        let title = if path.is_some() {
            "your path"
        } else {
            "your flags"
        };
        Panel {
            title: title.into(),
            content: Content::Drawn {
                maze: flags.on_maze().into(),
                path,
                ends,
            },
        }
    }

    pub fn text(title: impl Into<String>, text: String) -> Panel {
        Panel {
            title: title.into(),
            content: Content::Text(text),
        }
    }

    fn picture(&self) -> Option<Picture<'_>> {
        let Content::Drawn { maze, path, ends } = &self.content else {
            return None;
        };
        let picture = maze.picture(Style::Plain).path(path.as_ref());
        Some(ends.map_or(picture, |(start, end)| picture.ends(start, end)))
    }

    fn lines(&self, double_width: bool) -> Vec<String> {
        let text = match &self.content {
            Content::Text(text) => Some(text.clone()),
            Content::Drawn { .. } => self
                .picture()
                .map(|picture| picture.double_width(double_width).to_string()),
        };
        std::iter::once(self.title.as_str())
            .chain(text.unwrap_or_default().lines())
            .map(String::from)
            .collect()
    }
}

/// Draws the panels at one width, side by side where they fit.
pub fn side_by_side(panels: &[Panel]) -> String {
    let is_double = |picture: Picture| picture.width() > picture.double_width(false).width();
    let double_width = panels.iter().filter_map(Panel::picture).any(is_double);
    let widest = |lines: &[String]| lines.iter().map(String::len).max().unwrap_or(0);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for panel in panels.iter().map(|panel| panel.lines(double_width)) {
        match rows
            .last_mut()
            .filter(|row| widest(row) + widest(&panel) + 8 <= WIDTH)
        {
            Some(row) => {
                let margin = widest(row) + 4;
                row.resize(row.len().max(panel.len()), String::new());
                for (line, part) in row.iter_mut().zip(panel) {
                    *line = format!("{line:margin$}{part}");
                }
            }
            None => rows.push(panel),
        }
    }
    rows.iter()
        .map(|row| row.join("\n"))
        .collect::<Vec<_>>()
        .join("\n\n")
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
    text.lines()
        .map(|line| format!("    {line}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

/// At most so many lines from each end of a log.
pub fn shortened(log: &str, each_end: usize) -> String {
    let mut lines: Vec<&str> = log.lines().collect();
    if lines.len() > 2 * each_end {
        lines.splice(each_end..lines.len() - each_end, ["..."]);
    }
    lines.join("\n")
}

pub fn length_text(length: Option<impl ToString>) -> String {
    length.map_or("none".into(), |length| length.to_string())
}

/// The first few flagged rooms.
pub fn rooms_text(rooms: &[Position]) -> String {
    const MOST: usize = 12;
    let shown: String = rooms
        .iter()
        .take(MOST)
        .map(|(row, col)| format!(" {row},{col}"))
        .collect();
    match rooms.len() {
        0 => "no flags".into(),
        1..=MOST => format!("flags on{shown}"),
        all => format!("flags on{shown} and {} more", all - MOST),
    }
}
