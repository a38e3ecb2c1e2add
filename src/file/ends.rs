//! The search that a file asks for. This is the one place that chooses its ends and its budget.

use super::format::Format;
use super::maze_file::MazeFile;
use super::notes::Notes;
use crate::error::MazeError;
use crate::grid::{Direction, Position};
use crate::maze::{IMazeSolverWithPower, Maze, Path, Stats};
use crate::text::{Setting, give, text};

/// What a user says about a search. Whatever is `None` comes from the file.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub from: Option<Position>,
    pub to: Option<Position>,
    pub budget: Option<usize>,
}

/// A maze with the ends and the budget of one search.
#[derive(Clone)]
pub(crate) struct Puzzle {
    /// The file's maze, except that the free exit of an obstacle grid is open.
    pub maze: Maze,
    pub start: Position,
    pub end: Position,
    pub budget: usize,
    /// The file's notes, and what was assumed about the ends.
    pub notes: Notes,
}

impl Puzzle {
    /// Searches the maze, which then has the flags and remembers the path.
    pub fn search(&mut self) -> Result<Option<usize>, MazeError> {
        let (start, end) = (self.start, self.end);
        self.maze
            .path_search_with_power(start.0, start.1, end.0, end.1, self.budget)
    }
}

impl MazeFile {
    /// The canonical path between the file's ends and within its budget, or `None` if there is none.
    /// The ends and the budget are chosen exactly as `powermaze solve` chooses them.
    ///
    /// ```
    /// let file: powermaze::MazeFile = "S#E\n...\nk = 1".parse()?;
    /// assert_eq!(file.solve()?.map(|path| path.length()), Some(2));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// If an end is not marked, and the corner that would stand in for it is solid.
    pub fn solve(&self) -> Result<Option<Path>, MazeError> {
        let mut puzzle = self.puzzle()?;
        puzzle.search()?;
        Ok(puzzle.maze.path().cloned())
    }

