//! Stage 2: which lines are the maze, and which are titles, headers and code.
//!
//! The longest run of lines with no words in them shows what a row looks like. The maze is that run
//! and the lines beside it that look the same. A doubtful line is kept, so that a later stage refuses
//! it by name; a line that is dropped could change the answer in silence.

use std::collections::HashSet;

use super::diagnostic::{Diagnostic, Result, offset};
use super::drawing::is_stroke;
use super::labels::numbers;
use super::literal;
use super::settings::Settings;

pub(super) const SEPARATORS: [char; 3] = [';', '\t', ','];
pub(super) const QUOTES: [char; 4] = ['"', '\'', '“', '”'];
pub(super) const SEVERAL: &str = "a file with several mazes or cases is not read; keep only one";
/// Symbols that any maze may have, even if the rows that were sampled lack them.
const USUAL: &str = "#.01SE";
/// So much of a line is enough to tell what it is.
const SAMPLE: usize = 80;

pub(super) struct Block<'a> {
    /// Without their brackets, quotes and common indent.
    pub rows: Vec<&'a str>,
    /// Each row is the inside of a list, as in `[0, 1, 0]`.
    pub is_lists: bool,
    pub before: &'a str,
    pub after: &'a str,
}

pub(super) fn find<'a>(text: &'a str, settings: &Settings) -> Result<'a, Block<'a>> {
    if text.trim().is_empty() {
        return Err(Diagnostic::general(
            "the input is empty, and should hold a maze",
        ));
    } else if text.contains('\0') {
        return Err(Diagnostic::general(
            "the input is not text, but a maze is read from plain text",
        ));
    }
    if let Some(block) = literal::find(text, settings)? {
        return Ok(block);
    }
    let lines: Vec<&str> = text
        .split('\n')
        .filter(|line| !is_blank(line, settings))
        .collect();
    let Some(model) = Model::of(&lines, settings) else {
        return Err(Diagnostic::general(
            "found no maze, but only words and numbers",
        ));
    };
    let mut rows: Vec<usize> = (0..lines.len())
        .filter(|&index| model.is_row(lines[index]))
        .collect();
    // In a narrow grid, only its numbers tell the header from a row.
    let size = [rows.len().saturating_sub(1), fields(model.row).count()];
    if rows.len() > 1
        && size != [1, 1]
        && numbers(lines[rows[0]]).is_some_and(|header| header.starts_with(&size))
    {
        rows.remove(0);
    }
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    if let Some(line) = lines[first..last]
        .iter()
        .find(|line| !model.has_same_width(line) && !model.is_row(line))
    {
        let problem =
            format!("this line is no row, but there are rows above and below it; {SEVERAL}");
        return Err(Diagnostic::at(line, problem));
    }
    // Gaps become the ends in reading order, which a pointer may contradict.
    if let Some(line) = lines[..first]
        .iter()
        .find(|line| ["E", "^", "↑"].contains(&line.trim()))
    {
        return Err(Diagnostic::at(
            line,
            "this marks an end outside the maze; move it into the gap",
        ));
    }
    let (first, last) = (lines[first], lines[last]);
    let (start, end) = (offset(text, first), offset(text, last) + last.len());
    check_edge(first, text[..start].rsplit('\n').nth(1))?;
    check_edge(last, text[end..].split('\n').nth(1))?;
    Ok(Block {
        rows: tidy(rows_of(&text[start..end], &model, settings)?),
        is_lists: false,
        before: &text[..start],
        after: &text[end..],
    })
}

/// Beside an edge that has no wall and a floor of spaces, a full line of spaces may be a row.
fn check_edge<'a>(edge: &str, beside: Option<&'a str>) -> Result<'a, ()> {
    let is_open =
        edge.contains("  ") && edge.chars().all(|c| " #SE".contains(c)) && !edge.contains("###");
    match beside.filter(|line| is_open && line.len() == edge.len() && line.trim().is_empty()) {
        Some(line) => Err(Diagnostic::at(
            line,
            "this line of spaces may be a row; remove it, or write the floor as `.`",
        )),
        None => Ok(()),
    }
}

/// What the rows of this maze look like.
struct Model<'a> {
    row: &'a str,
    characters: HashSet<char>,
    /// Its top and bottom are wall, so a marker beyond them is no row.
    is_walled: bool,
    settings: &'a Settings,
}

