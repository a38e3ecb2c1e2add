//! Finding the maze among what surrounds it: titles, fences, headers, code and indents.

use super::grid;
use super::literal::{self, Literal, QUOTES};
use super::markers::is_marker;
use super::numbers::{Numbers, header_fields, leading_number};
use super::remark::{Notes, Remark, Tally, offset};
use super::rows::{BLANKS, Rows};
use crate::text::excerpt;

/// The maze's rows, and the numbers that stand around them.
pub(super) fn clean<'a>(
    text: &'a str,
    wall: Option<char>,
    notes: &mut Notes<'a>,
) -> Result<(Rows<'a>, Numbers<'a>), Remark<'a>> {
    if text.trim().is_empty() {
        return Err(Remark::general("the input is empty, and should hold a maze"));
    }
    let mut cleaner = Cleaner { wall, numbers: Numbers::default(), skipped: Tally::default() };
    let rows = match literal::find(text)? {
        Some(literal) => cleaner.around_literal(literal)?,
        None => cleaner.around_lines(text, notes)?,
    };
    notes.tally(cleaner.skipped, |first| {
        format!("skipped `{}`, which is no part of the maze", excerpt(first.trim(), 40))
    });
    Ok((rows, cleaner.numbers))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Nothing, or only a spreadsheet's separators or the punctuation of code.
    Blank,
    /// A title, a fence, a comment or `k = 1`.
    Words,
    /// Anything else, so that a row with a slip in it is refused and not skipped.
    Maze,
}

struct Cleaner<'a> {
    wall: Option<char>,
    numbers: Numbers<'a>,
    skipped: Tally<'a>,
}

impl<'a> Cleaner<'a> {
    fn around_literal(&mut self, literal: Literal<'a>) -> Result<Rows<'a>, Remark<'a>> {
        if let Some(second) = literal::find(literal.after)? {
            return Err(second_maze(&literal.after[second.before.len()..]));
        }
        let (above, left) =
            literal.before.split_at(literal.before.rfind('\n').map_or(0, |i| i + 1));
        for line in above.lines() {
            if !self.numbers.take_header(line) {
                self.skip_line(line)?;
            }
        }
        self.skip_code(left)?;

        let mut after = literal.after;
        let next = after.trim_start_matches(|c: char| c.is_whitespace() || ",;)".contains(c));
        if let Some((budget, rest)) = leading_number(next) {
            self.numbers.take_budget(budget)?;
            after = rest;
            let right = rest.lines().next().unwrap_or_default();
            if right.contains(|c: char| c.is_ascii_digit()) {
                return Err(second_maze(next));
            }
        }
        let mut lines = after.lines();
        lines.next().map_or(Ok(()), |right| self.skip_code(right))?;
        lines.try_for_each(|line| self.skip_line(line))?;
        Ok(literal.rows)
    }

    fn around_lines(
        &mut self,
        text: &'a str,
        notes: &mut Notes<'a>,
    ) -> Result<Rows<'a>, Remark<'a>> {
        let mut lines = text.split('\n');
        let first = loop {
            let Some(line) = lines.next() else {
                let expected =
                    "there is no maze here: rows of `#` and spaces or dots, or of 0 and 1";
                return Err(Remark::at(text.trim_start(), expected));
            };
            let below = lines.clone().next();
            if is_column_names(line, below) {
                self.skipped.add(line);
            } else if !self.is_row(line, below) {
                self.skip_line(line)?;
            } else if !self.take_header(line, lines.clone()) {
                break line;
            }
        };

        let mut last = first;
        while let Some(line) = lines.clone().next() {
            let below = || lines.clone().nth(1).filter(|&below| self.kind(below) == Kind::Maze);
            let is_floor = || below().is_some_and(|below| is_open_row(first, last, line, below));
            if !(self.is_row(line, Some(last)) || is_floor()) || is_budget(line, first) {
                break;
            }
            last = line;
            lines.next();
        }
        for line in lines {
            if self.numbers.budget().is_none() && is_budget(line, first) {
                self.numbers.take_budget(line.trim())?;
                notes.at(line, "read as the budget");
            } else {
                self.skip_line(line)?;
            }
        }
        Ok(cut_rows(&text[offset(text, first)..offset(text, last) + last.len()], notes))
    }

    /// Takes a line of numbers as a header, unless it is a row like the next.
    fn take_header(&mut self, line: &'a str, mut below: impl Iterator<Item = &'a str>) -> bool {
        let Some(next) = below.find(|&line| self.kind(line) == Kind::Maze) else {
            return false;
        };
        let only_bits = header_fields(line).all(|field| field.bytes().all(|b| b"01".contains(&b)));
        let like_next = || is_numeric(next) && grid::same_shape(line, next);
        !(only_bits && like_next()) && self.numbers.take_header(line)
    }

