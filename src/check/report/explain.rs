//! A failure in words and pictures.

use super::text::{LEGEND, Panel, rooms_text, side_by_side};
use crate::contest::Rows;
use crate::file::{Format, MazeFile};
use crate::grid::Position;
use crate::judge::call::mazes;
use crate::judge::{Answer, Call, Fault, Finding, Route, Task, length_text};
use crate::maze::Maze;
use crate::render::Style;
use crate::text::{excerpt, joined};

/// The longest side of a maze that is drawn.
const LONGEST_DRAWN: usize = 20;
/// Of a larger one, this many lines are enough to show what kind of maze it is.
const CORNER: usize = 8;

/// The right answer to a call.
#[derive(Clone)]
pub enum Expected {
    Done,
    Length(Option<usize>),
    /// The rooms of one shortest path, in reading order.
    Flags(Vec<Position>),
    Count(usize),
}

impl Expected {
    /// For the call that failed.
    pub fn of(finding: &Finding) -> Expected {
        let Some((call, task)) = finding.calls.last().zip(finding.task()) else {
            return Expected::Done;
        };
        match *call {
            Call::Reachable(k) => Expected::Count(task.count(k)),
            Call::Search(_) if finding.fault == Fault::WrongFlags => {
                Expected::Flags(task.right_flags())
            }
            Call::Search(_) | Call::Solve(..) => Expected::Length(task.length()),
            _ => Expected::Done,
        }
    }
}

pub fn expected_text(finding: &Finding) -> String {
    match Expected::of(finding) {
        Expected::Done => "ok".into(),
        Expected::Count(count) => count.to_string(),
        Expected::Length(length) => length_words(finding, length),
        Expected::Flags(rooms) if rooms.is_empty() => "no flags, or only on the start".into(),
        Expected::Flags(rooms) if finding.task().is_some_and(|task| task.has_ties()) => {
            format!("{}, or on another shortest path", rooms_text(&rooms))
        }
        Expected::Flags(rooms) => rooms_text(&rooms),
    }
}

pub fn actual_text(finding: &Finding) -> String {
    match finding.last_answer() {
        Some(Answer::Path { flags, .. }) if finding.fault == Fault::WrongFlags => rooms_text(flags),
        Some(Answer::Path { length, .. }) => length_words(finding, *length),
        Some(answer) => answer.to_string(),
        None => finding.error.iter().map(|error| &*error.message).collect(),
    }
}

/// In a contest, no path is -1.
fn length_words(finding: &Finding, length: Option<impl ToString>) -> String {
    match finding.calls.last() {
        Some(Call::Solve(..)) if length.is_none() => "-1".into(),
        _ => length_text(length),
    }
}

/// What a report calls the maze with this number, counted from 1.
pub fn maze_name(calls: &[Call], number: usize) -> String {
    if mazes(calls).count() > 1 {
        format!("maze {number}")
    } else {
        "the maze".into()
    }
}

/// The last two mazes bare, and the right answer beside the solver's. Of a large maze, only a corner.
pub fn pictures(finding: &Finding) -> String {
    let mut panels = Vec::new();
    for (maze, number) in mazes(&finding.calls).zip(1..) {
        let name = maze_name(&finding.calls, number);
        if maze.rows().max(maze.columns()) > LONGEST_DRAWN {
            let text = maze.to_string();
            let corner = text
                .lines()
                .take(CORNER)
                .map(|line| excerpt(line, 3 * CORNER));
            return format!("the top left of {name}\n{}", joined(corner, "\n"));
        }
        panels.push(Panel::drawn(name, maze.picture(Style::Plain)));
    }
    panels.drain(..panels.len().saturating_sub(2));
    match finding.calls.last().zip(finding.task()) {
        Some((Call::Reachable(_), task)) => {
            let lengths = lengths_picture(&task);
            panels.push(Panel::text("each room's least length", lengths));
        }
        Some((call @ (Call::Search(_) | Call::Solve(..)), task)) => {
            panels.push(Panel::right_path(&task, task.path()));
            if let (Call::Search(_), Some(Answer::Path { flags, .. })) =
                (call, finding.last_answer())
            {
                panels.push(Panel::flags(&task, flags, &Route::of(&task, flags)));
            }
            // BombMan's statement has its own letter for the start.
            let start = match call {
                Call::Solve(_, Rows::Strings) => "B",
                _ => "S",
            };
            return format!("{}\n{LEGEND}", side_by_side(&panels)).replace('S', start);
        }
        _ => {}
    }
    side_by_side(&panels)
}

/// The `lines` format, with each room's least length in it.
fn lengths_picture(task: &Task) -> String {
    let file = MazeFile::from(Maze::clone(task.maze())).convert(Format::Lines);
    let text = file.map(|file| file.to_string()).unwrap_or_default();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let rows = task.lengths().chunks(task.maze().columns());
    for (line, lengths) in lines.iter_mut().skip(1).step_by(2).zip(rows) {
        for (col, length) in lengths.iter().enumerate() {
            let length = length.map_or(String::new(), |length| length.to_string());
            line.replace_range(4 * col + 1..4 * col + 4, &format!("{length:^3}"));
        }
    }
    lines.join("\n")
}
