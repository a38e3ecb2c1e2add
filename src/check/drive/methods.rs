//! Turning calls into method calls on a Rust solver.

use std::sync::Arc;

use super::host::Factory;
use crate::check::call::{Answer, Call, Search, contest_answer, grid_rows};
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze, Watch};

pub fn factory<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Factory {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call, watch| match *call {
            Call::Search(Search {
                start,
                end,
                power: Some(power),
            }) => {
                let length =
                    solver.path_search_with_power(start.0, start.1, end.0, end.1, power)?;
                Ok(path_answer(length, solver.maze()))
            }
            _ => ask_plain(&mut solver, call, watch),
        })
    })
}

pub fn plain_factory<S: IMazeSolver + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Factory {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call, watch| ask_plain(&mut solver, call, watch))
    })
}

/// Makes a solver of a contest's function, which gets the rows and the budget.
pub fn contest_factory(
    function: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static,
) -> Factory {
    let function = Arc::new(function);
    Arc::new(move || {
        let function = function.clone();
        Box::new(move |call, _| match call {
            Call::Solve(task, rows) => Ok(contest_answer(
                function(grid_rows(task, *rows), task.budget() as i32).into(),
            )),
            _ => Ok(Answer::Done),
        })
    })
}

fn ask_plain(
    solver: &mut dyn IMazeSolver,
    call: &Call,
    watch: Option<Watch>,
) -> Result<Answer, MazeError> {
    match *call {
        Call::New | Call::Solve(..) => Ok(Answer::Done),
        Call::Initialize { ref maze, .. } => {
            solver.initialize(Maze::clone(maze).watched(watch));
            Ok(Answer::Done)
        }
        Call::Search(Search {
            start,
            end,
            power: None,
        }) => {
            let length = solver.path_search(start.0, start.1, end.0, end.1)?;
            Ok(path_answer(length, solver.maze()))
        }
        Call::Search(_) => Err(MazeError::Other(
            "this solver has no superpowers, so check it without them".into(),
        )),
        Call::Reachable(k) => Ok(Answer::Count(solver.num_reachable(k)? as i128)),
    }
}

fn path_answer(length: Option<usize>, maze: &Maze) -> Answer {
    Answer::Path {
        length: length.map(|length| length as i128),
        flags: maze.flagged(),
    }
}
