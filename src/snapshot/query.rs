//! The ways to ask for a snapshot.

use std::borrow::Cow;

use super::record::{Answers, Options, failed, lengths_to_ask, room};
use super::text::Snapshot;
use crate::check::panics::catch_quietly;
use crate::check::{Attempt, CallError, Task};
use crate::error::MazeError;
use crate::file::{MazeFile, Puzzle};
use crate::grid::Position;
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
    options: Options,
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
            options: Options::default(),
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
            options: Options::default(),
        })
    }

    /// Lets the search cross this many walls.
    pub fn power(self, superpowers: usize) -> Query<'a> {
        Query {
            budget: superpowers,
            ..self
        }
    }

    /// Shows right flags as the [canonical path](Maze::path), so that every correct solver gives
    /// the same text however it breaks ties. Wrong flags are still shown as they are.
    pub fn any_path(mut self) -> Query<'a> {
        self.options.any_path = true;
        self
    }

    /// Never calls [`num_reachable`](IMazeSolver::num_reachable), and leaves out the counts.
    pub fn without_counts(mut self) -> Query<'a> {
        self.options.without_counts = true;
        self
    }

    /// Gives the solver a copy of the maze, calls
    /// [`path_search_with_power`](IMazeSolverWithPower::path_search_with_power), and asks for
    /// every count.
    pub fn solution<S: IMazeSolverWithPower + ?Sized>(&self, solver: &mut S) -> Snapshot {
        let Query {
            start: (a, b),
            end: (c, d),
            budget,
            ..
        } = *self;
        let call = format!("path_search_with_power({a}, {b}, {c}, {d}, {budget})");
        let search = |solver: &mut S| solver.path_search_with_power(a, b, c, d, budget);
        self.record(|task| self.ask(solver, task, &call, search))
    }

    /// Like [`solution`](Self::solution), through [`path_search`](IMazeSolver::path_search). The
    /// budget is then 0, whatever the query has.
    pub fn plain_solution<S: IMazeSolver + ?Sized>(&self, solver: &mut S) -> Snapshot {
        let Query {
            start: (a, b),
            end: (c, d),
            ..
        } = *self;
        let call = format!("path_search({a}, {b}, {c}, {d})");
        let search = |solver: &mut S| solver.path_search(a, b, c, d);
        self.clone()
            .power(0)
            .record(|task| self.ask(solver, task, &call, search))
    }

    /// Puts the task to a solver. `search` makes the call that `call` names.
    fn ask<S: IMazeSolver + ?Sized>(
        &self,
        solver: &mut S,
        task: &Task,
        call: &str,
        search: impl FnOnce(&mut S) -> Result<Option<usize>, MazeError>,
    ) -> Result<Answers, String> {
        let initialized = catch(|| {
            solver.initialize(Maze::clone(task.maze()));
            Ok(())
        });
        initialized.map_err(|error| failed("initialize(maze)", &error))?;
        let searched = catch(|| Ok((search(solver)?, solver.maze().flagged())));
        let (length, flags) = searched.map_err(|error| failed(call, &error))?;
        let mut counts = Vec::new();
        for k in lengths_to_ask(task) {
            if self.options.without_counts || matches!(counts.last(), Some(Err(_))) {
                break;
            }
            counts.push(catch(|| Ok(solver.num_reachable(k)? as i128)));
        }
        Ok(Answers {
            length: length.map(|length| length as i128),
            flags,
            counts,
        })
    }

    /// The snapshot of what a program answered.
    pub(crate) fn of_attempt(attempt: &Attempt, any_path: bool) -> Snapshot {
        let task = &attempt.task;
        let mut query = Query::new(task.maze(), task.start(), task.end()).power(task.budget());
        query.options.any_path = any_path;
        query.record(|_| match &attempt.answer {
            Ok(reply) => Ok(Answers {
                length: reply.length,
                flags: reply.flags.clone().unwrap_or_default(),
                counts: attempt.counts.clone(),
            }),
            Err(error) => Err(failed("the search", error)),
        })
    }

    /// The snapshot of the answers that `ask` gets, or of the error that it ends with.
    fn record(&self, ask: impl FnOnce(&Task) -> Result<Answers, String>) -> Snapshot {
        let mut snapshot = Snapshot::empty();
        let (start, end) = (room(self.start), room(self.end));
        snapshot.add(format!("query: {start} to {end}, budget {}", self.budget));
        match Task::checked(&self.maze, self.start, self.end, self.budget) {
            Ok(task) => match ask(&task) {
                Ok(answers) => self.options.add_answers(&task, answers, &mut snapshot),
                Err(error) => snapshot.add_error(error),
            },
            Err(error) => snapshot.add_error(error),
        }
        snapshot
    }
}

/// Makes one call to a solver, which may panic.
fn catch<T>(call: impl FnOnce() -> Result<T, MazeError>) -> Result<T, CallError> {
    let result = catch_quietly(call).and_then(|result| result.map_err(|error| error.to_string()));
    result.map_err(|text| CallError::reported(&text))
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
