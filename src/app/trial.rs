//! Running a solver on one maze.

use super::choices::SolverChoices;
use crate::check::{Attempt, Task};
use crate::contest::Problem;
use crate::file::Puzzle;
use crate::snapshot::{Query, Snapshot};

/// What to ask the solver, or why its problem has no such question.
pub fn task(puzzle: &Puzzle, solver: &SolverChoices) -> Result<Task, String> {
    let task = Task::of(puzzle).map_err(|error| error.to_string())?;
    match solver.checker().accepts(&task) {
        Ok(()) => Ok(task),
        Err(error) if puzzle.maze.has_whole_cells() && solver.problem == Problem::Superpower => {
            Err(format!("{error}; for a contest, give --problem"))
        }
        Err(error) => Err(error.to_string()),
    }
}

/// The solver's whole answer, as an approval test would record it.
pub fn snapshot(attempt: &Attempt, puzzle: &Puzzle, any_path: bool) -> Snapshot {
    let query = Query::new(&puzzle.maze, puzzle.start, puzzle.end).power(puzzle.budget);
    let query = if any_path { query.any_path() } else { query };
    query.of_attempt(attempt)
}
