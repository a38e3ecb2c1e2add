//! The assignment's calls and answers in the line protocol.

use std::fmt;

use super::call::{Answer, Call, Search};
use super::mazes::with_walls;
use crate::check::drive::Request;
use crate::check::report::length_text;
use crate::error::checked_rooms;
use crate::file::{Format, Reader};

/// A request, without its final newline.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call::New => f.write_str("new"),
            Call::Initialize { maze, .. } => {
                write!(
                    f,
                    "maze {} {}\n{}",
                    maze.rows(),
                    maze.columns(),
                    maze.to_string().trim_end()
                )
            }
            Call::Search(Search { start, end, power }) => {
                write!(f, "search {} {} {} {}", start.0, start.1, end.0, end.1)?;
                power.map_or(Ok(()), |power| write!(f, " {power}"))
            }
            Call::Reachable(k) => write!(f, "reachable {k}"),
        }
    }
}

/// An answer, without its `@ `.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Done => f.write_str("ok"),
            Answer::Count(count) => write!(f, "{count}"),
            Answer::Path { length, flags } => {
                f.write_str(&length_text(*length))?;
                flags
                    .iter()
                    .try_for_each(|(row, col)| write!(f, " {row},{col}"))
            }
        }
    }
}

/// The call that a request stands for, if it is one.
pub fn read_request(
    verb: &str,
    numbers: &[usize],
    lines: &mut dyn Iterator<Item = String>,
) -> Option<Result<Call, String>> {
    Some(match (verb, numbers) {
        ("new", []) => Ok(Call::New),
        ("maze", &[rows, columns]) => {
            let lines: Vec<String> = lines
                .take(rows.saturating_mul(2).saturating_add(1))
                .collect();
            read_maze(&lines, (rows, columns))
        }
        ("search", &[a, b, c, d, ref power @ ..]) if power.len() < 2 => Ok(Call::Search(Search {
            start: (a, b),
            end: (c, d),
            power: power.first().copied(),
        })),
        ("reachable", &[k]) => Ok(Call::Reachable(k)),
        _ => return None,
    })
}

fn read_maze(lines: &[String], size: (usize, usize)) -> Result<Call, String> {
    // The checker sends thousands of mazes in just this form, and the reader takes longer over each
    // than a solver does.
    let is_bare = |line: &String| {
        line.len() / 2 == size.1
            && line.len() % 2 == 1
            && line.bytes().all(|byte| byte == b'#' || byte == b' ')
    };
    if checked_rooms(size.0, size.1).is_ok()
        && lines.len() == 2 * size.0 + 1
        && lines.iter().all(is_bare)
    {
        return Ok(Call::initialize(with_walls(size, |(row, col), side| {
            let (line, column) = side.step((2 * row + 1, 2 * col + 1));
            lines[line].as_bytes()[column] == b'#'
        })));
    }
    let text = &lines.join("\n");
    let file = Reader::new()
        .format(Format::Rooms)
        .parse(text)
        .map_err(|error| error.to_string())?;
    let maze = file.into_maze();
    if (maze.rows(), maze.columns()) != size {
        return Err(format!(
            "the maze is {}x{}, not {}x{}",
            maze.rows(),
            maze.columns(),
            size.0,
            size.1
        ));
    }
    Ok(Call::initialize(maze))
}

impl Request for Call {
    type Answer = Answer;
    const NEW: Call = Call::New;

    fn read_answer(&self, text: &str) -> Option<Answer> {
        let mut words = text.split_whitespace();
        match self {
            Call::New | Call::Initialize { .. } => (text == "ok").then_some(Answer::Done),
            Call::Reachable(_) => text.parse().ok().map(Answer::Count),
            Call::Search(_) => read_path(words.next()?, words),
        }
    }
}

fn read_path<'a>(length: &str, rooms: impl Iterator<Item = &'a str>) -> Option<Answer> {
    let length = if length == "none" {
        None
    } else {
        Some(length.parse().ok()?)
    };
    let read_room = |room: &str| {
        let (row, col) = room.split_once(',')?;
        row.parse().ok().zip(col.parse().ok())
    };
    let mut flags = rooms.map(read_room).collect::<Option<Vec<_>>>()?;
    flags.sort_unstable();
    flags.dedup();
    Some(Answer::Path { length, flags })
}
