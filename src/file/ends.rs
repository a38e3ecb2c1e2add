//! The search that a file asks for. This is the one place that chooses its ends and its budget.
//!
//! Each end is the first of these that there is:
//!
//! 1. the room that the user gives;
//! 2. the file's *marker*, such as `S` or `E`;
//! 3. a gap in a solid border of whole cells;
//! 4. a corner: the top left for the start, and the bottom right for the end. In a shape, these are the
//!    first and the last room in reading order.
//!
//! A `grid` with no marked end is read as the *obstacle problem*, in which the bottom right cell costs
//! nothing to enter even if it is solid. We call that cell a *free exit*.

use super::format::Format;
use super::maze_file::MazeFile;
use super::notes::Notes;
use crate::error::MazeError;
use crate::grid::{Direction, Position, Walls};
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
        let (start_row, start_col) = self.start;
        let (end_row, end_col) = self.end;
        self.maze
            .path_search_with_power(start_row, start_col, end_row, end_col, self.budget)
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
    /// [`solve`](Self::solve) makes. If `solve` would fail, there is no difficulty.
    ///
    /// ```
    /// let file: powermaze::MazeFile = "#######\n#  S E#\n#######".parse()?;
    /// // Half of the time the walker first goes west and comes back, so on average it is 2 moves.
    /// assert_eq!(file.stats().difficulty, Some(2));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn stats(&self) -> Stats {
        let Ok(puzzle) = self.puzzle() else {
            return self.maze.passages();
        };

        let maze = &puzzle.maze;
        Stats {
            difficulty: maze.difficulty(puzzle.start, puzzle.end, puzzle.budget),
            ..maze.passages()
        }
    }

    /// Whether that search finds a path, with this budget if there is one.
    pub(super) fn has_path(&self, budget: Option<usize>) -> bool {
        // An end that would be a solid corner is taken where an error would suggest it.
        let given = Overrides {
            from: self.start_to_give().and(self.open_cells().next()),
            to: self.end_to_give().and(self.open_cells().next_back()),
            budget,
        };
        let puzzle = self.clone().into_puzzle(given);
        matches!(puzzle.and_then(|mut puzzle| puzzle.search()), Ok(Some(_)))
    }

    /// Whether this is a bare grid that makes more sense with 1 for its floor: both corners are solid
    /// and there is no path, but the solid cells join them. A closed border does that too, and is a wall.
    pub(super) fn may_have_one_for_floor(&self) -> bool {
        let walls = self.maze.grid();
        let is_bare = self.budget.is_none() && self.markers().next().is_none();
        if self.format != Format::Grid || !is_bare || !self.needs_gaps() {
            return false;
        }
        let is_closed = !self.open_cells().any(|cell| is_on_border(walls, cell));
        !is_closed && !self.has_path(None) && self.has_path_when_swapped()
    }

    /// Whether the open cells may be the walls: they go all round, and the solid ones join the ends.
    pub(super) fn may_be_walled_by_floor(&self) -> bool {
        let walls = self.maze.grid();
        if !walls.has_whole_cells() {
            return false;
        }

        let mut solid = (0..walls.rooms()).filter(|&cell| walls.is_solid(cell));
        !solid.any(|cell| is_on_border(walls, walls.position(cell))) && self.has_path_when_swapped()
    }

    /// Whether there is a path if every cell but the ends changes from solid to open, or back.
    fn has_path_when_swapped(&self) -> bool {
        let walls = self.maze.grid();
        let mut solid: Vec<bool> = walls.solid().unwrap_or_default().to_vec();
        for cell in &mut solid {
            *cell = !*cell;
        }
        for end in self.markers() {
            solid[walls.index(end)] = false;
        }

        let Ok(swapped) = Walls::from_cells(walls.rows(), walls.columns(), solid) else {
            return false;
        };
        let mut file = MazeFile::new(Maze::from_walls(swapped), Format::Grid);
        file.start = self.start;
        file.ends = self.ends.clone();
        file.has_path(None)
    }

    /// The search that the file asks for, with nothing overridden.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, MazeError> {
        self.clone().into_puzzle(Overrides::default())
    }

    /// The search that the file and the user ask for together. With no budget from either, it is 0.
    pub(crate) fn into_puzzle(mut self, given: Overrides) -> Result<Puzzle, MazeError> {
        // Both ends are checked first, so that one error can give advice on both.
        self.check_unmarked_ends(given)?;

        let start = self.choose_start(given.from)?;
        let budget = given.budget.or(self.budget).unwrap_or(0);
        let end = match given.to {
            Some(to) => self.checked_room(to)?,
            None => self.choose_end(start, budget)?,
        };

        Ok(Puzzle {
            maze: self.maze,
            start,
            end,
            budget,
            notes: self.notes,
        })
    }

    /// Where a search starts: at `from`, or else where the file says.
    pub(crate) fn choose_start(&self, from: Option<Position>) -> Result<Position, MazeError> {
        if let Some(from) = from {
            return self.checked_room(from);
        }
        if let Some(setting) = self.start_to_give() {
            return Err(solid_corner("start", (0, 0), vec![setting]));
        }

        let (start, _) = self.default_ends();
        self.checked_room(start)
    }

    /// Where a search ends if the user does not say. If that is a free exit, this opens it.
    fn choose_end(&mut self, start: Position, budget: usize) -> Result<Position, MazeError> {
        if self.ends.len() > 1 {
            return self.nearest_end(start, budget);
        }

        let (_, end) = self.default_ends();
        let is_obstacle_problem =
            self.format == Format::Grid && self.ends.is_empty() && end == self.maze.bottom_right();
        if is_obstacle_problem {
            self.open_free_exit();
        }
        Ok(end)
    }

    /// Opens the bottom right cell, with a note if it was solid.
    fn open_free_exit(&mut self) {
        let was_solid = self.maze.open_exit();
        if was_solid {
            let exit = self.maze.bottom_right();
            let note = text("the exit is solid, but free to enter, as in the obstacle problem; ");
            let advice = give([Setting::End("to", Some(exit))]) + " to pay for it";
            self.notes.push(note + advice);
        }
    }

    /// Of several marked ends, the nearest within the budget. A note says which one that is.
    fn nearest_end(&mut self, start: Position, budget: usize) -> Result<Position, MazeError> {
        let reach = self.maze.reach_from(start, budget)?;
        let nearest = self
            .ends
            .iter()
            .filter(|&&(row, col)| reach.length(row, col).is_some())
            .min_by_key(|&&(row, col)| reach.length(row, col));

        let &(row, col) = nearest.unwrap_or(&self.ends[0]);
        let which = match nearest {
            Some(_) => "the nearest",
            None => "the first, as none is",
        };
        let note = format!(
            "the maze marks {} ends; took {row},{col}, {which} within a budget of {budget}; ",
            self.ends.len()
        );
        self.notes
            .push(text(note) + Setting::End("to", None) + " chooses another");
        Ok((row, col))
    }

    /// The same position, if the maze has a room there.
    fn checked_room(&self, room: Position) -> Result<Position, MazeError> {
        self.maze.index(room)?;
        Ok(room)
    }

    /// The start and the first end: as marked, or else where a search would put them.
    pub(crate) fn default_ends(&self) -> (Position, Position) {
        let walls = self.maze.grid();
        let mut rooms = walls.inside();
        let first_room = rooms.next().unwrap_or(0);
        let last_room = rooms.next_back().unwrap_or(first_room);

        let gaps = self.gaps_as_ends();
        let start = self.start.or(gaps.first().copied());
        let end = self.end().or(gaps.last().copied());
        (
            start.unwrap_or(walls.position(first_room)),
            end.unwrap_or(walls.position(last_room)),
        )
    }

    /// The marked rooms: the start, and then every end.
    pub(super) fn markers(&self) -> impl Iterator<Item = Position> {
        self.start.iter().chain(&self.ends).copied()
    }

    pub(super) fn is_marked(&self, room: Position) -> bool {
        self.start == Some(room) || self.ends.binary_search(&room).is_ok()
    }

    /// Gives a marker to each end that has none.
    pub(super) fn mark_default_ends(&mut self) {
        let (start, end) = self.default_ends();
        self.start = Some(start);
        if self.ends.is_empty() {
            self.ends.push(end);
        }
    }

    /// The open cells in the border that serve as ends, in reading order. There is either one for each
    /// end that is not marked, or none at all.
    pub(super) fn gaps_as_ends(&self) -> Vec<Position> {
        if !self.needs_gaps() {
            return Vec::new();
        }

        // One gap more than we need is enough to show that there are too many.
        let unmarked = usize::from(self.start.is_none()) + usize::from(self.ends.is_empty());
        let gaps: Vec<Position> = self
            .open_cells()
            .filter(|&cell| is_on_border(self.maze.grid(), cell) && !self.is_marked(cell))
            .take(unmarked + 1)
            .collect();
        if gaps.len() != unmarked {
            return Vec::new();
        }

        // A `grid` may use 1 for its floor, and then these are no gaps. So a way must join them.
        if let (Format::Grid, &[start, end]) = (self.format, &gaps[..]) {
            let are_joined = matches!(self.maze.shortest_path(start, end, 0), Ok(Some(_)));
            if !are_joined {
                return Vec::new();
            }
        }
        gaps
    }

    /// Whether the corners cannot serve as the ends, because they are solid.
    fn needs_gaps(&self) -> bool {
        let walls = self.maze.grid();
        let is_first_solid = walls.is_solid(0);
        let is_last_solid = walls.is_solid(walls.rooms() - 1);

        if self.format == Format::Grid {
            // One solid corner is no sign of a border, since it may be a free exit.
            return is_first_solid && is_last_solid;
        }
        (self.start.is_none() && is_first_solid) || (self.ends.is_empty() && is_last_solid)
    }

    /// The settings to suggest to the user, for each needed end that would be a solid corner.
    pub(super) fn ends_to_give(&self, needs_start: bool, needs_end: bool) -> Vec<Setting> {
        let mut settings = Vec::new();
        if needs_start {
            settings.extend(self.start_to_give());
        }
        if needs_end {
            settings.extend(self.end_to_give());
        }
        settings
    }

    /// If the start would be a solid corner, a setting that puts it in the first open cell.
    fn start_to_give(&self) -> Option<Setting> {
        let (start, _) = self.default_ends();
        if self.start.is_some() || !self.is_solid_tile(start) {
            return None;
        }
        let example = self.open_cells().next().unwrap_or(start);
        Some(Setting::End("from", Some(example)))
    }

    /// If the end would be a solid corner, a setting that puts it in the last open cell.
    fn end_to_give(&self) -> Option<Setting> {
        let (_, end) = self.default_ends();
        if !self.ends.is_empty() || !self.is_solid_tile(end) {
            return None;
        }
        let example = self.open_cells().next_back().unwrap_or(end);
        Some(Setting::End("to", Some(example)))
    }

    /// Only `tiles` refuses a solid corner as an end. A `grid` allows it.
    fn is_solid_tile(&self, cell: Position) -> bool {
        let walls = self.maze.grid();
        self.format == Format::Tiles && walls.is_solid(walls.index(cell))
    }

    /// Refuses an end that is neither given nor marked, if it would be a solid corner.
    fn check_unmarked_ends(&self, given: Overrides) -> Result<(), MazeError> {
        let settings = self.ends_to_give(given.from.is_none(), given.to.is_none());
        if settings.is_empty() {
            return Ok(());
        }

        if given.from.is_none() && self.start_to_give().is_some() {
            Err(solid_corner("start", (0, 0), settings))
        } else {
            Err(solid_corner("end", self.maze.bottom_right(), settings))
        }
    }

    /// The cells that are not solid, in reading order. A maze with thin walls has no cells.
    fn open_cells(&self) -> impl DoubleEndedIterator<Item = Position> {
        let walls = self.maze.grid();
        let solid = walls.solid().unwrap_or_default();
        (0..solid.len())
            .filter(|&cell| !solid[cell])
            .map(|cell| walls.position(cell))
    }
}

fn is_on_border(walls: &Walls, cell: Position) -> bool {
    let sides = walls.sides_at(cell);
    Direction::ALL.into_iter().any(|side| sides.is_outer(side))
}

/// The error for an unmarked end whose corner is solid. `what` is "start" or "end".
fn solid_corner(what: &str, (row, col): Position, advice: Vec<Setting>) -> MazeError {
    let fault = format!(
        "the maze marks no {what}, and its corner at row {row}, column {col} is solid; \
         mark the ends `S` and `E`, or for example "
    );
    MazeError::Invalid(text(fault) + give(advice))
}
