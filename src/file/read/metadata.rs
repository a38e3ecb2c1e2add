//! What stands around a maze and belongs to it: a header with its size, its budget and its ends.

use super::diagnostic::{Diagnostic, Notes, offset};
use super::fields::plain_value;
use super::items::{OPENING, QUOTES, closing_for};
use crate::file::maze_file::MazeFile;
use crate::grid::Position;
use crate::grid::lattice;
use crate::maze::Maze;
use crate::text::excerpt;

/// What people call the budget in `k = 1`.
const BUDGET_NAMES: [&str; 5] = ["k", "bombs", "budget", "power", "superpowers"];
/// A number after one of these is no budget, even on a line of its own.
const ANSWER_NAMES: [&str; 4] = ["answer", "expected", "output", "result"];
const START_NAMES: [&str; 3] = ["start", "entrance", "source"];
const END_NAMES: [&str; 6] = ["end", "goal", "exit", "finish", "target", "destination"];

/// More bytes than a row and a column take, even in JSON with deep indents.
const LONGEST_POSITION: usize = 200;

/// Which named values a line may give.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub budget: bool,
    pub ends: bool,
}

/// A line that was searched for named values. A value may go on over more lines, and they count.
pub(super) struct Scanned<'a> {
    pub line: &'a str,
    /// The text that gave the budget, as in `k = 1`.
    pub budget: Option<&'a str>,
    pub gave_end: bool,
    pub has_other_words: bool,
}

/// A `start` or an `end` beside a literal. The room is `None` if the value is no row and column.
#[derive(Clone, Copy)]
struct NamedEnd<'a> {
    name: &'a str,
    room: Option<Position>,
}

