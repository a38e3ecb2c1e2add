//! Whether a line could be a row, given the rows that are known so far.
//!
//! A doubtful line is kept, so that a later step refuses it by its number. A line that is dropped could
//! change the answer in silence.

use std::collections::BTreeMap;

use super::line::{Line, Look, count_cells};
use crate::file::read::settings::Settings;
use crate::file::read::split::{SAMPLE, has_three_letters};

/// Characters that any maze may have, even if the rows that are known lack them.
const USUAL: &str = "#.01SE ";
/// Characters that may stand between cells, where they say nothing about them.
const GAPS: &str = " ,;\t\"'";

/// What the rows of one maze look like.
pub(super) struct Model<'a> {
    row: &'a Line<'a>,
    /// How often the rows have each character.
    counts: BTreeMap<char, usize>,
    settings: &'a Settings,
}

impl<'a> Model<'a> {
    /// The model of a run of lines that have one shape.
    pub fn new(run: &'a [Line], settings: &'a Settings) -> Model<'a> {
        let mut model = Model {
            row: &run[0],
            counts: BTreeMap::new(),
            settings,
        };
        for row in run.iter().take(SAMPLE) {
            model.learn(row);
        }
        model
    }

    pub fn learn(&mut self, row: &Line) {
        for c in row.sample().chars() {
            *self.counts.entry(c).or_default() += 1;
        }
    }

    /// Whether a line is so like the rows that it counts as one wherever it stands.
    pub fn is_like_a_row(&self, line: &Line) -> bool {
        if line.numbers().is_some() {
            return self.has_digits() && self.are_numbers_a_row(line);
        }

        // One wall or floor may be chance, as in `Maze 1 of 3`. Two are not, nor all cells but one.
        let shared = self.shared(line);
        let shares_enough = shared > 1 || shared + 1 == self.row.cells;
        self.unknown(line).is_empty()
            || (line.look != Look::Markup && self.has_shape(line) && shares_enough)
    }

    /// Whether a few numbers are a row among rows of digits, and no header or budget.
    fn are_numbers_a_row(&self, line: &Line) -> bool {
        // Where spaces may be the floor, only the width need be like the others'.
        let has_width = self.has(' ') && line.text.len() == self.row.text.len();

        // In a picture, a short row has the usual digits, and more of them than a budget has.
        let is_packed = self.row.separator.is_none() && (line.cells > 2 || self.has(' '));
        let mut digits = line.sample().chars();
        let is_short_row = is_packed && digits.all(|c| self.has(c) || "01".contains(c));
        line.has_shape_of(self.row) || has_width || is_short_row
    }

    /// Whether a line that is not much like the rows could still be one, if it touches them.
    pub fn could_be_row(&self, line: &Line) -> bool {
        let unknown = self.unknown(line);
        if line.look == Look::Markup {
            false
        } else if let Some(numbers) = line.numbers() {
            // Other numbers are a header, a budget or the ends.
            self.has_digits() && numbers.len() > 1 && numbers.iter().all(|&number| number <= 1)
        } else if line.look == Look::Words || has_three_letters(&unknown) {
            // A row with a word typed into it still starts as a row, and has no space before the word.
            let first = line.sample().split(' ').next().unwrap_or_default();
            first.chars().take(2).all(|c| self.has(c)) && first.contains(|c| unknown.contains(c))
        } else {
            // A row of another length has nothing new but its two ends.
            self.has_shape(line) || (self.shared(line) > 0 && unknown.chars().count() <= 2)
        }
    }

    fn has_shape(&self, line: &Line) -> bool {
        count_cells(line.text, self.row.separator) == self.row.cells
    }

    /// The characters of a line that no row is expected to have.
    fn unknown(&self, line: &Line) -> String {
        // A drawing with upright strokes has others across.
        let strokes = if self.has('|') { "-_+" } else { "" };
        let unusual = line.sample().replace(|c| USUAL.contains(c), "");
        let unusual = unusual.replace(|c| strokes.contains(c), "");
        unusual.replace(|c| self.has(c) || self.settings.mentions(c), "")
    }

    /// How many walls and floors a line has. Those are the characters that the rows repeat.
    fn shared(&self, line: &Line) -> usize {
        let cells = line.sample().chars().filter(|&c| !GAPS.contains(c));
        cells.filter(|c| self.counts.get(c) > Some(&1)).count()
    }

    fn has_digits(&self) -> bool {
        self.counts.keys().any(char::is_ascii_digit)
    }

    fn has(&self, c: char) -> bool {
        self.counts.contains_key(&c)
    }
}