impl<'a> Model<'a> {
    fn of(lines: &[&'a str], settings: &'a Settings) -> Option<Model<'a>> {
        let runs = lines.split(|line| is_never_a_row(line, settings) || has_word(line, settings));
        let run = runs
            .rev()
            .max_by_key(|run| run.iter().map(|line| line.trim().len()).sum::<usize>())?;
        let mut rows = run.to_vec();
        let is_wall =
            |line: &&&str| 2 * line.matches(['#', '-', '+']).count() > line.trim().len().max(4);
        let mut drawn = run.iter().filter(|line| !is_pointer(line));
        let is_walled = drawn
            .next()
            .filter(is_wall)
            .and(drawn.next_back().filter(is_wall))
            .is_some();
        if !rows.iter().all(|line| is_header(line)) {
            rows.retain(|line| !(is_header(line) || (is_walled && is_pointer(line))));
        }
        // The first and the last may yet be a title and a footer.
        let inner = rows
            .get(1..rows.len().saturating_sub(1))
            .unwrap_or_default();
        let mut characters: HashSet<char> = inner
            .iter()
            .take(SAMPLE)
            .flat_map(|line| sample(line).chars())
            .collect();
        rows.sort_by_key(|line| line.trim().len());
        let row = *rows.get(rows.len() / 2)?;
        characters.extend(sample(row).chars());
        Some(Model {
            row,
            characters,
            is_walled,
            settings,
        })
    }

    fn has_same_width(&self, line: &str) -> bool {
        line.trim().chars().count() == self.row.trim().chars().count()
    }

    fn is_row(&self, line: &str) -> bool {
        let (count, usual_count) = (
            fields(sample(line)).count(),
            fields(sample(self.row)).count(),
        );
        let has_same_width = self.has_same_width(line);
        if self.is_walled && is_pointer(line) {
            return false;
        } else if is_never_a_row(line, self.settings) {
            // A row may happen to look like a title.
            let shared = line
                .trim()
                .chars()
                .filter(|c| self.characters.contains(c) && *c != ' ')
                .count();
            return has_same_width && 2 * shared >= line.trim().chars().count();
        } else if numbers(line).is_some() {
            let has_digits = self.characters.iter().any(char::is_ascii_digit);
            // A short row of a packed grid looks like a number.
            let is_packed = line
                .trim()
                .bytes()
                .filter(|digit| b"01".contains(digit))
                .count()
                > 2;
            let is_wall = has_same_width && count == 1 && self.characters.contains(&' ');
            return has_digits
                && (is_wall || count == usual_count)
                && (count > 1 || has_same_width || is_packed);
        }
        let has_values = self
            .row
            .contains(|c: char| SEPARATORS.contains(&c) || c.is_ascii_digit());
        let has_same_count = has_values && count > 1 && count == usual_count;
        let (known, all) = self.known_symbols(line, has_same_count);
        let has_same_shape = has_same_width || has_same_count;
        let is_underline = line.trim().chars().all(|c| "=-*".contains(c));
        let is_one_symbol = has_same_width && all == 1;
        let has_letters = sample(line).contains(char::is_alphabetic);
        2 * known > all
            || self.has_same_columns(line)
            || is_one_symbol
            || (has_same_shape && (4 * known >= all || !(has_letters || is_underline)))
    }

    /// Whether a line of a table has as many cells as a row, and half of them are like a row's.
    fn has_same_columns(&self, line: &str) -> bool {
        let cells: Vec<&str> = line.split(SEPARATORS).map(str::trim).collect();
        let is_known = |cell: &&&str| {
            !cell.is_empty()
                && cell
                    .chars()
                    .all(|c| self.characters.contains(&c) || USUAL.contains(c))
        };
        cells.len() > 1
            && cells.len() == self.row.split(SEPARATORS).count()
            && 2 * cells.iter().filter(is_known).count() >= cells.len()
    }

    /// How many of a line's characters, or of its values, the maze may have, and how many there are.
    fn known_symbols(&self, line: &str, by_value: bool) -> (usize, usize) {
        let usual = if has_word(line, self.settings) {
            ""
        } else {
            USUAL
        };
        let is_drawing = self.row.contains(is_stroke) && !usual.is_empty();
        let is_known = |c| {
            self.characters.contains(&c)
                || usual.contains(c)
                || self.settings.mentions(c)
                || (is_drawing && is_stroke(c))
        };
        let known: Vec<bool> = match by_value {
            true => fields(sample(line))
                .map(|value| value.chars().all(is_known))
                .collect(),
            false => fields(sample(line))
                .flat_map(str::chars)
                .map(is_known)
                .collect(),
        };
        (
            known.iter().filter(|&&is_known| is_known).count(),
            known.len(),
        )
    }
}