#[derive(Clone, Default)]
pub(super) struct Metadata<'a> {
    /// Rows, columns and a budget, as far as they are given.
    header: Vec<(usize, &'a str)>,
    budget: Option<usize>,
    /// The start and the end.
    ends: [Option<NamedEnd<'a>>; 2],
}

impl<'a> Metadata<'a> {
    pub fn budget(&self) -> Option<usize> {
        self.budget
    }

    /// Takes a line of whole numbers as part of the header, if it is one and the header has room.
    pub fn take_header(&mut self, line: &'a str) -> bool {
        let numbers: Option<Vec<_>> = header_fields(line)
            .take(4)
            .map(|field| Some((field.parse().ok()?, field)))
            .collect();
        let Some(numbers) = numbers.filter(|numbers| !numbers.is_empty()) else {
            return false;
        };
        let header = [&self.header[..], &numbers].concat();
        let fits = header.len() <= 3 && header.iter().take(2).all(|&(size, _)| size > 0);
        if fits {
            self.header = header;
        }
        fits
    }

    /// Takes a number, such as `2` or `-1`, as the budget.
    pub fn take_budget(&mut self, value: &'a str) -> Result<(), Diagnostic<'a>> {
        let Ok(budget) = value.strip_suffix(".0").unwrap_or(value).parse() else {
            return Err(Diagnostic::at(
                value,
                format!(
                    "the budget is `{}`, but must be a whole number from 0 to {}",
                    excerpt(value, 25),
                    usize::MAX
                ),
            ));
        };
        match self.budget.replace(budget) {
            Some(earlier) if earlier != budget => Err(Diagnostic::at(
                value,
                format!("the budget is {budget} here, but {earlier} elsewhere in the file"),
            )),
            _ => Ok(()),
        }
    }

    /// Takes every `k = 1`, `"k": 1` or `"start": [0, 2]` in the first line of the text.
    pub fn take_named(
        &mut self,
        text: &'a str,
        wanted: Wanted,
    ) -> Result<Scanned<'a>, Diagnostic<'a>> {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut budget, mut gave_end, mut has_other_words) = (None, false, false);
        let mut rest = split_while(text, |c| !in_word(c) && c != '\n').1;
        while rest.starts_with(in_word) {
            let (name, after) = split_while(rest, in_word);
            let is_one_of = |names: &[&str]| names.iter().any(|one| name.eq_ignore_ascii_case(one));
            let value = after
                .trim_start_matches(['"', '\'', ' '])
                .strip_prefix(['=', ':']);
            let number = value
                .filter(|_| wanted.budget && is_one_of(&BUDGET_NAMES))
                .and_then(number_value);
            let position = value.filter(|_| wanted.ends).map(position_value);
            let role = [&START_NAMES[..], &END_NAMES]
                .into_iter()
                .position(is_one_of);
            let answer = value
                .filter(|_| is_one_of(&ANSWER_NAMES))
                .and_then(number_value);
            let next = number
                .or(answer)
                .map(|(_, next)| next)
                .or(position.flatten().map(|(_, next)| next));
            match (number, position, role) {
                (Some((number, next)), ..) => {
                    self.take_budget(number)?;
                    budget = Some(&rest[..offset(rest, next)]);
                }
                (None, Some(position), Some(role)) => {
                    self.take_end(
                        role,
                        NamedEnd {
                            name,
                            room: position.map(|(room, _)| room),
                        },
                    )?;
                    gave_end = true;
                }
                _ => has_other_words = true,
            }
            rest = split_while(next.unwrap_or(after), |c| !in_word(c) && c != '\n').1;
        }
        Ok(Scanned {
            line: &text[..offset(text, rest)],
            budget,
            gave_end,
            has_other_words,
        })
    }

    fn take_end(&mut self, role: usize, end: NamedEnd<'a>) -> Result<(), Diagnostic<'a>> {
        match self.ends[role].filter(|earlier| earlier.room.is_some()) {
            None => self.ends[role] = Some(end),
            Some(earlier) if end.room.is_some() && end.room != earlier.room => {
                let problem = format!("this disagrees with the earlier `{}`", earlier.name);
                return Err(Diagnostic::at(end.name, problem));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Checks all this against the maze that was read, and adds it to the file.
    pub fn apply(
        mut self,
        file: &mut MazeFile,
        notes: &mut Notes<'a>,
    ) -> Result<(), Diagnostic<'a>> {
        self.check_header(&file.maze, notes)?;
        file.budget = self.budget;
        let mut rooms = [file.start, file.end()];
        for (named, marked) in self.ends.into_iter().zip(&mut rooms) {
            let Some(NamedEnd { name, room }) = named else {
                continue;
            };
            let note = match room {
                None => format!("ignored `{name}`, since its value is not a row and a column"),
                Some(_) if marked.is_some() => {
                    format!("ignored `{name}`, since the maze has a marker")
                }
                Some((row, col)) => {
                    file.maze
                        .index((row, col))
                        .map_err(|error| Diagnostic::at(name, error.to_string()))?;
                    *marked = room;
                    format!("read `{name}` as row {row}, column {col}")
                }
            };
            notes.at(name, note);
        }
        file.start = rooms[0];
        if file.ends.is_empty() {
            file.ends.extend(rooms[1]);
        }
        Ok(())
    }

    fn check_header(&mut self, maze: &Maze, notes: &mut Notes<'a>) -> Result<(), Diagnostic<'a>> {
        let Some(&(rows, at)) = self.header.first() else {
            return Ok(());
        };
        let columns = self.header.get(1).map_or(rows, |&(columns, _)| columns);
        let counts_characters =
            !maze.has_whole_cells() && (rows, columns) == lattice::size(maze.walls());
        if (rows, columns) != (maze.rows(), maze.columns()) && !counts_characters {
            let found = format!("{}x{}", maze.rows(), maze.columns());
            let message = format!(
                "read as a header, this gives the size {rows}x{columns}, but the maze below is {found}"
            );
            return Err(Diagnostic::at(at, message)
                .with_advice("a header has rows, columns and perhaps a budget"));
        }
        notes.at(
            at,
            format!("read as a header, which gives the size {rows}x{columns}"),
        );
        self.header
            .get(2)
            .copied()
            .map_or(Ok(()), |(_, budget)| self.take_budget(budget))
    }
}

pub(super) fn header_fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', 'x', '×'])
        .filter(|field| !field.is_empty())
}

/// What is meant as a number at the start of the text, valid or not, and the text after it.
pub(super) fn leading_number(text: &str) -> Option<(&str, &str)> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| split_while(text, |c| c.is_alphanumeric() || "-._".contains(c)))
}

/// Whether some code ends with a name for the start or the end, as in `"start": `.
pub(super) fn ends_with_end_name(code: &str) -> bool {
    let Some(code) = code.trim_end().strip_suffix(['=', ':']) else {
        return false;
    };
    let name = code
        .trim_end()
        .trim_end_matches(QUOTES)
        .rsplit(|c: char| !c.is_alphanumeric())
        .next();
    START_NAMES
        .iter()
        .chain(&END_NAMES)
        .any(|one| name.is_some_and(|name| name.eq_ignore_ascii_case(one)))
}

/// The number after a `=`, and the text after that. On a later line it must stand alone, or it
/// could be a row.
fn number_value(text: &str) -> Option<(&str, &str)> {
    let (gap, value) = split_while(text, char::is_whitespace);
    let (number, rest) = leading_number(value.trim_start_matches('"'))?;
    let is_alone = || {
        !split_while(rest, |c| c != '\n')
            .0
            .contains(char::is_alphanumeric)
    };
    (!gap.contains('\n') || is_alone()).then_some((number, rest))
}

/// Reads `[0, 2]`, `(0, 2)`, `"0,2"`, `{"row": 0, "col": 2}` or `{"x": 2, "y": 0}`, and gives the
/// text after it too.
fn position_value(text: &str) -> Option<(Position, &str)> {
    let text = text.trim_start();
    let closing = match text.chars().next()? {
        quote if QUOTES.contains(&quote) => quote,
        bracket if OPENING.contains(&bracket) => closing_for(text),
        _ => return None,
    };
    let length = text[1..]
        .bytes()
        .take(LONGEST_POSITION)
        .position(|byte| char::from(byte) == closing)?;
    let (first, second) = text[1..=length].split_once(',')?;
    let [first, second] = [first, second].map(|part| {
        let (key, number) = part.split_once(':').unwrap_or(("", part));
        let key = key.trim().trim_matches(QUOTES).to_ascii_lowercase();
        Some((key, plain_value(number).parse().ok()?))
    });
    let ((first_key, first), (second_key, second)) = (first?, second?);
    let room = match (first_key.as_str(), second_key.as_str()) {
        ("", "") | ("row" | "r" | "y", "col" | "column" | "c" | "x") => (first, second),
        ("col" | "column" | "c" | "x", "row" | "r" | "y") => (second, first),
        _ => return None,
    };
    Some((room, &text[length + 2..]))
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}
