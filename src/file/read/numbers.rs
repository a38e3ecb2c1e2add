//! The numbers around a maze: a header with its size, and its budget.

use super::remark::{Notes, Remark};
use crate::file::lattice;
use crate::maze::Maze;
use crate::text::excerpt;

/// What people call the budget in `k = 1`.
const BUDGET_NAMES: [&str; 5] = ["k", "bombs", "budget", "power", "superpowers"];

#[derive(Default)]
pub(super) struct Numbers<'a> {
    /// Rows, columns and a budget, as far as they are given.
    header: Vec<(usize, &'a str)>,
    budget: Option<usize>,
}

impl<'a> Numbers<'a> {
    pub fn budget(&self) -> Option<usize> {
        self.budget
    }

    /// Takes a line of whole numbers as part of the header, if it is one and the header has room.
    pub fn take_header(&mut self, line: &'a str) -> bool {
        let numbers: Option<Vec<_>> =
            header_fields(line).take(4).map(|field| Some((field.parse().ok()?, field))).collect();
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
    pub fn take_budget(&mut self, value: &'a str) -> Result<(), Remark<'a>> {
        let Ok(budget) = value.strip_suffix(".0").unwrap_or(value).parse() else {
            return Err(Remark::at(
                value,
                format!(
                    "the budget is `{}`, but must be a whole number from 0 to {}",
                    excerpt(value, 25),
                    usize::MAX
                ),
            ));
        };
        match self.budget.replace(budget) {
            Some(earlier) if earlier != budget => Err(Remark::at(
                value,
                format!("the budget is {budget} here, but {earlier} elsewhere in the file"),
            )),
            _ => Ok(()),
        }
    }

    /// Takes every `k = 1` or `"k": 1` in some code, and says whether it has other words too.
    pub fn take_named_budgets(&mut self, code: &'a str) -> Result<bool, Remark<'a>> {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut other_words = false;
        let mut rest = code;
        while let Some(start) = rest.find(in_word) {
            let word;
            (word, rest) = split_while(&rest[start..], in_word);
            let named = BUDGET_NAMES.iter().any(|name| word.eq_ignore_ascii_case(name));
            let assigned = rest.trim_start_matches(['"', '\'', ' ']).strip_prefix(['=', ':']);
            let value = assigned.map(|value| value.trim_start().trim_start_matches('"'));
            match value.filter(|_| named).and_then(leading_number) {
                Some((value, after)) => {
                    self.take_budget(value)?;
                    rest = after;
                }
                None => other_words = true,
            }
        }
        Ok(other_words)
    }

    /// Holds the header, if there is one, against the maze that was read.
    pub fn check_header(&mut self, maze: &Maze, notes: &mut Notes<'a>) -> Result<(), Remark<'a>> {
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
            return Err(Remark::at(at, message)
                .with_advice("a header has rows, columns and perhaps a budget"));
        }
        notes.at(at, format!("read as a header, which gives the size {rows}x{columns}"));
        self.header.get(2).copied().map_or(Ok(()), |(_, budget)| self.take_budget(budget))
    }
}

pub(super) fn header_fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', 'x', '×']).filter(|field| !field.is_empty())
}

/// What is meant as a number at the start of the text, valid or not, and the text after it.
pub(super) fn leading_number(text: &str) -> Option<(&str, &str)> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| split_while(text, |c| c.is_alphanumeric() || "-._".contains(c)))
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}
