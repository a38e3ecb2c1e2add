//! Where a search starts and ends, when the file marks no end or several.

use super::format::Format;
use super::maze_file::MazeFile;
use crate::direction::{Direction, Position};
use crate::error::MazeError;
use crate::maze::IMazeSolverWithPower;
use crate::obstacles::open_exit;
use crate::setting::{Setting, Value};

impl MazeFile {
    /// Where a search starts: at `from`, else at the file's marker, else at the top left.
    ///
    /// In a shape, the first room in reading order stands in for the top left. In `tiles`, the
    /// gaps in a solid border are the ends, if there is one for each end that is not marked.
    ///
    /// # Errors
    /// If that is outside the maze, or is the unmarked, solid corner of a `tiles` maze.
    pub fn choose_start(&self, from: Option<Position>) -> Result<Position, MazeError> {
        self.check_unmarked_ends(from.is_none(), false)?;
        let start = from.unwrap_or_else(|| self.default_ends().0);
        self.maze.index(start).map(|_| start)
    }

    /// Where a search starts, as [`choose_start`](Self::choose_start) has it, and where it ends:
    /// at `to`, else at the file's marker, else at the bottom right or the last room of a shape.
    ///
    /// Of several marked ends it takes the nearest within the file's budget, and adds a note.
    /// With no end at all, a `grid` is the obstacle problem, whose exit is free. If that cell is
    /// solid, this opens it and adds a note.
    ///
    /// ```
    /// use powermaze::MazeFile;
    ///
    /// let mut file: MazeFile = "E#S...E".parse()?;
    /// assert_eq!(file.choose_ends(None, None)?, ((0, 2), (0, 6)));
    /// assert_eq!(file.with_budget(1).choose_ends(None, None)?, ((0, 2), (0, 0)));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`choose_start`](Self::choose_start), at either end.
    pub fn choose_ends(
        &mut self,
        from: Option<Position>,
        to: Option<Position>,
    ) -> Result<(Position, Position), MazeError> {
        self.check_unmarked_ends(from.is_none(), to.is_none())?;
        let start = self.choose_start(from)?;
        let end = match to {
            Some(to) => self.maze.index(to).map(|_| to)?,
            None if self.ends.len() > 1 => self.nearest_end(start)?,
            None => self.default_ends().1,
        };
        let is_obstacle_problem = self.format == Format::Grid && self.ends.is_empty();
        if is_obstacle_problem && to.is_none() && open_exit(&mut self.maze) {
            self.notes.push(format!(
                "the exit is solid, but free to enter, as in the obstacle problem; \
                 give {} to pay for it",
                self.naming.name(&room_setting("to", end))
            ));
        }
        Ok((start, end))
    }

    /// The start and the first end: as marked, or else where a search would put them.
    pub(crate) fn default_ends(&self) -> (Position, Position) {
        let walls = self.maze.walls();
        let mut rooms = (0..walls.rooms()).filter(|&room| !walls.is_outside(room));
        let first = rooms.next().unwrap_or(0);
        let last = rooms.next_back().unwrap_or(first);
        let gaps = self.gaps_as_ends();
        (
            self.start.or(gaps.first().copied()).unwrap_or(walls.position(first)),
            self.end().or(gaps.last().copied()).unwrap_or(walls.position(last)),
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

    /// In `tiles`, where a corner that would be an end is solid: the open cells in the border, if
    /// there is one for each end that is not marked.
    pub(super) fn gaps_as_ends(&self) -> Vec<Position> {
        let walls = self.maze.walls();
        let (lacks_start, lacks_end) = (self.start.is_none(), self.ends.is_empty());
        let solid = walls.solid().filter(|_| self.format == Format::Tiles);
        if !solid.is_some_and(|solid| {
            (lacks_start && solid[0]) || (lacks_end && solid.ends_with(&[true]))
        }) {
            return Vec::new();
        }
        let missing = usize::from(lacks_start) + usize::from(lacks_end);
        let is_gap = |&cell: &Position| {
            let sides = walls.sides(walls.index(cell));
            Direction::ALL.into_iter().any(|side| sides.is_outer(side)) && !self.is_marked(cell)
        };
        let gaps: Vec<_> = self.open_cells().filter(is_gap).take(missing + 1).collect();
        if gaps.len() == missing { gaps } else { Vec::new() }
    }

    /// Ends to give, where those that are needed would be the solid corners of `tiles`. They are
    /// the first and the last open cell.
    pub(super) fn ends_to_give(&self, needs_start: bool, needs_end: bool) -> Vec<Setting> {
        if self.format != Format::Tiles {
            return Vec::new();
        }
        let walls = self.maze.walls();
        let is_solid = |cell| walls.solid().is_some_and(|solid| solid[walls.index(cell)]);
        let (start, end) = self.default_ends();
        let mut settings = Vec::new();
        if needs_start && self.start.is_none() && is_solid(start) {
            settings.push(room_setting("from", self.open_cells().next().unwrap_or(start)));
        }
        if needs_end && self.ends.is_empty() && is_solid(end) {
            settings.push(room_setting("to", self.open_cells().next_back().unwrap_or(end)));
        }
        settings
    }

    fn check_unmarked_ends(&self, needs_start: bool, needs_end: bool) -> Result<(), MazeError> {
        let settings = self.ends_to_give(needs_start, needs_end);
        let (what, (row, col)) = match settings.first() {
            None => return Ok(()),
            Some(setting) if setting.method == "from" => ("start", (0, 0)),
            Some(_) => ("end", self.maze.bottom_right()),
        };
        Err(MazeError::Invalid(format!(
            "the maze marks no {what}, and its corner at row {row}, column {col} is solid; \
             mark the ends `S` and `E`, or for example give {}",
            self.naming.name_all(&settings)
        )))
    }

    fn nearest_end(&mut self, start: Position) -> Result<Position, MazeError> {
        let budget = self.budget.unwrap_or(0);
        // The search runs on a copy, so that the maze keeps its flags.
        let mut maze = self.maze.clone();
        maze.path_search_with_power(start.0, start.1, start.0, start.1, budget)?;
        let reach = maze.reach()?;
        let lengths = self.ends.iter().filter_map(|&end| Some((reach.length(end.0, end.1)?, end)));
        let (which, (row, col)) = match lengths.min() {
            Some((_, end)) => ("the nearest", end),
            None => ("the first, as none is", self.ends[0]),
        };
        self.notes.push(format!(
            "the maze marks {} ends; took {row},{col}, {which} within a budget of {budget}; \
             {} chooses another",
            self.ends.len(),
            self.naming.name(&Setting::argument("to", None))
        ));
        Ok((row, col))
    }

    fn open_cells(&self) -> impl DoubleEndedIterator<Item = Position> {
        let walls = self.maze.walls();
        let solid = walls.solid().unwrap_or_default();
        (0..solid.len()).filter(|&cell| !solid[cell]).map(|cell| walls.position(cell))
    }
}

/// The `from` or `to` of a search, for a message.
pub(super) fn room_setting(name: &'static str, (row, col): Position) -> Setting {
    Setting::argument(name, Some(Value::Room(row, col)))
}
