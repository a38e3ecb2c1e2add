//! Finding the maze among what surrounds it: titles, fences, headers, code and indents.

use super::diagnostic::{Diagnostic, Notes, Tally, offset};
use super::fields::{self, Fields, is_row_with_bad_values, plain_value};
use super::items::next_item;
use super::legend::{Legend, Meaning, SymbolKind};
use super::line_kind::{Classifier, Kind, is_column_names, is_open_row};
use super::literal::{self, Literal};
use super::metadata::{Metadata, Scanned, Wanted, header_fields, leading_number};
use super::rows::{BLANKS, Rows};
use crate::text::excerpt;

/// How many lines that look like words may stand between two rows, and still be taken for rows.
const LOOK_AHEAD: usize = 8;

/// The maze's rows, and what the text around them says.
pub(super) fn clean<'a>(
    text: &'a str,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<(Rows<'a>, Metadata<'a>), Diagnostic<'a>> {
    if text.trim().is_empty() {
        return Err(Diagnostic::general(
            "the input is empty, and should hold a maze",
        ));
    }
    let literal = literal::find(text)?;
    let mut cleaner = Cleaner {
        legend,
        lines: Classifier::new(text, legend),
        is_code: literal.is_some(),
        metadata: Metadata::default(),
        skipped: Tally::default(),
        budget_in_title: None,
    };
    let rows = match literal {
        Some(literal) => cleaner.around_literal(literal)?,
        None => cleaner.around_lines(text, notes)?,
    };
    if let Some(at) = cleaner.budget_in_title {
        notes.at(at, format!("read `{}` as the budget", excerpt(at, 40)));
    }
    notes.tally(cleaner.skipped, |first| {
        format!(
            "skipped `{}`, which is no part of the maze",
            excerpt(first.trim(), 40)
        )
    });
    Ok((rows, cleaner.metadata))
}

struct Cleaner<'a, 'l> {
    legend: &'l Legend,
    lines: Classifier<'a, 'l>,
    /// The maze is a literal, so the names around it may give its ends.
    is_code: bool,
    metadata: Metadata<'a>,
    skipped: Tally<'a>,
    /// A `k = 1` among other words.
    budget_in_title: Option<&'a str>,
}

