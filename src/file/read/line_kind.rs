//! Telling the rows of a maze from the other lines of its file.

use std::cell::OnceCell;

use super::diagnostic::offset;
use super::fields::{Fields, boolean, is_row_with_bad_values, plain_value, starts_with_boolean};
use super::items::QUOTES;
use super::legend::{Legend, Marker, Meaning, SymbolKind};
use super::metadata::leading_number;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, or only a spreadsheet's separators or the punctuation of code.
    Blank,
    /// A title, a fence, a comment or `k = 1`.
    Words,
    /// Anything else, so that a row with a mistake in it is refused and not skipped.
    Maze,
}

pub(super) struct Classifier<'a, 'l> {
    text: &'a str,
    legend: &'l Legend,
    /// Most files have only rows, so this is looked for only when another line is met.
    plain_block: OnceCell<Option<&'a str>>,
}

impl<'a, 'l> Classifier<'a, 'l> {
    pub fn new(text: &'a str, legend: &'l Legend) -> Classifier<'a, 'l> {
        Classifier {
            text,
            legend,
            plain_block: OnceCell::new(),
        }
    }

    /// A line with stray words in it is still a row if it is much like the row beside it.
    pub fn is_row(&self, line: &str, beside: Option<&str>) -> bool {
        match (self.kind(line), beside) {
            (Kind::Words, Some(beside)) if self.kind_by_itself(beside) == Kind::Maze => {
                resembles(line, beside)
            }
            (kind, _) => kind == Kind::Maze,
        }
    }

    pub fn kind(&self, line: &str) -> Kind {
        match self.kind_by_itself(line) {
            Kind::Maze => Kind::Maze,
            _ if line.trim().len() > 1 && self.is_in_plain_block(line) => Kind::Maze,
            kind => kind,
        }
    }

    /// Whether a line is a lone number below these rows. Below rows of digits it could be a row.
    pub fn is_budget(&self, line: &str, rows: &str) -> bool {
        let is_number = leading_number(line.trim()).is_some_and(|(number, rest)| {
            rest.is_empty() && number.bytes().skip(1).all(|byte| byte.is_ascii_digit())
        });
        let could_be_row = || {
            let first = rows.lines().next().unwrap_or_default();
            let is_in_rows = |c| self.legend.names_character(c) || rows.contains(c);
            first.contains(|c: char| c.is_ascii_digit())
                || (first.trim().chars().count() == line.trim().len()
                    && line.trim().starts_with(is_in_rows))
        };
        is_number && !could_be_row()
    }

    fn is_in_plain_block(&self, line: &str) -> bool {
        let block = self.plain_block.get_or_init(|| find_plain_block(self.text));
        block.is_some_and(|block| block.as_bytes().as_ptr_range().contains(&line.as_ptr()))
    }

    fn kind_by_itself(&self, line: &str) -> Kind {
        let line = line.trim();
        let only = |allowed: &str| {
            line.chars()
                .all(|c| allowed.contains(c) && !self.legend.names_character(c))
        };
        let quotes = || line.matches(QUOTES).count();
        if only(",; \t[]{}()")
            || (only("\",; \t") && line.contains("\"\"") && !line.contains("\" "))
        {
            Kind::Blank
        } else if line.starts_with("```")
            || (line.len() >= 3 && (only("~") || only("=") || only("-")))
            || (only("\"'#;,)r") && quotes() % 2 == 1)
            || (self.has_words(line) && !self.has_only_values(line))
        {
            Kind::Words
        } else {
            Kind::Maze
        }
    }

