//! A generator's settings, and their defaults.

use super::algorithm::Algorithm;
use super::ends::EndPlacement;
use super::mask::Mask;
use crate::contest::{Problem, Rows};
use crate::file::Format;
use crate::grid::Position;

const USUAL_DENSITY: f64 = 0.3;

/// Each field is set by a method of [`Generator`](crate::Generator), and is described there.
#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub rows: usize,
    pub columns: usize,
    pub mask: Option<Mask>,
    pub problem: Problem,
    pub algorithm: Option<Algorithm>,
    pub format: Option<Format>,
    pub density: Option<f64>,
    pub braid: f64,
    pub ends: Option<EndPlacement>,
    pub doors: bool,
    pub power: Option<usize>,
    pub keep_budget: bool,
    pub unique: bool,
    pub trap: bool,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub from: Option<Position>,
    pub to: Option<Position>,
    pub distinct: bool,
}

/// What the settings mean, with the defaults filled in.
impl Settings {
    pub fn algorithm(&self) -> Algorithm {
        let usual = if self.is_contest() {
            Algorithm::Scatter
        } else {
            Algorithm::default()
        };
        self.algorithm.unwrap_or(usual)
    }

    pub fn format(&self) -> Format {
        self.format.unwrap_or(self.format_of_problem())
    }

    pub fn format_of_problem(&self) -> Format {
        match self.problem.contest().map(|contest| contest.rows) {
            None => Format::Rooms,
            Some(Rows::Numbers) => Format::Grid,
            Some(Rows::Strings) => Format::Tiles,
        }
    }

    pub fn is_contest(&self) -> bool {
        self.problem.contest().is_some()
    }

    pub fn wall_cost(&self) -> usize {
        self.problem
            .contest()
            .map_or(1, |contest| contest.wall_cost)
    }

    pub fn density(&self) -> f64 {
        self.density.unwrap_or(USUAL_DENSITY)
    }

    pub fn budget(&self) -> Option<usize> {
        self.power.or(self.is_contest().then_some(1))
    }

    /// It is 0 only if a maze with no path will do.
    pub fn least_length(&self) -> usize {
        self.min_length
            .or(self.max_length.and(Some(1)))
            .map_or(0, |length| length.max(1))
    }

    pub fn most_length(&self) -> usize {
        self.max_length.unwrap_or(usize::MAX)
    }

    pub fn has_given_end(&self) -> bool {
        self.from.or(self.to).is_some()
    }

    /// Whether the ends are chosen. If not, whole cells still run from corner to corner.
    pub fn chooses_ends(&self) -> bool {
        self.unique || self.placement().is_some()
    }

    /// `None` for a maze with no chosen ends, and for a puzzle that chooses its own.
    pub fn placement(&self) -> Option<EndPlacement> {
        let asks_for_a_path = self.format().has_whole_cells() && self.least_length() > 0;
        let needs_ends = self.doors || self.is_contest() || asks_for_a_path;
        let given = self.has_given_end().then_some(EndPlacement::Corners);
        given
            .or(self.ends)
            .or((needs_ends && !self.unique).then_some(EndPlacement::Corners))
    }

    pub fn scatters_cells(&self) -> bool {
        self.algorithm() == Algorithm::Scatter && self.format().has_whole_cells()
    }

    pub fn may_have_no_path(&self) -> bool {
        self.algorithm() == Algorithm::Scatter
    }

    pub fn may_have_loops(&self) -> bool {
        self.algorithm() == Algorithm::Scatter || self.braid > 0.0
    }

    pub fn rooms(&self) -> usize {
        self.mask
            .as_ref()
            .map_or(self.rows * self.columns, |mask| mask.rooms)
    }

    /// The rows and columns of the result. In whole cells, carved walls take space too.
    pub fn written_size(&self) -> (usize, usize) {
        let side = |rooms: usize| match self.format() {
            _ if self.scatters_cells() => rooms,
            Format::Tiles => 2 * rooms + 1,
            Format::Grid => 2 * rooms - 1,
            Format::Rooms | Format::Lines => rooms,
        };
        (side(self.rows), side(self.columns))
    }

    /// Advice for messages.
    pub fn how_to_enlarge(&self) -> &'static str {
        if self.mask.is_some() {
            "use a larger mask"
        } else {
            "make the maze larger"
        }
    }
}