/// The lines of the maze, without the blank ones that some editors put between all rows.
fn rows_of<'a>(maze: &'a str, model: &Model, settings: &Settings) -> Result<'a, Vec<&'a str>> {
    let mut lines: Vec<&str> = maze.split('\n').collect();
    let is_double_spaced = lines
        .windows(2)
        .all(|pair| pair.iter().any(|line| line.trim().is_empty()));
    // A line of spaces that is as wide as the maze is a corridor, if anything leads into it.
    let is_connected = |three: &[&str]| {
        !three[1].trim().is_empty()
            || three
                .iter()
                .step_by(2)
                .any(|line| line.trim().contains(' '))
    };
    let has_corridors = lines.len() == 3 || lines.windows(3).all(is_connected);
    let width = model.row.trim_end().chars().count();
    let is_corridor = |line: &str| has_corridors && line.len() >= width && line.trim().is_empty();
    if is_double_spaced {
        lines.retain(|line| !line.trim().is_empty() || is_corridor(line));
    }
    match lines
        .iter()
        .find(|line| is_blank(line, settings) && !is_corridor(line))
    {
        Some(line) => Err(Diagnostic::at(
            line,
            format!("this row is blank; fill it in or remove it; {SEVERAL}"),
        )),
        None => Ok(lines),
    }
}

/// Takes off the indent that the rows share, the spaces after them, and quotes around each.
fn tidy(rows: Vec<&str>) -> Vec<&str> {
    if let Some(unquoted) = rows.iter().map(|row| unquoted(row)).collect() {
        return unquoted;
    }
    let written = rows.iter().filter(|row| !row.trim().is_empty());
    let indent = written
        .map(|row| row.len() - row.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);
    rows.iter()
        .map(|row| row.get(indent..).unwrap_or(&row[..0]).trim_end())
        .collect()
}

fn unquoted(row: &str) -> Option<&str> {
    let inside = row
        .trim()
        .trim_end_matches(',')
        .strip_prefix(QUOTES)?
        .strip_suffix(QUOTES)?;
    (!inside.contains(QUOTES)).then_some(inside)
}

/// A spreadsheet saves an empty row as its separators.
fn is_blank(line: &str, settings: &Settings) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || (SEPARATORS.contains(&c) && !settings.mentions(c)))
}

/// A marker or an arrow that stands alone outside the maze, and points at a gap in its border.
fn is_pointer(line: &str) -> bool {
    ["S", "E", "v", "^", "↓", "↑"].contains(&line.trim())
}

/// A code fence, an underline, a label such as `k = 1`, or a title such as `PS8`.
fn is_never_a_row(line: &str, settings: &Settings) -> bool {
    let line = sample(line.trim());
    let is_fence = line.starts_with("```")
        || line.bytes().all(|byte| byte == b'=')
        || ["~~~", "\"\"\"", "'''", "\"#;"].contains(&line);
    let rest = line.trim_start_matches(char::is_alphabetic);
    let name = &line[..line.len() - rest.len()];
    let value = rest
        .trim_start()
        .strip_prefix(['=', ':'])
        .map(str::trim_start);
    let is_value = |value: &str| {
        value
            .chars()
            .next()
            .is_none_or(|c| c.is_ascii_digit() || "-[(".contains(c))
    };
    let is_label =
        !name.is_empty() && value.is_some_and(|value| is_value(value) || has_word(name, settings));
    let number = rest.trim_start_matches([' ', '#']);
    let is_title = name.chars().count() > 1
        && name.contains(|c| !"SEABG".contains(c) && !settings.mentions(c))
        && (1..=3).contains(&number.len())
        && number.parse::<usize>().is_ok();
    let is_named = line.chars().all(|c| settings.mentions(c));
    !is_named
        && (is_fence
            || is_title
            || (is_label && !settings.mentions('=') && !settings.mentions(':')))
}

/// Whether the line has a word: three different letters that are not all capitals, or one like `Hi`.
pub(super) fn has_word(line: &str, settings: &Settings) -> bool {
    let mut runs = sample(line).split(|c: char| !c.is_alphabetic());
    runs.any(|run| {
        let letters: HashSet<char> = run.chars().filter(|&c| !settings.mentions(c)).collect();
        let is_short_word =
            run.len() == 2 && letters.len() == 2 && run.starts_with(char::is_uppercase);
        let is_value = run.eq_ignore_ascii_case("true") || run.eq_ignore_ascii_case("false");
        (letters.len() > 2 || is_short_word)
            && !letters.iter().all(|c| c.is_uppercase())
            && !is_value
    })
}

/// Numbers that no grid of 0 and 1 has.
fn is_header(line: &str) -> bool {
    numbers(line).is_some() && line.contains(|c| ('2'..='9').contains(&c))
}

/// The values of a line, if it is one of values.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t', ' '])
        .filter(|field| !field.is_empty())
}

fn sample(line: &str) -> &str {
    line.char_indices()
        .nth(SAMPLE)
        .map_or(line, |(end, _)| &line[..end])
}
