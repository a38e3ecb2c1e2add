//! The assignment's two interfaces.

use super::model::Maze;
use crate::error::MazeError;

/// A solver that finds shortest paths without crossing walls.
///
/// A solver owns a [`Maze`], reads its walls and sets its flags. Callers first give it a maze with
/// [`initialize`](Self::initialize). They may then search and count any number of times, and give
/// it other mazes. No answer may depend on an earlier search, except that a count belongs to the
/// last one.
///
/// `powermaze new` makes a solver for you to fill in, and
/// [`assert_plain_solver`](crate::check::assert_plain_solver) checks its lengths, flags and counts,
/// over several searches and mazes. It makes only valid calls, so it never checks the two errors
/// below, [`OutOfBounds`](MazeError::OutOfBounds) and [`NoSearch`](MazeError::NoSearch). With no
/// path, it also accepts a flag on the start.
///
/// ```
/// # use powermaze::Maze as MySolver;
/// use powermaze::{IMazeSolver, Maze};
///
/// let mut solver = MySolver::default();
/// solver.initialize(Maze::open(2, 3)?);
/// assert_eq!(solver.path_search(0, 0, 0, 2)?, Some(2));
/// assert!(solver.maze().room(0, 1)?.on_path());
/// assert_eq!(solver.num_reachable(2)?, 2); // The rooms 0,2 and 1,1.
/// # Ok::<(), powermaze::MazeError>(())
/// ```
pub trait IMazeSolver {
    /// Takes the maze to solve, and forgets everything about the previous one.
    fn initialize(&mut self, maze: Maze);

    /// The maze, with the flags of the last search.
    fn maze(&self) -> &Maze;

    /// The length of a shortest path, or `None` if there is none.
    ///
    /// Afterwards exactly the rooms of one shortest path are flagged, both ends included, and with
    /// no path none is. The solver remembers the start, and a budget of 0, for
    /// [`num_reachable`](Self::num_reachable), whether or not it found a path.
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] for a coordinate outside the maze. Nothing changes then.
    fn path_search(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
    ) -> Result<Option<usize>, MazeError>;

    /// How many rooms have a least length of exactly `k`, from the start of the last search and
    /// within its budget. It covers the whole maze, and leaves the flags alone.
    ///
    /// # Errors
    /// [`MazeError::NoSearch`] if this maze has not been searched.
    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError>;
}

/// A solver that may also cross a limited number of inner walls.
///
/// [`assert_solver`](crate::check::assert_solver) checks the same as for an [`IMazeSolver`], with
/// budgets up to 100 too. Its mazes are rectangles of thin walls with a wall cost of 1, so it never
/// checks another cost, whole cells or a shape, nor the errors.
///
/// ```
/// # use powermaze::Maze as MySolver;
/// use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze};
///
/// let mut solver = MySolver::default();
/// solver.initialize(Maze::sealed(1, 3)?);
/// assert_eq!(solver.path_search_with_power(0, 0, 0, 2, 2)?, Some(2));
/// assert_eq!(solver.path_search_with_power(0, 0, 0, 2, 1)?, None);
/// assert_eq!(solver.num_reachable(1)?, 1); // One superpower reaches the middle room.
/// # Ok::<(), powermaze::MazeError>(())
/// ```
pub trait IMazeSolverWithPower: IMazeSolver {
    /// Like [`path_search`](IMazeSolver::path_search), through at most `superpowers` walls. The
    /// outer wall is never crossed. A move through a wall adds the maze's
    /// [`wall_cost`](Maze::wall_cost) to the length, which is 1 in the assignment.
    ///
    /// The solver remembers `superpowers` as the budget for
    /// [`num_reachable`](IMazeSolver::num_reachable).
    ///
    /// # Errors
    /// As for [`path_search`](IMazeSolver::path_search).
    fn path_search_with_power(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
        superpowers: usize,
    ) -> Result<Option<usize>, MazeError>;
}

/// A boxed solver is a solver too, so you can choose one at run time with `Box<dyn IMazeSolver>`.
impl<S: IMazeSolver + ?Sized> IMazeSolver for Box<S> {
    fn initialize(&mut self, maze: Maze) {
        (**self).initialize(maze);
    }

    fn maze(&self) -> &Maze {
        (**self).maze()
    }

    fn path_search(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
    ) -> Result<Option<usize>, MazeError> {
        (**self).path_search(start_row, start_col, end_row, end_col)
    }

    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        (**self).num_reachable(k)
    }
}

impl<S: IMazeSolverWithPower + ?Sized> IMazeSolverWithPower for Box<S> {
    fn path_search_with_power(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
        superpowers: usize,
    ) -> Result<Option<usize>, MazeError> {
        (**self).path_search_with_power(start_row, start_col, end_row, end_col, superpowers)
    }
}
