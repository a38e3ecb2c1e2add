//! The ways to ask for a snapshot.

use std::borrow::Cow;

use super::record::ShownPath;
use super::text::Snapshot;
use crate::error::MazeError;
use crate::file::{MazeFile, Puzzle};
use crate::grid::Position;
use crate::judge::call::one_search;
use crate::judge::{Answer, Call, Outcome, Run, SearchMethod, Task, ask};
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};

/// One search to ask of a solver, and how to show its answer.
///
/// If the solver panics or returns an error, the snapshot gets a line that names the call, and
/// [`is_correct`](Snapshot::is_correct) is false. The solver runs on the caller's thread with no
/// time limit; to survive an endless loop, use the [checker](crate::check).
///
/// ```
/// # use powermaze::Maze as MySolver;
/// use powermaze::Maze;
/// use powermaze::snapshot::Query;
///
/// let maze = Maze::open(3, 3)?;
/// let query = Query::new(&maze, (0, 0), (2, 2)).any_path().without_counts();
/// let snapshot = query.plain_solution(&mut MySolver::default());
/// assert!(snapshot.is_correct());
/// assert!(snapshot.to_string().contains("path: 0,0 1,0 2,0 2,1 2,2"));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Query<'a> {
    maze: Cow<'a, Maze>,
    start: Position,
    end: Position,
    budget: usize,
    shown: ShownPath,
    asks_for_counts: bool,
}

impl<'a> Query<'a> {
    /// A search from `start` to `end`, with no superpowers. If either is not a room of the maze,
    /// the snapshot is an `error:` line and the solver is not called.
    pub fn new(maze: &'a Maze, start: Position, end: Position) -> Query<'a> {
        Query {
            maze: Cow::Borrowed(maze),
            start,
            end,
            budget: 0,
            shown: ShownPath::Own,
            asks_for_counts: true,
        }
    }

    /// The search that a file describes: its ends and its budget, as `powermaze solve` chooses them.
    ///
    /// ```
    /// use powermaze::snapshot::Query;
    /// use powermaze::{Maze, MazeFile};
    ///
    /// let file: MazeFile = "S#E\nk = 1".parse()?;
    /// let snapshot = Query::from_file(&file)?.solution(&mut Maze::default());
    /// assert!(snapshot.to_string().starts_with("query: 0,0 to 0,2, budget 1\nlength: 2"));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// If the file marks no ends, and a corner that would be one is solid.
    pub fn from_file(file: &MazeFile) -> Result<Query<'a>, MazeError> {
        let Puzzle {
            maze,
            start,
            end,
            budget,
            ..
        } = file.puzzle()?;
        Ok(Query {
            maze: Cow::Owned(maze),
            start,
            end,
            budget,
            shown: ShownPath::Own,
            asks_for_counts: true,
        })
    }

    /// Lets the search cross this many walls.
    pub fn power(mut self, superpowers: usize) -> Query<'a> {
        self.budget = superpowers;
        self
    }

    /// Shows right flags as the [canonical path](Maze::path), so that every correct solver gives
    /// the same text however it breaks ties. Wrong flags are still shown as they are.
    pub fn any_path(mut self) -> Query<'a> {
        self.shown = ShownPath::Canonical;
        self
    }

    /// Never calls [`num_reachable`](IMazeSolver::num_reachable), and leaves out the counts.
    pub fn without_counts(mut self) -> Query<'a> {
        self.asks_for_counts = false;
        self
    }

    /// Gives the solver a copy of the maze, calls
    /// [`path_search_with_power`](IMazeSolverWithPower::path_search_with_power), and asks for
    /// every count.
    pub fn solution<S: IMazeSolverWithPower + ?Sized>(&self, solver: &mut S) -> Snapshot {
        self.record(SearchMethod::WithPower, |call| {
            ask::with_power(solver, call)
        })
    }

    /// Like [`solution`](Self::solution), through [`path_search`](IMazeSolver::path_search). The
    /// budget is then 0, whatever the query has.
    pub fn plain_solution<S: IMazeSolver + ?Sized>(&self, solver: &mut S) -> Snapshot {
        self.record(SearchMethod::Plain, |call| ask::plain(solver, call))
    }

    /// Calls the solver, and writes down its answers.
    fn record(
        &self,
        method: SearchMethod,
        solver: impl FnMut(&Call) -> Result<Answer, MazeError>,
    ) -> Snapshot {
        let budget = match method {
            SearchMethod::Plain => 0,
            SearchMethod::WithPower => self.budget,
        };
        let task = match Task::checked(&self.maze, self.start, self.end, budget) {
            Ok(task) => task,
            Err(error) => {
                let mut snapshot = Snapshot::of_query(self.start, self.end, budget);
                snapshot.add_error(error);
                return snapshot;
            }
        };

        let lengths = if self.asks_for_counts {
            lengths_to_count(&task)
        } else {
            Vec::new()
        };
        let calls = one_search(&task, method, lengths);
        let run = make_calls(&calls, solver);

        Snapshot::of(&Outcome::of(task, &calls, &run, 0), self.shown)
    }
}

/// Makes the calls in order, and stops at the first that panics or returns an error.
fn make_calls(calls: &[Call], mut solver: impl FnMut(&Call) -> Result<Answer, MazeError>) -> Run {
    let mut run = Run::default();
    for call in calls {
        match ask::catch(|| solver(call)) {
            Ok(answer) => run.answers.push(answer),
            Err(why) => {
                run.error = Some(why.into());
                break;
            }
        }
    }
    run
}

/// The lengths that a snapshot asks `num_reachable` about: every one up to just past the farthest
/// room, and then one that is longer than any path.
pub(crate) fn lengths_to_count(task: &Task) -> Vec<usize> {
    // This catches a solver that keeps its counts in a table, and reads past the end of it.
    let far = task.rooms().saturating_mul(2 * task.maze().wall_cost());
    (0..=task.counts().len()).chain([far]).collect()
}

/// Gives the solver a copy of the maze, searches with superpowers, and asks for every count.
///
/// It is short for a [`Query`] with no further choices, and so shows the solver's own path.
///
/// ```
/// use powermaze::{Maze, snapshot};
///
/// let solution = snapshot::solution(&mut Maze::default(), &Maze::sealed(1, 2)?, (0, 0), (0, 1), 1);
/// assert!(solution.to_string().contains("walls crossed: 1"));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
pub fn solution<S: IMazeSolverWithPower + ?Sized>(
    solver: &mut S,
    maze: &Maze,
    start: Position,
    end: Position,
    superpowers: usize,
) -> Snapshot {
    Query::new(maze, start, end)
        .power(superpowers)
        .solution(solver)
}

/// Like [`solution`], through [`path_search`](IMazeSolver::path_search).
pub fn plain_solution<S: IMazeSolver + ?Sized>(
    solver: &mut S,
    maze: &Maze,
    start: Position,
    end: Position,
) -> Snapshot {
    Query::new(maze, start, end).plain_solution(solver)
}
