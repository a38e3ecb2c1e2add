//! `Maze` as a solver: searching, and what it remembers of the last search.

use super::last_search::LastSearch;
use super::model::Maze;
use super::path::Path;
use super::reach::Reach;
use super::traits::{IMazeSolver, IMazeSolverWithPower};
use super::watch::{Watch, may_search};
use crate::error::MazeError;
use crate::grid::Position;
use crate::search::Query;

impl Maze {
    /// A shortest path from `start` to `end` that crosses at most `superpowers` walls, or `None` if
    /// there is none. Any budget is accepted, up to `usize::MAX`.
    ///
    /// Among equal paths it chooses as [`path`](Self::path) describes. It sets no flag and remembers
    /// nothing.
    ///
    /// ```
    /// let maze = powermaze::Maze::sealed(1, 3)?;
    /// assert_eq!(maze.shortest_path((0, 0), (0, 2), 1)?, None);
    /// assert_eq!(maze.shortest_path((0, 0), (0, 2), 2)?.unwrap().length(), 2);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] or [`MazeError::OutsideShape`] if an end is not a room, and
    /// [`MazeError::SearchRefused`] inside a solver that is being checked.
    pub fn shortest_path(
        &self,
        start: Position,
        end: Position,
        superpowers: usize,
    ) -> Result<Option<Path>, MazeError> {
        let query = self.query(start, end, superpowers)?;
        Ok(Path::shortest(&self.walls, query))
    }

    /// The budget of the last search, or `None` if there has been none since the walls last changed.
    pub fn superpowers(&self) -> Option<usize> {
        self.last_search.as_ref().map(|search| search.budget)
    }

    /// The path that the last search found. It is `None` if that found none, or if the flags or the
    /// walls have been changed since.
    ///
    /// The path is canonical. Among the shortest it crosses the fewest walls, and among those its
    /// moves sort first when north < south < east < west.
    ///
    /// ```
    /// use powermaze::Direction::{East, South};
    /// use powermaze::{IMazeSolver, Maze};
    ///
    /// let mut maze = Maze::open(2, 2)?;
    /// maze.path_search(0, 0, 1, 1)?;
    /// assert_eq!(maze.path().unwrap().moves(), [South, East]);
    /// assert_eq!(maze.path_is_unique(), Some(false));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn path(&self) -> Option<&Path> {
        self.last_search.as_ref()?.path.as_ref()
    }

    /// Whether [`path`](Self::path) is the only shortest one within the budget, so that every
    /// correct solver must flag the same rooms. It is `None` with no path, and costs a search.
    pub fn path_is_unique(&self) -> Option<bool> {
        let search = self.last_search.as_ref()?;
        let query = self.query(search.start, search.end, search.budget).ok()?;
        Some(!search.path.as_ref()?.has_tie(&self.walls, query))
    }

    /// Every room's least length from the start of the last search, within its budget. This is all
    /// that [`num_reachable`](IMazeSolver::num_reachable) knows. It is worked out once, and then
    /// kept.
    ///
    /// ```
    /// use powermaze::{IMazeSolver, Maze};
    ///
    /// let mut maze = Maze::open(2, 3)?;
    /// maze.path_search(0, 0, 0, 0)?;
    /// assert_eq!(maze.reach()?.counts(), [1, 2, 2, 1]);
    /// assert_eq!(maze.reach()?.length(1, 2), Some(3));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::NoSearch`] if the maze has not been searched since its walls last changed, and
    /// [`MazeError::SearchRefused`] inside a solver that is being checked.
    pub fn reach(&mut self) -> Result<&Reach, MazeError> {
        may_search()?;
        let search = self.last_search.as_mut().ok_or(MazeError::NoSearch)?;
        let start = self.walls.index(search.start);
        Ok(search
            .reach
            .get_or_insert_with(|| Reach::new(&self.walls, start, search.budget)))
    }

    /// Every room's least length from `start`, crossing at most `superpowers` walls.
    ///
    /// Unlike [`reach`](Self::reach), it needs no earlier search, and it changes nothing.
    ///
    /// ```
    /// let maze = powermaze::Maze::sealed(1, 4)?;
    /// let reach = maze.reach_from((0, 1), 1)?;
    /// assert_eq!(reach.counts(), [1, 2]);
    /// assert_eq!(reach.length(0, 3), None);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] or [`MazeError::OutsideShape`] if `start` is not a room, and
    /// [`MazeError::SearchRefused`] inside a solver that is being checked.
    pub fn reach_from(&self, start: Position, superpowers: usize) -> Result<Reach, MazeError> {
        may_search()?;
        Ok(Reach::new(&self.walls, self.index(start)?, superpowers))
    }

    /// The result of [`reach`](Self::reach), if that has been worked out already.
    pub(crate) fn known_reach(&self) -> Option<&Reach> {
        self.last_search.as_ref()?.reach.as_ref()
    }

    /// The start and end of the last search.
    pub(crate) fn last_ends(&self) -> Option<(Position, Position)> {
        self.last_search
            .as_ref()
            .map(|search| (search.start, search.end))
    }

    /// Puts a question in the form that `search/` takes. It checks the ends, and that the built-in
    /// search is not switched off.
    pub(crate) fn query(
        &self,
        start: Position,
        end: Position,
        budget: usize,
    ) -> Result<Query, MazeError> {
        may_search()?;
        let start = self.index(start)?;
        let end = self.index(end)?;
        Ok(Query::new(&self.walls, start, end, budget))
    }

    /// Flags exactly the rooms of a path. With no path, it clears every flag.
    fn flag_only(&mut self, path: Option<&Path>) {
        self.flags.fill(false);
        self.may_have_flags = true;
        let Some(path) = path else { return };

        let steps = self.walls.forwards();
        let flags = &mut self.flags[..];
        let mut room = self.walls.index(path.start());
        flags[room] = true;
        for &direction in path.moves() {
            room = steps.beyond(room, direction);
            flags[room] = true;
        }
    }

    /// The same maze, but it calls `watch` for each room that is read. So will its clones.
    pub(crate) fn watched(mut self, watch: Watch) -> Maze {
        self.watch = Some(watch);
        self
    }
}

/// A maze solves itself, and always flags the [canonical path](Maze::path).
impl IMazeSolver for Maze {
    fn initialize(&mut self, maze: Maze) {
        *self = Maze {
            last_search: None,
            ..maze
        };
        self.clear_path();
    }

    fn maze(&self) -> &Maze {
        self
    }

    fn path_search(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
    ) -> Result<Option<usize>, MazeError> {
        self.path_search_with_power(start_row, start_col, end_row, end_col, 0)
    }

    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        Ok(self.reach()?.count(k))
    }
}

impl IMazeSolverWithPower for Maze {
    fn path_search_with_power(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
        superpowers: usize,
    ) -> Result<Option<usize>, MazeError> {
        let start = (start_row, start_col);
        let end = (end_row, end_col);
        // This comes first, so that an error changes nothing.
        let path = self.shortest_path(start, end, superpowers)?;

        self.flag_only(path.as_ref());
        let length = path.as_ref().map(Path::length);
        self.last_search = Some(LastSearch {
            start,
            end,
            budget: superpowers,
            path,
            reach: None,
        });
        Ok(length)
    }
}
