//! A generator's settings, and their defaults.

use super::algorithm::Algorithm;
use super::difficulty::Difficulty;
use super::ends::EndPlacement;
use super::mask::Mask;
use crate::contest::{Interface, Problem, Rows};
use crate::file::Format;
use crate::grid::Position;

const USUAL_DENSITY: f64 = 0.3;
/// An answer as short as this is seen at a glance, even in an easy maze.
const GLANCE: usize = 8;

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
    pub unique: bool,
    pub trap: bool,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub from: Option<Position>,
    pub to: Option<Position>,
    pub difficulty: Option<Difficulty>,
    pub halls: usize,
    pub allows_repeats: bool,
}

/// What a problem's statement settles, unless a setting says otherwise.
pub(super) struct Defaults {
    algorithm: Algorithm,
    pub format: Format,
    pub wall_cost: usize,
    budget: Option<usize>,
    has_ends: bool,
}

/// What the settings mean, with the defaults filled in.
impl Settings {
    pub fn defaults(&self) -> Defaults {
        match &self.problem.statement().interface {
            Interface::Traits => Defaults {
                algorithm: Algorithm::default(),
                format: Format::Rooms,
                wall_cost: 1,
                budget: None,
                has_ends: false,
            },
            Interface::OneCall(contest) => Defaults {
                algorithm: Algorithm::Scatter,
                format: match contest.rows {
                    Rows::Numbers => Format::Grid,
                    Rows::Strings => Format::Tiles,
                },
                wall_cost: contest.wall_cost,
                budget: Some(1),
                has_ends: true,
            },
        }
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm.unwrap_or(self.defaults().algorithm)
    }

    pub fn format(&self) -> Format {
        self.format.unwrap_or(self.defaults().format)
    }

    pub fn density(&self) -> f64 {
        self.density.unwrap_or(USUAL_DENSITY)
    }

    pub fn budget(&self) -> Option<usize> {
        self.power.or(self.defaults().budget)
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
        self.finds_own_ends() || self.placement().is_some()
    }

    /// `None` for a maze with no chosen ends, and for a puzzle that chooses its own.
    pub fn placement(&self) -> Option<EndPlacement> {
        let asks_for_a_path = self.format().has_whole_cells() && self.least_length() > 0;
        let needs_ends = self.doors || self.defaults().has_ends || asks_for_a_path;
        if self.has_given_end() {
            Some(EndPlacement::Corners)
        } else if self.ends.is_some() {
            self.ends
        } else if self.finds_own_ends() {
            // A `grid` has no markers.
            (self.format() == Format::Grid).then_some(EndPlacement::Corners)
        } else {
            needs_ends.then_some(EndPlacement::Corners)
        }
    }

    /// Whether only some pairs of ends will do, so that the generator looks for them.
    pub fn finds_own_ends(&self) -> bool {
        self.unique || self.difficulty.is_some()
    }

    pub fn may_take_many_mazes(&self) -> bool {
        self.finds_own_ends() || self.least_length() > 0
    }

    /// A puzzle in so many rooms is trivial if its answer is no longer than this: usually the side
    /// of a square of them. Nothing is trivial if the user fixed the ends or the least length.
    pub fn longest_trivial(&self, rooms: usize) -> usize {
        if self.min_length.is_some() || self.placement() == Some(EndPlacement::Corners) {
            return 0;
        }
        let longest = rooms.isqrt().min(self.most_length() / 2);
        match self.difficulty {
            Some(Difficulty::Easy) => longest.min(GLANCE),
            _ => longest,
        }
    }

    pub fn scatters_cells(&self) -> bool {
        self.algorithm() == Algorithm::Scatter && self.format().has_whole_cells()
    }

    pub fn may_have_no_path(&self) -> bool {
        self.algorithm() == Algorithm::Scatter
    }

    pub fn may_have_loops(&self) -> bool {
        self.algorithm() == Algorithm::Scatter || self.braid > 0.0 || self.halls > 0
    }

    pub fn rooms(&self) -> usize {
        self.mask
            .as_ref()
            .map_or(self.rows * self.columns, |mask| mask.rooms)
    }

    pub fn has_room(&self, (row, col): Position) -> bool {
        let is_in_rectangle = row < self.rows && col < self.columns;
        is_in_rectangle && self.mask.iter().all(|mask| mask.has_room((row, col)))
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