    /// The maze's figures, with the [`difficulty`](Stats::difficulty) of the search that
    /// [`solve`](Self::solve) makes.
    ///
    /// ```
    /// let file: powermaze::MazeFile = "#######\n#  S E#\n#######".parse()?;
    /// // Half of the time the walker first goes west and comes back, so on average it is 2 moves.
    /// assert_eq!(file.stats().difficulty, Some(2));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn stats(&self) -> Stats {
        let puzzle = self.puzzle().ok();
        let maze = puzzle.as_ref().map_or(&self.maze, |puzzle| &puzzle.maze);
        Stats {
            difficulty: puzzle
                .as_ref()
                .and_then(|it| maze.difficulty(it.start, it.end, it.budget)),
            ..maze.passages()
        }
    }

    /// The search that the file asks for, with nothing overridden.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, MazeError> {
        self.clone().into_puzzle(Overrides::default())
    }

    /// The search ends at the file's marker, or at the nearest of several within the budget. With
    /// none it ends at the bottom right, or in the last room of a shape.
    pub(crate) fn into_puzzle(mut self, given: Overrides) -> Result<Puzzle, MazeError> {
        self.check_unmarked_ends(given.from.is_none(), given.to.is_none())?;
        let start = self.choose_start(given.from)?;
        let budget = given.budget.or(self.budget).unwrap_or(0);
        let end = match given.to {
            Some(to) => self.maze.index(to).map(|_| to)?,
            None if self.ends.len() > 1 => self.nearest_end(start, budget)?,
            None => self.default_ends().1,
        };
        let is_obstacle_problem =
            self.format == Format::Grid && self.ends.is_empty() && end == self.maze.bottom_right();
        if is_obstacle_problem && given.to.is_none() && self.maze.open_exit() {
            let note = text("the exit is solid, but free to enter, as in the obstacle problem; ");
            let advice = give([Setting::End("to", Some(end))]) + " to pay for it";
            self.notes.push(note + advice);
        }
        Ok(Puzzle {
            maze: self.maze,
            start,
            end,
            budget,
            notes: self.notes,
        })
    }

    /// Where a search starts: at `from`, else at the file's marker, else at the top left.
    ///
    /// In a shape, the first room in reading order stands in for the top left. In whole cells, the
    /// gaps in a solid border are the ends, if there is one for each end that is not marked.
    pub(crate) fn choose_start(&self, from: Option<Position>) -> Result<Position, MazeError> {
        self.check_unmarked_ends(from.is_none(), false)?;
        let start = from.unwrap_or_else(|| self.default_ends().0);
        self.maze.index(start).map(|_| start)
    }

    /// The start and the first end: as marked, or else where a search would put them.
    pub(crate) fn default_ends(&self) -> (Position, Position) {
        let walls = self.maze.grid();
        let mut rooms = walls.inside();
        let first = rooms.next().unwrap_or(0);
        let last = rooms.next_back().unwrap_or(first);
        let gaps = self.gaps_as_ends();
        (
            self.start
                .or(gaps.first().copied())
                .unwrap_or(walls.position(first)),
            self.end()
                .or(gaps.last().copied())
                .unwrap_or(walls.position(last)),
        )
    }

    pub(super) fn is_marked(&self, room: Position) -> bool {
        self.start == Some(room) || self.ends.binary_search(&room).is_ok()
    }

    pub(super) fn mark_default_ends(&mut self) {
        let (start, end) = self.default_ends();
        self.start = Some(start);
        if self.ends.is_empty() {
            self.ends.push(end);
        }
    }

    /// Where a corner that would be an end is solid: the open cells in the border, if there is one
    /// for each end that is not marked. A `grid` may have a solid exit, or 1 for its floor, so
    /// there both corners must be solid, and a way must join the gaps.
    pub(super) fn gaps_as_ends(&self) -> Vec<Position> {
        let walls = self.maze.grid();
        let (lacks_start, lacks_end) = (self.start.is_none(), self.ends.is_empty());
        let (first, last) = (walls.is_solid(0), walls.is_solid(walls.rooms() - 1));
        let needs_gaps = match self.format {
            Format::Grid => first && last,
            _ => (lacks_start && first) || (lacks_end && last),
        };
        if !needs_gaps {
            return Vec::new();
        }
        let missing = usize::from(lacks_start) + usize::from(lacks_end);
        let is_gap = |&cell: &Position| {
            let sides = walls.sides_at(cell);
            Direction::ALL.into_iter().any(|side| sides.is_outer(side)) && !self.is_marked(cell)
        };
        let gaps: Vec<_> = self.open_cells().filter(is_gap).take(missing + 1).collect();
        let are_ends = match gaps[..] {
            [start, end] if self.format == Format::Grid => {
                matches!(self.maze.shortest_path(start, end, 0), Ok(Some(_)))
            }
            _ => true,
        };
        if gaps.len() == missing && are_ends {
            gaps
        } else {
            Vec::new()
        }
    }

    /// Ends to give, where those that are needed would be the solid corners of `tiles`. They are
    /// the first and the last open cell.
    pub(super) fn ends_to_give(&self, needs_start: bool, needs_end: bool) -> Vec<Setting> {
        if self.format != Format::Tiles {
            return Vec::new();
        }
        let walls = self.maze.grid();

        let (start, end) = self.default_ends();
        let mut settings = Vec::new();
        if needs_start && self.start.is_none() && walls.is_solid(walls.index(start)) {
            settings.push(Setting::End(
                "from",
                self.open_cells().next().or(Some(start)),
            ));
        }
        if needs_end && self.ends.is_empty() && walls.is_solid(walls.index(end)) {
            settings.push(Setting::End(
                "to",
                self.open_cells().next_back().or(Some(end)),
            ));
        }
        settings
    }

    fn check_unmarked_ends(&self, needs_start: bool, needs_end: bool) -> Result<(), MazeError> {
        let settings = self.ends_to_give(needs_start, needs_end);
        if settings.is_empty() {
            return Ok(());
        }
        let (what, (row, col)) = if self.ends_to_give(needs_start, false).is_empty() {
            ("end", self.maze.bottom_right())
        } else {
            ("start", (0, 0))
        };
        let fault = format!(
            "the maze marks no {what}, and its corner at row {row}, column {col} is solid; \
             mark the ends `S` and `E`, or for example "
        );
        Err(MazeError::Invalid(text(fault) + give(settings)))
    }

    fn nearest_end(&mut self, start: Position, budget: usize) -> Result<Position, MazeError> {
        let reach = self.maze.reach_from(start, budget)?;
        let lengths = self
            .ends
            .iter()
            .filter_map(|&end| Some((reach.length(end.0, end.1)?, end)));
        let (which, (row, col)) = match lengths.min() {
            Some((_, end)) => ("the nearest", end),
            None => ("the first, as none is", self.ends[0]),
        };
        let note = format!(
            "the maze marks {} ends; took {row},{col}, {which} within a budget of {budget}; ",
            self.ends.len()
        );
        self.notes
            .push(text(note) + Setting::End("to", None) + " chooses another");
        Ok((row, col))
    }

    fn open_cells(&self) -> impl DoubleEndedIterator<Item = Position> {
        let walls = self.maze.grid();
        let solid = walls.solid().unwrap_or_default();
        (0..solid.len())
            .filter(|&cell| !solid[cell])
            .map(|cell| walls.position(cell))
    }
}
