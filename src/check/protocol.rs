//! The line protocol, from both sides.

use std::fmt;
use std::io::{self, BufRead};

use super::call::{Answer, Call, Search};
use super::fault::{Fault, Mishap};
use crate::file::{Format, Reader};
use crate::text::excerpt;

/// A request, without its final newline.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call::New => f.write_str("new"),
            Call::Initialize(layout) => {
                let maze = &layout.maze;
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
                flags.iter().try_for_each(|(row, col)| write!(f, " {row},{col}"))
            }
        }
    }
}

pub(super) fn length_text(length: Option<impl ToString>) -> String {
    length.map_or("none".into(), |length| length.to_string())
}

/// The next request, or why it is none, or `None` at the end of the input.
pub(super) fn read_request(input: impl BufRead) -> io::Result<Option<Result<Call, String>>> {
    let mut lines = input.split(b'\n').map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()));
    let is_blank =
        |line: &io::Result<String>| line.as_ref().is_ok_and(|line| line.trim().is_empty());
    let Some(line) = lines.find(|line| !is_blank(line)).transpose()? else {
        return Ok(None);
    };
    let mut words = line.split_whitespace();
    let verb = words.next().unwrap_or_default();
    let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
    Ok(Some(match (verb, numbers.as_deref()) {
        ("new", Ok([])) => Ok(Call::New),
        ("maze", Ok(&[rows, columns])) => {
            let lines = lines.take(rows.saturating_mul(2).saturating_add(1));
            read_maze(&lines.collect::<io::Result<Vec<_>>>()?.join("\n"), (rows, columns))
        }
        ("search", Ok(&[a, b, c, d, ref power @ ..])) if power.len() < 2 => {
            Ok(Call::Search(Search { start: (a, b), end: (c, d), power: power.first().copied() }))
        }
        ("reachable", Ok(&[k])) => Ok(Call::Reachable(k)),
        _ => Err(format!("`{}` is not a request", excerpt(line.trim(), 60))),
    }))
}

fn read_maze(text: &str, size: (usize, usize)) -> Result<Call, String> {
    let file =
        Reader::new().format(Format::Rooms).parse(text).map_err(|error| error.to_string())?;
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

/// Reads what follows the `@ ` in the answer to a call.
pub(super) fn read_answer(call: &Call, bytes: &[u8]) -> Result<Answer, Mishap> {
    let text = String::from_utf8_lossy(bytes);
    let mut words = text.split_whitespace();
    let first = words.next().unwrap_or_default();
    if first == "error" {
        return Err(Mishap::reported(text.trim_start()["error".len()..].trim()));
    }
    let answer = match call {
        Call::New | Call::Initialize(_) => (text.trim() == "ok").then_some(Answer::Done),
        Call::Reachable(_) => text.trim().parse().ok().map(Answer::Count),
        Call::Search(_) => read_path(first, words),
    };
    answer.ok_or_else(|| {
        let problem =
            if std::str::from_utf8(bytes).is_ok() { "not in the protocol" } else { "not UTF-8" };
        Mishap::new(
            Fault::BadAnswer,
            format!("`@ {}`, which is {problem}", excerpt(text.trim(), 60)),
        )
    })
}

fn read_path<'a>(length: &str, rooms: impl Iterator<Item = &'a str>) -> Option<Answer> {
    let length = if length == "none" { None } else { Some(length.parse().ok()?) };
    let read_room = |room: &str| {
        let (row, col) = room.split_once(',')?;
        row.parse().ok().zip(col.parse().ok())
    };
    let mut flags = rooms.map(read_room).collect::<Option<Vec<_>>>()?;
    flags.sort_unstable();
    flags.dedup();
    Some(Answer::Path { length, flags })
}