    fn skip_line(&mut self, line: &'a str) -> Result<(), Remark<'a>> {
        match self.kind(line) {
            Kind::Blank => {}
            Kind::Maze => return Err(second_maze(line.trim_start())),
            // A title may speak of power in passing, so only a line of code can give the budget.
            Kind::Words
                if line.contains(['=', '"']) || line.split_whitespace().nth(2).is_none() =>
            {
                if self.numbers.take_named_budgets(line)? || !line.contains(char::is_alphabetic) {
                    self.skipped.add(line);
                }
            }
            Kind::Words => self.skipped.add(line),
        }
        Ok(())
    }

    fn skip_code(&mut self, code: &'a str) -> Result<(), Remark<'a>> {
        if self.numbers.take_named_budgets(code)? {
            self.skipped.add(code);
        }
        Ok(())
    }

    /// A line with stray words in it is still a row if it is much like the row beside it.
    fn is_row(&self, line: &str, beside: Option<&str>) -> bool {
        match (self.kind(line), beside) {
            (Kind::Words, Some(beside)) if self.kind(beside) == Kind::Maze => {
                resembles(line, beside)
            }
            (kind, _) => kind == Kind::Maze,
        }
    }

    fn kind(&self, line: &str) -> Kind {
        let line = line.trim();
        let only =
            |allowed: &str| line.chars().all(|c| allowed.contains(c) && Some(c) != self.wall);
        let quotes = || line.matches(QUOTES).count();
        if only(",; \t[]{}()")
            || (only("\",; \t") && line.contains("\"\"") && !line.contains("\" "))
        {
            Kind::Blank
        } else if line.starts_with("```")
            || (line.len() >= 3 && (only("~") || only("=") || only("-")))
            || (only("\"'#;,)r") && quotes() % 2 == 1)
            || self.has_words(line)
        {
            Kind::Words
        } else {
            Kind::Maze
        }
    }

    /// Rows have letters too: markers, a wall, and the `X` and `P` of a picture. Words have more.
    fn has_words(&self, line: &str) -> bool {
        let mut first_foreign = None;
        let mut word = 0;
        let mut previous = ' ';
        for c in line.chars() {
            if !c.is_alphabetic() {
                if first_foreign.is_some() && "=:".contains(c) {
                    return true;
                }
                word = 0;
                continue;
            }
            // Repeats do not lengthen a word, or a run of walls would be one.
            word += usize::from(word == 0 || c != previous);
            previous = c;
            let foreign = !(is_marker(c) || "XxPOo".contains(c) || Some(c) == self.wall);
            if foreign && *first_foreign.get_or_insert(c) != c {
                return true;
            }
            if word >= 3 && first_foreign.is_some() && c.is_lowercase() && !line.contains('.') {
                return true;
            }
        }
        false
    }
}

fn resembles(line: &str, row: &str) -> bool {
    if line.contains('=') {
        return false;
    } else if is_numeric(row) && grid::is_spoilt_row(line, row) {
        return true;
    }
    let (line, row) = (line.trim(), row.trim());
    let mut in_row = [false; 256];
    row.bytes().for_each(|byte| in_row[usize::from(byte)] = true);
    let shared = line.bytes().filter(|&byte| in_row[usize::from(byte)]).count();
    let same_width = line.chars().count() == row.chars().count();
    let unlike_a_title = same_width || !line.contains(' ');
    3 * shared >= 2 * line.len() || (unlike_a_title && 2 * shared >= line.len())
}

/// Whether a line of spaces is a row with no walls in it, and not a gap between two mazes.
fn is_open_row(first: &str, above: &str, line: &str, below: &str) -> bool {
    let has_floor = |row: &str| row.trim().contains(' ') && !is_numeric(row) && !row.contains('.');
    let is_top_edge =
        std::ptr::eq(first, above) && above == below && !is_numeric(above) && !above.contains('.');
    line.bytes().all(|byte| byte == b' ')
        && line.len() >= above.trim_end().chars().count()
        && (has_floor(above) || has_floor(below) || is_top_edge)
}

/// A lone number below a picture. Below a grid it could be a row cut short.
fn is_budget(line: &str, first_row: &str) -> bool {
    leading_number(line.trim()).is_some_and(|(number, rest)| {
        rest.is_empty() && number.bytes().skip(1).all(|byte| byte.is_ascii_digit())
    }) && !first_row.contains(|c: char| c.is_ascii_digit())
}

/// A spreadsheet's `a,b,c`, whose letters could pass for markers.
fn is_column_names(line: &str, below: Option<&str>) -> bool {
    line.contains([',', ';', '\t'])
        && line.contains(char::is_alphabetic)
        && !line.contains(|c: char| c.is_ascii_digit() || "#.=".contains(c))
        && below.is_some_and(|row| is_numeric(row) && row.contains([',', ';', '\t']))
}

fn is_numeric(line: &str) -> bool {
    line.trim_start_matches([' ', '\t', '"', '\'', ',', ';', '|', '[', '(', '{'])
        .starts_with(|c: char| c.is_ascii_digit())
}

/// Removes the quotes or brackets around each line, if all have them, or else a common indent.
fn cut_rows<'a>(text: &'a str, notes: &mut Notes<'a>) -> Rows<'a> {
    let is_one_item = |line| matches!(literal::next_item(line), Ok(Some((_, after))) if after.trim_matches([' ', '\t', ',']).is_empty());
    if text.split('\n').all(is_one_item) {
        return Rows::Items(text);
    }
    let filled = || text.split('\n').filter(|line| !line.trim_matches(BLANKS).is_empty());
    let mut indent = &text[..text.len() - text.trim_start_matches(BLANKS).len()];
    for line in filled() {
        indent = &indent[..indent.bytes().zip(line.bytes()).take_while(|(a, b)| a == b).count()];
        if indent.is_empty() {
            break;
        }
    }
    if !indent.is_empty() {
        notes.general("removed the indent that all rows share");
    }
    Rows::Lines { text, indent: indent.len() }
}

fn second_maze(at: &str) -> Remark<'_> {
    Remark::at(at, "this looks like a second maze, or rows that a blank line or text cuts off")
        .with_advice("a file holds one maze, with nothing between its rows")
}
