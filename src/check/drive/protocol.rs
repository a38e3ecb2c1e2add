//! Calls and answers as lines of the protocol. `docs/protocol.md` describes it.

use std::fmt;

use crate::error::MazeError;
use crate::grid::{Position, Walls, checked_rooms, lattice};
use crate::judge::ask::Unanswered;
use crate::judge::call::{contest_answer, grid_rows};
use crate::judge::{Answer, Call, CallError, Fault, SearchCall, length_text};
use crate::maze::{Maze, Watch};
use crate::text::excerpt;

/// The variable that tells a program about [`MARK`].
pub const MARK_VARIABLE: &str = "POWERMAZE_MARK";

/// A program may print this on a line, and then start its answers with it in place of `@`. After
/// that, a solver's debug line that starts with `@ ` is only a part of the log.
pub const MARK: &str = "@powermaze";

/// A request, without its final newline.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call::New => f.write_str("new"),
            Call::Initialize { maze, .. } => {
                writeln!(f, "maze {} {}", maze.rows(), maze.columns())?;
                f.write_str(maze.to_string().trim_end())
            }
            Call::Search(SearchCall { start, end, power }) => {
                write!(f, "search {} {} {} {}", start.0, start.1, end.0, end.1)?;
                power.map_or(Ok(()), |power| write!(f, " {power}"))
            }
            Call::Reachable(k) => write!(f, "reachable {k}"),
            Call::Solve(task, rows) => {
                let maze = task.maze();
                writeln!(
                    f,
                    "solve {} {} {}",
                    maze.rows(),
                    maze.columns(),
                    task.budget()
                )?;
                f.write_str(&grid_rows(task, *rows).join("\n"))
            }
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

/// The answer of a Rust solver that has none, without its `@ `.
impl fmt::Display for Unanswered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Unanswered::Returned(MazeError::SearchRefused) => return f.write_str("borrowed"),
            Unanswered::Returned(error) => &error.to_string(),
            Unanswered::Panicked(text) => text,
        };
        write!(f, "error {}", text.replace(['\n', '\r'], " "))
    }
}

/// The call that a request stands for, if it is one. A maze reports to `watch`.
pub fn read_request(
    verb: &str,
    numbers: &[usize],
    lines: &mut dyn Iterator<Item = String>,
    watch: Watch,
) -> Option<Result<Call, String>> {
    Some(match (verb, numbers) {
        ("new", []) => Ok(Call::New),
        ("maze", &[rows, columns]) => {
            let lines: Vec<String> = lines
                .take(rows.saturating_mul(2).saturating_add(1))
                .collect();
            read_maze(&lines, (rows, columns)).map(|maze| Call::initialize(maze.watched(watch)))
        }
        ("search", &[a, b, c, d, ref power @ ..]) if power.len() < 2 => {
            Ok(Call::Search(SearchCall {
                start: (a, b),
                end: (c, d),
                power: power.first().copied(),
            }))
        }
        ("reachable", &[k]) => Ok(Call::Reachable(k)),
        _ => return None,
    })
}

/// The protocol has only the bare `rooms` form. The checker sends thousands of mazes, and the reader
/// of files would take longer over each than a solver does.
fn read_maze(lines: &[String], (rows, columns): (usize, usize)) -> Result<Maze, String> {
    checked_rooms(rows, columns).map_err(|limit| MazeError::from(limit).to_string())?;
    let fits = |line: &String| line.trim_end_matches('\r').len() == 2 * columns + 1;
    if lines.len() != 2 * rows + 1 || !lines.iter().all(fits) {
        return Err(format!(
            "the lines are not those of a {rows}x{columns} maze"
        ));
    }
    let walls = Walls::from_fn((rows, columns), |room, side| {
        let (line, column) = side.step(lattice::place(room));
        lines[line].as_bytes()[column] == b'#'
    });
    Ok(Maze::from_walls(walls))
}

/// Reads what follows the `@ ` in the answer to a call.
pub fn read_answer(call: &Call, text: &str) -> Result<Answer, CallError> {
    let mut words = text.split_whitespace();
    let answer = match (call, words.next().unwrap_or_default()) {
        (_, "error") => return Err(read_error(text["error".len()..].trim())),
        (_, "borrowed") => return Err(CallError::borrowed_search()),
        // After `new`, the other words are the extras that the program offers.
        (Call::New, first) => (first == "ok").then_some(Answer::Done),
        (Call::Initialize { .. }, _) => (text == "ok").then_some(Answer::Done),
        (Call::Reachable(_), _) => text.parse().ok().map(Answer::Count),
        (Call::Solve(..), _) => text.parse().ok().map(contest_answer),
        (Call::Search(_), length) => read_path(length, words),
    };
    let problem = || format!("`@ {}`, which is not in the protocol", excerpt(text, 60));
    answer.ok_or_else(|| CallError::new(Fault::BadAnswer, problem()))
}

fn read_error(text: &str) -> CallError {
    let fault = match Fault::named_in(text) {
        Some(fault) => fault,
        None if text.starts_with("panicked") => Fault::Panic,
        None => Fault::Error,
    };
    CallError::quoting(fault, text)
}

fn read_path<'a>(length: &str, rooms: impl Iterator<Item = &'a str>) -> Option<Answer> {
    let length = if length == "none" {
        None
    } else {
        Some(length.parse().ok()?)
    };
    let flags: Option<Vec<_>> = rooms.map(|room| parse_position(room, ',')).collect();
    let mut flags = flags?;
    flags.sort_unstable();
    flags.dedup();
    Some(Answer::Path { length, flags })
}

/// A row and a column, with a separator between them.
pub fn parse_position(text: &str, separator: char) -> Option<Position> {
    let (row, col) = text.split_once(separator)?;
    row.parse().ok().zip(col.parse().ok())
}
