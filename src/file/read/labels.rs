//! What the text around a maze says: its size, its ends, its budget and its wall cost.

use super::block::{Block, QUOTES, fields};
use super::diagnostic::{Diagnostic, Result, offset};
use crate::grid::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Budget,
    WallCost,
    Start,
    End,
    /// It is skipped, so that its value is not taken for anything else.
    Answer,
}

const NAMES: [(Label, &str); 5] = [
    (Label::Budget, "k budget bombs power superpowers"),
    (Label::WallCost, "wall_cost"),
    (Label::Start, "start source src entrance entry begin"),
    (
        Label::End,
        "end goal exit finish target destination dest dst",
    ),
    (
        Label::Answer,
        "answer output expected returns path solution",
    ),
];

/// Each value comes with its place in the text.
#[derive(Default)]
pub(super) struct Labels<'a> {
    /// The rows, and the columns unless the header has only one number.
    pub size: Option<(&'a str, Vec<usize>)>,
    pub budget: Option<(&'a str, usize)>,
    pub wall_cost: Option<usize>,
    /// An end is `None` if it is not clearly a row and a column.
    pub starts: Vec<(&'a str, Option<Position>)>,
    pub ends: Vec<(&'a str, Option<Position>)>,
    /// The first line that says none of this.
    pub skipped: Option<&'a str>,
}

impl<'a> Labels<'a> {
    pub fn around(block: &Block<'a>) -> Result<'a, Labels<'a>> {
        let mut labels = Labels::default();
        for (mut text, is_above) in [(block.before, true), (block.after, false)] {
            while !text.is_empty() {
                text = labels.read_line(text, is_above)?;
            }
        }
        Ok(labels)
    }

    /// Reads the first line, and the value of a label on it, and gives the rest of the text.
    fn read_line(&mut self, text: &'a str, is_above: bool) -> Result<'a, &'a str> {
        let (line, later) = text.split_once('\n').unwrap_or((text, &text[text.len()..]));
        if fields(line).count() > 4 && fields(line).all(|field| whole(field).is_some()) {
            self.add_unclear_ends(line);
            return Ok(later);
        } else if let Some(numbers) = numbers(line) {
            self.add_bare(line, numbers, is_above)?;
            return Ok(later);
        }
        let names = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        let first_number = line.find(|c: char| c.is_ascii_digit());
        let mut ends = names
            .clone()
            .filter(|name| Some(offset(line, name)) < first_number)
            .filter(|name| speaks_of_end(name));
        // As in `start, goal = …` and `startRow = 0`. Such ends are not placed, but nor are they dropped.
        if let Some(name) = ends
            .next()
            .filter(|&name| ends.next().is_some() || label_called(name).is_none())
        {
            self.add_unclear_ends(name);
            return Ok(later);
        }
        for name in names {
            let after_name = &text[offset(text, name) + name.len()..];
            if let Some((label, (value, rest))) = label_called(name).zip(value_in(after_name)) {
                self.add(label, name, value)?;
                return Ok(rest);
            }
        }
        if line.contains(char::is_alphanumeric) {
            self.skipped.get_or_insert(line);
        }
        Ok(later)
    }

    fn add(&mut self, label: Label, name: &'a str, value: &'a str) -> Result<'a, ()> {
        let not_whole =
            || Diagnostic::at(value, format!("`{name}` must be a whole number, from 0 up"));
        match label {
            Label::Budget => self.set_budget(name, whole(value).ok_or_else(not_whole)?)?,
            Label::WallCost => self.wall_cost = Some(whole(value).ok_or_else(not_whole)?),
            Label::Start => self.starts.push((name, position(value))),
            Label::End => self.ends.push((name, position(value))),
            Label::Answer => {}
        }
        Ok(())
    }

    /// Numbers with no label: first the size and perhaps the budget, and later the budget or ends.
    fn add_bare(&mut self, line: &'a str, numbers: Vec<usize>, is_above: bool) -> Result<'a, ()> {
        match (&mut self.size, &numbers[..]) {
            (None, &[rows, columns, budget]) if is_above => {
                self.size = Some((line, vec![rows, columns]));
                self.set_budget(line, budget)?;
            }
            (None, [_] | [_, _]) if is_above => self.size = Some((line, numbers)),
            // A judge's input may start with the number of cases.
            (Some((_, size)), [_, _] | [_, _, _]) if is_above && size == &[1] => {
                self.size = None;
                self.add_bare(line, numbers, true)?;
            }
            (Some((_, size)), &[columns]) if is_above && size.len() == 1 => size.push(columns),
            (_, &[budget]) => self.set_budget(line, budget)?,
            // These may be x and y, or count from 1, or be a row that is too short.
            _ => self.add_unclear_ends(line),
        }
        Ok(())
    }

    fn add_unclear_ends(&mut self, at: &'a str) {
        self.starts.push((at, None));
        self.ends.push((at, None));
    }

    fn set_budget(&mut self, at: &'a str, budget: usize) -> Result<'a, ()> {
        match self.budget.replace((at, budget)) {
            Some((_, earlier)) if earlier != budget => Err(Diagnostic::at(
                at,
                "this gives a second budget; keep only one",
            )),
            _ => Ok(()),
        }
    }
}

/// The numbers of a line that has from one to four of them, and nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let is_packed_row =
        |field: &str| field.len() > 1 && field.starts_with('0') && !field.contains('.');
    // A row with an empty cell is no header.
    if line.trim_matches([',', ';', ' ']).contains(",,") {
        return None;
    }
    let numbers = fields(line)
        .take(5)
        .map(|field| whole(field).filter(|_| !is_packed_row(field)));
    numbers
        .collect::<Option<Vec<_>>>()
        .filter(|numbers| (1..=4).contains(&numbers.len()))
}

/// Whether the text ends with one of our labels, so that what follows is its value.
pub(super) fn ends_with_label(text: &str) -> bool {
    let name = text.trim_end().strip_suffix([':', '=']).unwrap_or_default();
    let name = name.trim_end().trim_end_matches(QUOTES);
    name.rsplit(|c: char| !c.is_alphabetic())
        .next()
        .and_then(label_called)
        .is_some()
}

/// Whether a name is that of an end, alone or with `Row`, `_x` or the like after it.
fn speaks_of_end(name: &str) -> bool {
    let name = name.to_lowercase().replace('_', "");
    let mut stems = [
        "", "row", "col", "column", "r", "c", "x", "y", "pos", "point", "cell",
    ]
    .into_iter()
    .filter_map(|rest| name.strip_suffix(rest));
    stems.any(|stem| matches!(label_called(stem), Some(Label::Start | Label::End)))
}

fn label_called(name: &str) -> Option<Label> {
    let is_listed = |names: &str| {
        names
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    NAMES
        .iter()
        .find(|(_, names)| is_listed(names))
        .map(|&(label, _)| label)
}

/// The value that follows a label's name, and the text after it. It is `None` if the name is only a
/// word in a sentence.
fn value_in(text: &str) -> Option<(&str, &str)> {
    let text = text
        .trim_start_matches(QUOTES)
        .trim_start_matches([' ', '\t']);
    let value = match text.strip_prefix([':', '=']) {
        Some(value) => value.trim_start(),
        None => {
            Some(text).filter(|_| position(text.lines().next().unwrap_or_default()).is_some())?
        }
    };
    let end = if value.starts_with(['[', '(', '{']) {
        value.find([']', ')', '}']).map(|end| end + 1)
    } else {
        value.find(|c: char| !c.is_ascii_digit() && !" ,.-\"'".contains(c))
    };
    let (value, rest) = value.split_at(end.unwrap_or(value.len()));
    Some((value.trim_end_matches([' ', ',', '.', '"', '\'']), rest))
}

/// A row and a column: two numbers, or an object that names them.
fn position(value: &str) -> Option<Position> {
    let parts = value.split(|c: char| !c.is_alphanumeric() && !".-".contains(c));
    match parts
        .filter(|part| !part.is_empty())
        .take(5)
        .collect::<Vec<_>>()[..]
    {
        [row, col]
        | ["row" | "r", row, "col" | "column" | "c", col]
        | ["col" | "column" | "c", col, "row" | "r", row] => whole(row).zip(whole(col)),
        _ => None,
    }
}

/// A spreadsheet or a script may have saved 3 as `3.0`.
fn whole(text: &str) -> Option<usize> {
    let text = text.trim_matches(QUOTES);
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}