    /// Whether the line is a row of words that are values, such as booleans. One alone is a word.
    fn has_only_values(&self, line: &str) -> bool {
        let is_value = |field| {
            self.legend.meaning(&plain_value(field), SymbolKind::Values) != Meaning::Unknown
        };
        let fields = Fields::of(line.trim_matches(|c| "[](){},".contains(c)), false);
        fields.iter().nth(1).is_some() && fields.iter().all(is_value)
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
            let foreign = !(Marker::usual(c).is_some()
                || "XxPOo".contains(c)
                || self.legend.names_character(c));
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

/// Whether most of a line is made of the characters of a row.
fn resembles(line: &str, row: &str) -> bool {
    if line.contains('=') {
        return false;
    } else if is_numeric(row) && is_row_with_bad_values(line, row) {
        return true;
    }
    let (line, row) = (line.trim(), row.trim());
    let mut in_row = [false; 256];
    row.bytes()
        .for_each(|byte| in_row[usize::from(byte)] = true);
    let shared = line
        .bytes()
        .filter(|&byte| in_row[usize::from(byte)])
        .count();
    let same_width = line.chars().count() == row.chars().count();
    let unlike_a_title = same_width || !line.contains(' ');
    3 * shared >= 2 * line.len() || (unlike_a_title && 2 * shared >= line.len())
}

/// The largest block of lines of one width, if it is plainly a maze, whatever its characters are:
/// two of them repeat, as wall and floor do, and two more at most occur once, as ends do.
fn find_plain_block(text: &str) -> Option<&str> {
    let (mut block, mut start, mut width) = ("", 0, 0);
    for line in text.split('\n').map(str::trim_end) {
        if std::mem::replace(&mut width, line.chars().count()) != width {
            start = offset(text, line);
        }
        let so_far = &text[start..offset(text, line) + line.len()];
        if width > 0 && so_far.len() > block.len() {
            block = so_far;
        }
    }
    // Each character, how often it occurs, and whether it ever shares a line with another. A fence
    // or an underline never does.
    let mut seen: Vec<(char, usize, bool)> = Vec::new();
    for line in block.lines().map(str::trim) {
        let is_mixed = line.chars().any(|c| !line.starts_with(c));
        for c in line.chars().filter(|c| !" \t,;".contains(*c)) {
            match seen.iter().position(|&(other, ..)| other == c) {
                Some(index) => seen[index] = (c, seen[index].1 + 1, seen[index].2 || is_mixed),
                None if seen.len() == 4 => return None,
                None => seen.push((c, 1, is_mixed)),
            }
        }
    }
    let is_usual = |c: char| "#.01".contains(c);
    let repeated = seen.iter().filter(|&&(_, count, _)| count > 1).count();
    let ends = seen
        .iter()
        .filter(|&&(c, count, _)| count == 1 && !is_usual(c))
        .count();
    let fits = |&(c, count, is_mixed): &(char, usize, bool)| {
        is_usual(c) || (is_mixed && (count > 1 || !"=:".contains(c)))
    };
    let is_plain = (1..=2).contains(&repeated) && ends <= 2 && seen.iter().all(fits);
    // Above the usual symbols, a line of two letters is a short title, and not a row of two ends.
    let is_single = |c| {
        !is_usual(c)
            && seen
                .iter()
                .any(|&(other, count, _)| other == c && count == 1)
    };
    let has_title = seen.iter().all(|&(c, count, _)| is_usual(c) || count == 1)
        && block.lines().any(|line| line.trim().chars().all(is_single));
    (is_plain && !has_title && block.contains('\n')).then_some(block)
}

/// Whether a line of spaces is a row with no walls in it, and not a gap between two mazes.
pub(super) fn is_open_row(first: &str, above: &str, line: &str, below: &str) -> bool {
    let has_floor = |row: &str| row.trim().contains(' ') && !is_numeric(row) && !row.contains('.');
    let is_top_edge =
        std::ptr::eq(first, above) && above == below && !is_numeric(above) && !above.contains('.');
    line.bytes().all(|byte| byte == b' ')
        && line.len() >= above.trim_end().chars().count()
        && (has_floor(above) || has_floor(below) || is_top_edge)
}

/// A spreadsheet's `a,b,c`, whose letters could pass for markers.
pub(super) fn is_column_names(line: &str, below: Option<&str>) -> bool {
    line.contains([',', ';', '\t'])
        && line.contains(char::is_alphabetic)
        && !line.contains(|c: char| c.is_ascii_digit() || "#.=".contains(c))
        && !line
            .split(|c: char| !c.is_alphabetic())
            .any(|word| boolean(word).is_some())
        && below.is_some_and(|row| is_numeric(row) && row.contains([',', ';', '\t']))
}

fn is_numeric(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\'', ',', ';', '|', '[', '(', '{']);
    line.starts_with(|c: char| c.is_ascii_digit()) || starts_with_boolean(line)
}
