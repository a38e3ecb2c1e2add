//! What a block is, and what can be said of one line by itself: its shape, and whether it is text.

use crate::file::read::settings::Settings;
use crate::file::read::split::{self, SEPARATORS, sample};

/// The end of each error that may be due to a second maze.
pub const SEVERAL: &str = "a file with several mazes or cases is not read; keep only one";

/// The rows of a maze, and the text around them.
pub struct Block<'a> {
    /// Without their brackets, quotes and common indent.
    pub rows: Vec<&'a str>,
    /// Each row is the inside of a list, as in `[0, 1, 0]`.
    pub is_lists: bool,
    /// All of the text from the first row to the last.
    pub whole: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// A code fence, an underline, a label such as `k = 1`, or a title such as `PS8`.
    Markup,
    /// It has a word in it. It is most likely a title, but may be a damaged row.
    Words,
    Symbols,
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// What stands between its cells. This and their number are its *shape*.
    pub separator: Option<char>,
    pub cells: usize,
    pub look: Look,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, settings: &Settings) -> Line<'a> {
        let inside = split::unwrapped(text).trim();
        let look = if is_markup(sample(inside), settings) {
            Look::Markup
        } else if has_word(inside, settings) {
            Look::Words
        } else {
            Look::Symbols
        };

        let separator = split::separator(&[inside]);
        Line {
            number,
            text,
            separator,
            cells: count_cells(text, separator),
            look,
        }
    }

    pub fn has_shape_of(&self, other: &Line) -> bool {
        self.separator == other.separator && self.cells == other.cells
    }

    /// Its first characters, without any quotes or brackets around them.
    pub fn sample(&self) -> &'a str {
        sample(split::unwrapped(self.text).trim())
    }

    /// Its numbers, if it could be a header.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        split::numbers(split::unwrapped(self.text))
    }
}

/// How many cells a line has, if it is split in this way.
pub(super) fn count_cells(line: &str, separator: Option<char>) -> usize {
    let line = split::unwrapped(line);
    match separator {
        None => line.trim_end().chars().count(),
        Some(' ') => line.split_ascii_whitespace().count(),
        Some(c) => {
            // Counting bytes is much quicker than splitting, and each separator is one byte.
            let inside = line.trim().trim_matches(c);
            inside.bytes().filter(|&byte| byte == c as u8).count() + 1
        }
    }
}

/// A spreadsheet saves an empty row as its separators.
pub(super) fn is_blank(line: &str, settings: &Settings) -> bool {
    let mut visible = line.chars().filter(|c| !c.is_whitespace());
    visible.all(|c| SEPARATORS.contains(&c) && !settings.mentions(c))
}

/// Whether the line has a word that the user has not named as a symbol, or as several.
pub(super) fn has_word(line: &str, settings: &Settings) -> bool {
    let runs = sample(line).split(|c: char| !c.is_alphabetic());
    let mut words = runs.filter(|run| run.len() > 1 && split::is_word(run));
    words.any(|word| split::is_word(&word.replace(|c| settings.mentions(c), "")))
}

fn is_markup(line: &str, settings: &Settings) -> bool {
    let rest = line.trim_start_matches(char::is_alphabetic);
    let name = &line[..line.len() - rest.len()];
    if name.chars().all(|c| settings.mentions(c)) {
        let is_underline = line.chars().all(|c| c == '=' && !settings.mentions(c));
        let is_fence = line.starts_with("```") || ["~~~", "\"\"\"", "'''", "\"#;"].contains(&line);
        return is_underline || is_fence;
    }

    if let Some(value) = rest.trim_start().strip_prefix(['=', ':']) {
        let first = value.trim_start().chars().next();
        return first.is_none_or(|c| "0123456789-[(".contains(c)) || split::is_word(name);
    }

    // A spreadsheet may save the letters of its columns.
    let first_cells: String = split::fields(line).take(3).collect();
    let has_column_letters = first_cells.eq_ignore_ascii_case("abc");

    // `S001` and `SE01` are rows, with their ends on the left.
    let is_name = name.chars().count() > 1 && name.contains(|c| !"SEABG".contains(c));
    let number = rest.trim_start_matches([' ', '#']);
    has_column_letters || (is_name && number.len() <= 3 && number.parse::<usize>().is_ok())
}
