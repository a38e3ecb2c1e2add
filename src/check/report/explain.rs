//! A finding in words and pictures: the right answer, what the solver gave instead, and the maze.

use super::text::{LEGEND, Panel, rooms_text, side_by_side};
use crate::contest::Rows;
use crate::file::{Format, MazeFile};
use crate::grid::Position;
use crate::judge::call::mazes;
use crate::judge::{Answer, Call, Fault, Finding, Route, Task, length_text};
use crate::maze::Maze;
use crate::render::Style;
use crate::text::{excerpt, joined};

/// The longest side of a maze that is drawn whole. A larger one would not fit on a screen.
const LONGEST_DRAWN: usize = 20;
/// Of a larger one we show the top left corner, which is enough to see what kind of maze it is.
const CORNER_LINES: usize = 8;
const CORNER_COLUMNS: usize = 24;
/// A fault of reuse can need many mazes. The last one and the one before it matter most.
const MOST_MAZES_DRAWN: usize = 2;
/// In the `lines` format, each room has this many characters, with one more for the wall on its left.
const ROOM_WIDTH: usize = 3;

/// The right answer to a call.
pub enum Expected {
    /// The call gives nothing, and need only succeed.
    Done,
    /// `None` if there is no path.
    Length(Option<usize>),
    /// The rooms of one shortest path, in reading order.
    Flags(Vec<Position>),
    Count(usize),
}

impl Expected {
    /// The right answer to the call that failed. Of a search, it has only the half that was wrong.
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

/// What follows `Expected:` in a report.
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

/// What follows `Actual:` in a report: the wrong answer, or the error that came in its place.
pub fn actual_text(finding: &Finding) -> String {
    match finding.last_answer() {
        Some(Answer::Path { flags, .. }) if finding.fault == Fault::WrongFlags => rooms_text(flags),
        Some(Answer::Path { length, .. }) => length_words(finding, *length),
        Some(answer) => answer.to_string(),
        None => match &finding.error {
            Some(error) => error.message.clone(),
            None => String::new(),
        },
    }
}

/// A length as the problem writes it. In a contest, no path is -1.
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

/// Draws the last mazes of a finding, and beside them the right answer and the solver's.
pub fn pictures(finding: &Finding) -> String {
    let mut panels = Vec::new();
    for (maze, number) in mazes(&finding.calls).zip(1..) {
        let name = maze_name(&finding.calls, number);
        if maze.rows().max(maze.columns()) > LONGEST_DRAWN {
            return format!("the top left of {name}\n{}", top_left_corner(maze));
        }
        panels.push(Panel::drawn(name, maze.picture(Style::Plain)));
    }
    panels.drain(..panels.len().saturating_sub(MOST_MAZES_DRAWN));

    match (finding.calls.last(), finding.task()) {
        (Some(Call::Reachable(_)), Some(task)) => {
            let lengths = lengths_picture(&task);
            panels.push(Panel::text("each room's least length", lengths));
            side_by_side(&panels)
        }
        (Some(Call::Search(_)), Some(task)) => {
            panels.push(Panel::right_path(&task, task.path()));
            if let Some(Answer::Path { flags, .. }) = finding.last_answer() {
                panels.push(Panel::flags(&task, flags, &Route::of(&task, flags)));
            }
            with_legend(&panels)
        }
        // A contest's answer is only a number, so the solver has no path to draw.
        (Some(Call::Solve(_, rows)), Some(task)) => {
            panels.push(Panel::right_path(&task, task.path()));
            match rows {
                Rows::Numbers => with_legend(&panels),
                // BombMan's statement has its own letter for the start. No title has a capital S.
                Rows::Strings => with_legend(&panels).replace('S', "B"),
            }
        }
        _ => side_by_side(&panels),
    }
}

fn with_legend(panels: &[Panel]) -> String {
    format!("{}\n{LEGEND}", side_by_side(panels))
}

fn top_left_corner(maze: &Maze) -> String {
    let text = maze.to_string();
    let lines = text.lines().take(CORNER_LINES);
    joined(lines.map(|line| excerpt(line, CORNER_COLUMNS)), "\n")
}

/// The maze with each room's least length written in the room, so that a student can count them. It uses
/// the `lines` format, whose rooms are wide enough for a number.
fn lengths_picture(task: &Task) -> String {
    let file = MazeFile::from(Maze::clone(task.maze())).convert(Format::Lines);
    let text = file.map(|file| file.to_string()).unwrap_or_default();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();

    // Lines of walls and lines of rooms take turns, and the first is of walls.
    let lines_of_rooms = lines.iter_mut().skip(1).step_by(2);
    let rows = task.lengths().chunks(task.maze().columns());
    for (line, lengths) in lines_of_rooms.zip(rows) {
        for (column, length) in lengths.iter().enumerate() {
            let length = length.map_or(String::new(), |length| length.to_string());
            let start = column * (ROOM_WIDTH + 1) + 1;
            line.replace_range(start..start + ROOM_WIDTH, &format!("{length:^ROOM_WIDTH$}"));
        }
    }
    lines.join("\n")
}
