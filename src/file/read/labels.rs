//! What the text around a maze says: its size, its ends, its budget and its wall cost.

use super::diagnostic::{Diagnostic, Result, fail};
use super::settings::Role;
use super::split::{CLOSING, OPENING, QUOTES, fields, numbers, offset, unwrapped, whole};
use crate::grid::Position;

#[derive(Clone, Copy)]
enum Label {
    Budget,
    WallCost,
    Start,
    End,
    /// It is skipped, so that its value is not taken for anything else.
    Answer,
}

/// An end that a line gives.
pub(super) struct GivenEnd<'a> {
    pub role: Role,
    /// The line, from the label on.
    pub line: &'a str,
    /// `None` if it is not clearly a row and a column.
    pub place: Option<Position>,
}

/// The size and the budget come with their places in the text.
#[derive(Default)]
pub(super) struct Labels<'a> {
    /// The rows, and the columns unless the header has only one number.
    pub size: Option<(&'a str, Vec<usize>)>,
    pub budget: Option<(&'a str, usize)>,
    pub wall_cost: Option<usize>,
    /// The starts too.
    pub ends: Vec<GivenEnd<'a>>,
    /// The lines that say none of this.
    pub skipped: Vec<&'a str>,
    /// The maze has been passed, so no more lines can give its size.
    is_below: bool,
}

impl<'a> Labels<'a> {
    /// Reads the text before the maze and the text after it. `maze` is a slice of `text`.
    pub fn around(text: &'a str, maze: &str) -> Result<Labels<'a>> {
        let (before, rest) = text.split_at(offset(text, maze));
        let mut labels = Labels::default();
        for mut text in [before, &rest[maze.len()..]] {
            while !text.is_empty() {
                text = labels.read_line(text)?;
            }
            labels.is_below = true;
        }
        Ok(labels)
    }

    /// Reads the first line, or up to the end of a label's value on it, and gives the rest of the text.
    fn read_line(&mut self, text: &'a str) -> Result<&'a str> {
        let (line, later) = text.split_once('\n').unwrap_or((text, &text[text.len()..]));

        // A size may have brackets. Below the maze, those are more likely the rooms of a path.
        if let Some(numbers) = numbers(if self.is_below { line } else { unwrapped(line) }) {
            self.add_bare(line, numbers)?;
            return Ok(later);
        }
        if has_unclear_ends(line) {
            self.add_unclear_ends(line);
            return Ok(later);
        }

        for name in names(line) {
            let after_name = &text[offset(text, name) + name.len()..];
            let Some((label, (value, rest))) = label_called(name).zip(value_in(after_name)) else {
                continue;
            };
            let at = &line[offset(line, name)..];
            match label {
                Label::Budget => self.set_budget(at, whole_value(name, value)?)?,
                Label::WallCost => self.wall_cost = Some(whole_value(name, value)?),
                // `Source: a book` says where the maze is from.
                Label::Start if name.eq_ignore_ascii_case("source") && value.is_empty() => continue,
                Label::Start => self.add_end(Role::Start, at, position(value)),
                Label::End => self.add_end(Role::End, at, position(value)),
                Label::Answer => self.skipped.push(at),
            }
            return Ok(rest);
        }

        // What is left of the code around a literal is not worth a note.
        if line.contains(|c: char| !c.is_whitespace() && !"[](){},;.\"'".contains(c)) {
            self.skipped.push(line);
        }
        Ok(later)
    }

    /// Numbers with no label: first the size and perhaps the budget, and later the budget or ends.
    fn add_bare(&mut self, line: &'a str, numbers: Vec<usize>) -> Result<()> {
        let is_above = !self.is_below;
        match (&mut self.size, &numbers[..]) {
            (None, &[rows, columns, budget]) if is_above => {
                self.size = Some((line, vec![rows, columns]));
                self.set_budget(line, budget)?;
            }
            (None, [_] | [_, _]) if is_above => self.size = Some((line, numbers)),
            // A judge's input may start with the number of cases.
            (Some((_, size)), [_, _] | [_, _, _]) if is_above && size == &[1] => {
                self.size = None;
                self.add_bare(line, numbers)?;
            }
            (Some((_, size)), &[columns]) if is_above && size.len() == 1 => size.push(columns),
            (_, &[k]) if self.budget.is_none_or(|it| it.1 == k) => self.set_budget(line, k)?,
            // These may be x and y, or count from 1, or be a row that is too short.
            _ => self.add_unclear_ends(line),
        }
        Ok(())
    }

    pub fn add_end(&mut self, role: Role, line: &'a str, place: Option<Position>) {
        self.ends.push(GivenEnd { role, line, place });
    }

    fn add_unclear_ends(&mut self, line: &'a str) {
        self.add_end(Role::Start, line, None);
        self.add_end(Role::End, line, None);
    }

    fn set_budget(&mut self, at: &'a str, budget: usize) -> Result<()> {
        if self.budget.get_or_insert((at, budget)).1 != budget {
            return fail(at, "this gives a second budget; keep only one");
        }
        Ok(())
    }
}

fn whole_value(name: &str, value: &str) -> Result<usize> {
    let problem = format!("`{name}` must be a whole number, from 0 up");
    whole(value).ok_or(Diagnostic::at(value, problem))
}

fn names(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Whether a line gives ends that cannot be placed: `start, goal = …`, `startRow = 0`, or more bare
/// numbers than a header has. Such ends must not be dropped.
fn has_unclear_ends(line: &str) -> bool {
    let Some(first_number) = line.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let mut ends = names(&line[..first_number]).filter(|name| speaks_of_end(name));
    match ends.next() {
        Some(name) => label_called(name).is_none() || ends.next().is_some(),
        None => fields(line).all(|field| whole(field).is_some()),
    }
}

/// Whether the text ends with one of our labels, so that what follows is its value.
pub(super) fn ends_with_label(text: &str) -> bool {
    let name = text.trim_end().strip_suffix([':', '=']).unwrap_or_default();
    let name = name.trim_end().trim_end_matches(QUOTES);
    let last_word = name.rsplit(|c: char| !c.is_alphabetic()).next();
    last_word.and_then(label_called).is_some()
}

/// Whether a name is that of an end, alone or with `Row`, `_x` or the like after it.
fn speaks_of_end(name: &str) -> bool {
    let name = name.to_lowercase().replace('_', "");
    let suffixes = " row col column r c x y pos point cell".split(' ');
    let mut stems = suffixes.filter_map(|suffix| name.strip_suffix(suffix));
    stems.any(|stem| matches!(label_called(stem), Some(Label::Start | Label::End)))
}

fn label_called(name: &str) -> Option<Label> {
    match name.to_ascii_lowercase().as_str() {
        "k" | "budget" | "bombs" | "power" | "superpowers" => Some(Label::Budget),
        "wall_cost" => Some(Label::WallCost),
        "start" | "source" | "src" | "entrance" | "entry" | "begin" => Some(Label::Start),
        "end" | "goal" | "exit" | "finish" | "target" => Some(Label::End),
        "destination" | "dest" | "dst" => Some(Label::End),
        "answer" | "output" | "expected" | "returns" | "path" | "solution" => Some(Label::Answer),
        _ => None,
    }
}

/// The value that follows a label's name, and the text after it. It is `None` if the name is only a
/// word in a sentence.
fn value_in(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(['"', '\'', ' ', '\t']);
    let value = match text.strip_prefix([':', '=']) {
        Some(value) => value.trim_start(),
        None if position(text.lines().next()?).is_some() => text,
        None => return None,
    };

    let end = if value.starts_with(OPENING) {
        value.find(CLOSING).map(|end| end + 1)
    } else {
        value.find(|c: char| !c.is_ascii_digit() && !" ,.-\"'".contains(c))
    };
    let (value, rest) = value.split_at(end.unwrap_or(value.len()));
    Some((value.trim_end_matches([' ', ',', '.', '"', '\'']), rest))
}

/// A row and a column: two numbers, or an object that names them.
fn position(value: &str) -> Option<Position> {
    let parts = value.split(|c: char| !c.is_alphanumeric() && !".-".contains(c));
    // A fifth part is enough to show that this is something else.
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).take(5).collect();
    match parts[..] {
        [row, col]
        | ["row" | "r", row, "col" | "column" | "c", col]
        | ["col" | "column" | "c", col, "row" | "r", row] => whole(row).zip(whole(col)),
        _ => None,
    }
}