impl<'a> Cleaner<'a, '_> {
    fn around_literal(&mut self, literal: Literal<'a>) -> Result<Rows<'a>, Diagnostic<'a>> {
        if let Some(second) = literal::find(literal.after)? {
            return Err(more_rows(&literal.after[second.before.len()..]));
        }
        let mut above = literal.before;
        while above.contains('\n') {
            let is_header = self.metadata.take_header(first_line(above));
            above = if is_header {
                after(above, first_line(above))
            } else {
                self.skip_line(above)?
            };
        }
        let everything = Wanted {
            budget: true,
            ends: true,
        };
        let mut left = self.metadata.take_named(above, everything)?;

        let mut below = literal.after;
        let next = below.trim_start_matches(|c: char| c.is_whitespace() || ",;)".contains(c));
        if let Some((budget, rest)) = leading_number(next) {
            self.metadata.take_budget(budget)?;
            if first_line(rest).contains(|c: char| c.is_ascii_digit()) {
                return Err(more_rows(next));
            }
            below = rest;
        }
        let mut right = self.metadata.take_named(below, everything)?;
        // The code on both sides of a literal may share one line, and the budget with it.
        let has_budget =
            left.budget.is_some() || right.budget.is_some() || below.len() < literal.after.len();
        let between = &literal.whole[..literal.whole.len() - below.len()];
        if has_budget && !between.contains('\n') {
            (left.has_other_words, right.has_other_words) = (false, false);
        }
        below = after(below, right.line);
        self.note_line(left);
        self.note_line(right);
        while !below.is_empty() {
            below = self.skip_line(below)?;
        }
        Ok(literal.rows)
    }

    fn around_lines(
        &mut self,
        text: &'a str,
        notes: &mut Notes<'a>,
    ) -> Result<Rows<'a>, Diagnostic<'a>> {
        let mut lines = text.split('\n');
        let first = loop {
            let Some(line) = lines.next() else {
                let expected =
                    "there is no maze here: rows of `#` and spaces or dots, or of 0 and 1";
                return Err(Diagnostic::at(text.trim_start(), expected));
            };
            let below = self.row_below(lines.clone());
            if is_column_names(line, below) {
                self.skipped.add(line);
            } else if !self.lines.is_row(line, below) {
                self.skip_line(line)?;
            } else if !self.take_header(line, lines.clone()) {
                break line;
            }
        };

        let mut last = self.last_row(text, first, lines.clone());
        let mut is_double_spaced = false;
        if std::ptr::eq(first, last) {
            while let (Some(blank), Some(line)) = (lines.next(), lines.next()) {
                let is_row = self.lines.is_row(line, Some(last))
                    && !self.lines.is_budget(line, span(text, first, last));
                if self.lines.kind(blank) != Kind::Blank || !is_row {
                    break;
                }
                (last, is_double_spaced) = (line, true);
            }
        }

        let mut below = after(text, last);
        let above = text[..offset(text, first)].lines().next_back();
        notes.row_of_spaces = above
            .into_iter()
            .chain([first_line(below)])
            .find(|line| line.len() >= width(first) && line.bytes().all(|byte| byte == b' '));
        while !below.is_empty() {
            let line = first_line(below);
            if self.metadata.budget().is_none()
                && self.lines.is_budget(line, span(text, first, last))
            {
                self.metadata.take_budget(line.trim())?;
                notes.at(line, "read as the budget");
                below = after(below, line);
            } else {
                below = self.skip_line(below)?;
            }
        }
        Ok(cut_rows(span(text, first, last), is_double_spaced, notes))
    }

    /// The next line or, where rows have blank lines between them, the next row.
    fn row_below(&self, lines: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
        let kinds = lines.clone().take(4).map(|line| self.lines.kind(line));
        let is_double_spaced = kinds.eq([Kind::Blank, Kind::Maze, Kind::Blank, Kind::Maze]);
        lines.clone().nth(usize::from(is_double_spaced))
    }

    /// The last of the rows that follow the first with nothing between them.
    fn last_row(
        &self,
        text: &'a str,
        first: &'a str,
        mut lines: impl Iterator<Item = &'a str> + Clone,
    ) -> &'a str {
        let mut last = first;
        while let Some(line) = lines.next() {
            // Between two rows, a line may be a row that would not pass for one by itself.
            let is_between_rows = || {
                let is_row = |below: &&str| self.lines.kind(below) == Kind::Maze;
                let next = lines.clone().next().filter(is_row);
                let mut as_wide = lines
                    .clone()
                    .take(LOOK_AHEAD)
                    .take_while(|below| width(below) == width(line));
                let starts_alike = line.trim_start().starts_with(|c| last.contains(c));
                let has_outline = width(line) == width(last) && starts_alike;
                next.is_some_and(|below| is_open_row(first, last, line, below))
                    || (has_outline && as_wide.any(|below| is_row(&below)))
            };
            if !(self.lines.is_row(line, Some(last)) || is_between_rows())
                || self.lines.is_budget(line, span(text, first, last))
            {
                break;
            }
            last = line;
        }
        last
    }

    /// Takes a line of numbers as a header, unless it is a row like those below.
    fn take_header(&mut self, line: &'a str, below: impl Iterator<Item = &'a str>) -> bool {
        let rows: Vec<_> = below
            .filter(|&line| self.lines.kind(line) == Kind::Maze)
            .take(3)
            .collect();
        let Some(&next) = rows.first() else {
            return false;
        };
        let is_known = |field| {
            self.legend.meaning(&plain_value(field), SymbolKind::Values) != Meaning::Unknown
        };
        let known = Fields::of(line, true)
            .iter()
            .filter(|field| is_known(field))
            .count();
        let (values, length) = (fields::width(line), width(line));
        // A header can be as wide as the rows only if it gives that width.
        let columns = header_fields(line)
            .nth(1)
            .and_then(|columns| columns.parse().ok());
        let is_grid_row = if known == values {
            fields::width(next) == values && next.contains(|c: char| c.is_ascii_digit())
        } else {
            is_row_with_bad_values(line, next) && columns.is_some_and(|n: usize| n != values)
        };
        let is_picture_row = rows.iter().all(|row| width(row) == length)
            && header_fields(line).any(|field| field.len() > 2)
            && columns != Some(length);
        !is_grid_row && !is_picture_row && self.metadata.take_header(line)
    }

    /// Skips the first line of the text, after taking what it says. Gives the text that is left.
    fn skip_line(&mut self, text: &'a str) -> Result<&'a str, Diagnostic<'a>> {
        let line = first_line(text);
        match self.lines.kind(line) {
            Kind::Blank => Ok(after(text, line)),
            Kind::Maze => Err(more_rows(line.trim_start())),
            Kind::Words => {
                // A title may speak of power in passing, so only code can give the budget.
                let budget = line.contains(['=', '"']) || line.split_whitespace().nth(2).is_none();
                let mut scanned = self.metadata.take_named(
                    text,
                    Wanted {
                        budget,
                        ends: self.is_code,
                    },
                )?;
                scanned.has_other_words |= !line.contains(char::is_alphabetic);
                let rest = after(text, scanned.line);
                self.note_line(scanned);
                Ok(rest)
            }
        }
    }

    fn note_line(&mut self, scanned: Scanned<'a>) {
        match scanned {
            Scanned {
                has_other_words: false,
                ..
            } => {}
            Scanned {
                budget: Some(at), ..
            } => self.budget_in_title = Some(at),
            Scanned { gave_end: true, .. } => {}
            Scanned { line, .. } => self.skipped.add(line),
        }
    }
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}

/// The text from one of its lines to another.
fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// The text below one of its lines.
fn after<'a>(text: &'a str, line: &str) -> &'a str {
    let rest = &text[offset(text, line) + line.len()..];
    rest.strip_prefix('\n').unwrap_or(rest)
}

/// Removes the quotes or brackets around each line, if all have them, or else a common indent.
fn cut_rows<'a>(text: &'a str, is_double_spaced: bool, notes: &mut Notes<'a>) -> Rows<'a> {
    let is_one_item = |line| matches!(next_item(line), Ok(Some((_, after))) if after.trim_matches([' ', '\t', ',']).is_empty());
    if is_double_spaced {
        notes.general("skipped the blank line after each row");
    }
    let lines = || text.split('\n').step_by(1 + usize::from(is_double_spaced));
    if lines().all(is_one_item) {
        return Rows::Items(text);
    }
    let filled = || lines().filter(|line| !line.trim_matches(BLANKS).is_empty());
    let mut indent = &text[..text.len() - text.trim_start_matches(BLANKS).len()];
    for line in filled() {
        indent = &indent[..indent
            .bytes()
            .zip(line.bytes())
            .take_while(|(a, b)| a == b)
            .count()];
        if indent.is_empty() {
            break;
        }
    }
    if !indent.is_empty() {
        notes.general("removed the indent that all rows share");
    }
    Rows::Lines {
        text,
        indent: indent.len(),
        is_double_spaced,
    }
}

fn more_rows(at: &str) -> Diagnostic<'_> {
    Diagnostic::at(
        at,
        "more rows start here, but a blank line or text has ended the maze",
    )
    .with_advice("several mazes in one file are not read")
}
