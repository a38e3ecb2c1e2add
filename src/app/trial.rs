//! Running a solver on one maze.

use super::choices::SolverChoices;
use crate::check::{Task, Trial};
use crate::contest::Problem;
use crate::file::Puzzle;
use crate::snapshot::{self, Recording};

/// What to ask the solver, or why its problem has no such question.
pub fn task(puzzle: &Puzzle, solver: &SolverChoices) -> Result<Task, String> {
    let task = Task::new(puzzle.maze.clone(), puzzle.start, puzzle.end, puzzle.budget);
    match solver.checker().accepts(&task) {
        Ok(()) => Ok(task),
        Err(error) if puzzle.maze.has_whole_cells() && solver.problem == Problem::Superpower => {
            Err(format!("{error}; for a contest, give --problem"))
        }
        Err(error) => Err(error.to_string()),
    }
}

/// The solver's whole answer, as an approval test would record it.
pub fn snapshot(trial: &Trial, puzzle: &Puzzle) -> String {
    let solver = &mut Recording::of(&trial.attempt);
    snapshot::solution(
        solver,
        &puzzle.maze,
        puzzle.start,
        puzzle.end,
        puzzle.budget,
    )
    .to_string()
}
