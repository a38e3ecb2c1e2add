//! A generator's settings, their defaults, and what follows from them.

use super::algorithm::Algorithm;
use super::difficulty::Difficulty;
use super::mask::Mask;
use crate::contest::{Interface, Problem, Rows};
use crate::file::Format;
use crate::grid::Position;
use crate::named::named_enum;

/// At this density most rooms of a scattered maze are still joined.
const USUAL_DENSITY: f64 = 0.3;
/// An easy maze may have a short answer, but one of at most this length is seen at a glance.
const LONGEST_TRIVIAL_IF_EASY: usize = 8;

named_enum! {
    /// Where [`Generator::ends`](crate::Generator::ends) puts the start and the end.
    pub enum EndPlacement ("placement of the ends", pub ALL) {
        /// The top left and the bottom right. In a shape, the first and last rooms in reading order.
        Corners = "corners",
        /// Two rooms with the longest way between them at budget 0. In a maze with loops and more
        /// than 2,500 rooms it is a good pair, and a note says so.
        Farthest = "farthest",
        /// Two different rooms, chosen at random.
        Random = "random",
    }
}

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
    /// Whether every maze of this problem has a start and an end.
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

    /// The budget that is written with the maze, if it has one.
    pub fn budget(&self) -> Option<usize> {
        self.power.or(self.defaults().budget)
    }

    /// The budget to search with.
    pub fn budget_or_zero(&self) -> usize {
        self.budget().unwrap_or(0)
    }

    /// The least length that the answer may have. It is 0 only if a maze with no path will do.
    pub fn least_length(&self) -> usize {
        match (self.min_length, self.max_length) {
            // Either bound asks for a path, and a path between two rooms has at least one move.
            (Some(length), _) => length.max(1),
            (None, Some(_)) => 1,
            (None, None) => 0,
        }
    }

    /// The greatest length that the answer may have.
    pub fn most_length(&self) -> usize {
        self.max_length.unwrap_or(usize::MAX)
    }

    /// Whether the user named a room for the start or for the end.
    pub fn has_given_end(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// Whether the ends are chosen. If not, whole cells still run from corner to corner.
    pub fn chooses_ends(&self) -> bool {
        self.finds_own_ends() || self.placement().is_some()
    }

    /// Where the ends go. It is `None` for a maze with no chosen ends, and for a puzzle that is free
    /// to choose its own.
    pub fn placement(&self) -> Option<EndPlacement> {
        // A given end takes the place of its corner.
        if self.has_given_end() {
            return Some(EndPlacement::Corners);
        }
        if self.ends.is_some() {
            return self.ends;
        }

        let needs_corners = if self.finds_own_ends() {
            // A `grid` has no markers, so it cannot show any other ends.
            self.format() == Format::Grid
        } else {
            let asks_for_a_path = self.format().has_whole_cells() && self.least_length() > 0;
            self.doors || self.defaults().has_ends || asks_for_a_path
        };
        if needs_corners {
            Some(EndPlacement::Corners)
        } else {
            None
        }
    }

    /// Whether only some pairs of ends will do, so that the generator looks for them.
    pub fn finds_own_ends(&self) -> bool {
        self.unique || self.difficulty.is_some()
    }

    /// Whether the seed's first maze may fail to meet the settings.
    pub fn may_take_many_mazes(&self) -> bool {
        self.finds_own_ends() || self.least_length() > 0
    }

    /// A puzzle in so many rooms is trivial if its answer is no longer than this: usually the side
    /// of a square of them. Nothing is trivial if the user fixed the ends or the least length.
    pub fn longest_trivial(&self, rooms: usize) -> usize {
        if self.min_length.is_some() || self.placement() == Some(EndPlacement::Corners) {
            return 0;
        }

        // Under a low `max_length`, the longer half of the allowed lengths must still pass.
        let longest = rooms.isqrt().min(self.most_length() / 2);
        match self.difficulty {
            Some(Difficulty::Easy) => longest.min(LONGEST_TRIVIAL_IF_EASY),
            _ => longest,
        }
    }

    /// Whether the maze is solid cells at random, and never has thin walls.
    pub fn scatters_cells(&self) -> bool {
        self.algorithm() == Algorithm::Scatter && self.format().has_whole_cells()
    }

    pub fn may_have_no_path(&self) -> bool {
        self.algorithm() == Algorithm::Scatter
    }

    pub fn may_have_loops(&self) -> bool {
        self.algorithm() == Algorithm::Scatter || self.braid > 0.0 || self.halls > 0
    }

    /// How many rooms there are, not counting places outside a shape.
    pub fn rooms(&self) -> usize {
        match &self.mask {
            Some(mask) => mask.rooms,
            None => self.rows * self.columns,
        }
    }

    /// Whether some places of the rectangle are no rooms. A mask may also fill its rectangle.
    pub fn is_shaped(&self) -> bool {
        self.rooms() < self.rows * self.columns
    }

    /// Whether a place lies inside both the rectangle and the shape.
    pub fn has_room(&self, (row, col): Position) -> bool {
        let is_in_rectangle = row < self.rows && col < self.columns;
        is_in_rectangle
            && self
                .mask
                .as_ref()
                .is_none_or(|mask| mask.has_room((row, col)))
    }

    /// The rows and columns of the result. In whole cells, carved walls take space too.
    pub fn written_size(&self) -> (usize, usize) {
        (
            self.written_side(self.rows),
            self.written_side(self.columns),
        )
    }

    fn written_side(&self, rooms: usize) -> usize {
        // For scattered cells, the size already counts cells.
        if self.scatters_cells() {
            return rooms;
        }
        // A cell of wall lies between each two rooms. Only `tiles` also has a border.
        match self.format() {
            Format::Tiles => 2 * rooms + 1,
            Format::Grid => 2 * rooms - 1,
            Format::Rooms | Format::Lines => rooms,
        }
    }

    /// The words with which an error advises more rooms.
    pub fn how_to_enlarge(&self) -> &'static str {
        if self.mask.is_some() {
            "use a larger mask"
        } else {
            "make the maze larger"
        }
    }
}
