//! Calls and answers as lines of the protocol. `docs/protocol.md` describes it.
//!
//! The checker writes a [`Call`] with `Display`, and the server reads it with [`read_request`]. The
//! server writes an [`Answer`] with `Display`, and the checker reads it with [`read_answer`].

use std::fmt;

use crate::error::MazeError;
use crate::grid::{Position, Walls, checked_rooms, lattice};
use crate::judge::ask::Unanswered;
use crate::judge::call::{contest_answer, grid_rows};
use crate::judge::{Answer, Call, CallError, Fault, SearchCall, length_text};
use crate::maze::{Maze, Watch};
use crate::text::excerpt;

/// The environment variable that tells a program about [`MARK`].
pub const MARK_VARIABLE: &str = "POWERMAZE_MARK";

/// A program may print this on a line, and then start its answers with it in place of `@`. After
/// that, a solver's debug line that starts with `@ ` cannot be taken for an answer.
pub const MARK: &str = "@powermaze";

/// How many characters an error quotes of a line that is not in the protocol.
const LONGEST_QUOTE: usize = 60;

/// What the checker can ask of our server.
pub enum Request {
    /// Make a call on the solver.
    Call(Call),
    /// From now on, report up to this many looks.
    Looks(usize),
}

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
                match power {
                    Some(power) => write!(f, " {power}"),
                    None => Ok(()),
                }
            }
            Call::Reachable(k) => write!(f, "reachable {k}"),
            Call::Solve(task, rows) => {
                let maze = task.maze();
                let budget = task.budget();
                writeln!(f, "solve {} {} {budget}", maze.rows(), maze.columns())?;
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
                for (row, column) in flags {
                    write!(f, " {row},{column}")?;
                }
                Ok(())
            }
        }
    }
}

/// What the server answers when a Rust solver fails, without its `@ `.
impl fmt::Display for Unanswered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Unanswered::Returned(MazeError::SearchRefused) => return f.write_str("borrowed"),
            Unanswered::Returned(error) => &error.to_string(),
            Unanswered::Panicked(text) => text,
        };

        // An answer is one line.
        write!(f, "error {}", text.replace(['\n', '\r'], " "))
    }
}

/// Reads a request from its first line, or says what is wrong with it. A maze takes its drawing from
/// `further_lines`, and will report its looks to `watch`.
pub fn read_request(
    line: &str,
    further_lines: impl Iterator<Item = String>,
    watch: Watch,
) -> Result<Request, String> {
    let mut words = line.split_whitespace();
    let verb = words.next().unwrap_or_default();
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();

    let call = match (verb, numbers.as_deref()) {
        ("looks", Some(&[most])) => return Ok(Request::Looks(most)),
        ("new", Some([])) => Call::New,
        ("maze", Some(&[rows, columns])) => {
            Call::initialize(read_maze(further_lines, rows, columns)?.watched(watch))
        }
        ("search", Some(&[start_row, start_column, end_row, end_column, ref power @ ..]))
            if power.len() <= 1 =>
        {
            Call::Search(SearchCall {
                start: (start_row, start_column),
                end: (end_row, end_column),
                power: power.first().copied(),
            })
        }
        ("reachable", Some(&[k])) => Call::Reachable(k),
        _ => {
            let quote = excerpt(line.trim(), LONGEST_QUOTE);
            return Err(format!("`{quote}` is not a request"));
        }
    };
    Ok(Request::Call(call))
}

/// Reads a maze's drawing, which is always in the bare `rooms` format. The checker sends thousands of
/// mazes, and the general reader of files would take longer over each than a solver does.
fn read_maze(
    lines: impl Iterator<Item = String>,
    rows: usize,
    columns: usize,
) -> Result<Maze, String> {
    // The lines are taken even if the size is refused, so that they are not read as requests.
    let height = rows.saturating_mul(2).saturating_add(1);
    let lines: Vec<String> = lines.take(height).collect();
    checked_rooms(rows, columns).map_err(|limit| MazeError::from(limit).to_string())?;

    let width = 2 * columns + 1;
    let mut widths = lines.iter().map(|line| line.trim_end_matches('\r').len());
    if lines.len() != height || widths.any(|found| found != width) {
        return Err(format!(
            "the lines are not those of a {rows}x{columns} maze"
        ));
    }

    // In the drawing, a room's wall is the character next to the room's own.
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
        // After `new`, any further words are the extras that the program offers.
        (Call::New, "ok") => Some(Answer::Done),
        (Call::Initialize { .. }, _) if text == "ok" => Some(Answer::Done),
        (Call::New | Call::Initialize { .. }, _) => None,
        (Call::Reachable(_), _) => text.parse().ok().map(Answer::Count),
        (Call::Solve(..), _) => text.parse().ok().map(contest_answer),
        (Call::Search(_), length) => read_path(length, words),
    };

    answer.ok_or_else(|| {
        let quote = excerpt(text, LONGEST_QUOTE);
        let problem = format!("`@ {quote}`, which is not in the protocol");
        CallError::new(Fault::BadAnswer, problem)
    })
}

/// Reads what follows `@ error`. Java and Python can catch a stack overflow or a lack of memory, and
/// report it like any other error, so the text decides the kind of fault.
fn read_error(text: &str) -> CallError {
    let fault = match Fault::named_in(text) {
        Some(fault) => fault,
        None if text.starts_with("panicked") => Fault::Panic,
        None => Fault::Error,
    };
    CallError::quoting(fault, text)
}

/// Reads the answer to a search: its length, and then each flagged room.
fn read_path<'a>(length: &str, rooms: impl Iterator<Item = &'a str>) -> Option<Answer> {
    let length = if length == "none" {
        None
    } else {
        Some(length.parse().ok()?)
    };

    let mut flags = Vec::new();
    for room in rooms {
        flags.push(parse_position(room, ',')?);
    }

    // A program may list its flags in any order, and more than once.
    flags.sort_unstable();
    flags.dedup();
    Some(Answer::Path { length, flags })
}

/// The room in a line such as `look 2 5`, if it is such a line.
pub fn read_look(text: &str) -> Option<Position> {
    parse_position(text.strip_prefix("look ")?, ' ')
}

/// Reads a row and a column, with a separator between them.
pub fn parse_position(text: &str, separator: char) -> Option<Position> {
    let (row, column) = text.split_once(separator)?;
    Some((row.parse().ok()?, column.parse().ok()?))
}
