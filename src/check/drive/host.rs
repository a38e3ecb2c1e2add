//! Putting calls to a Rust solver, for the thread driver and the protocol server alike.

use std::sync::Arc;

use crate::check::call::{Answer, Call, Search, contest_answer, grid_rows};
use crate::check::panics::catch_quietly;
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze, take_refusal};

/// A solver as a function from calls to answers.
type Solver = Box<dyn FnMut(&Call) -> Result<Answer, MazeError>>;

/// Makes fresh solvers.
pub type Factory = Arc<dyn Fn() -> Solver + Send + Sync>;

pub struct Host {
    factory: Factory,
    solver: Option<Solver>,
}

impl Host {
    pub fn new(factory: Factory) -> Host {
        Host {
            factory,
            solver: None,
        }
    }

    /// The answer, or the solver's error or panic as text.
    pub fn answer(&mut self, call: &Call) -> Result<Answer, String> {
        let ask = || {
            if *call == Call::New {
                self.solver = None;
            }
            self.solver.get_or_insert_with(|| (self.factory)())(call)
        };
        let answer = catch_quietly(ask);
        // A solver may hide the error that it gets.
        if take_refusal() {
            return Err(MazeError::SearchRefused.to_string());
        }
        answer?.map_err(|error| error.to_string())
    }
}

pub fn factory<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Factory {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call| match *call {
            Call::Search(Search {
                start,
                end,
                power: Some(power),
            }) => {
                let length =
                    solver.path_search_with_power(start.0, start.1, end.0, end.1, power)?;
                Ok(path_answer(length, solver.maze()))
            }
            _ => ask_plain(&mut solver, call),
        })
    })
}

pub fn plain_factory<S: IMazeSolver + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Factory {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call| ask_plain(&mut solver, call))
    })
}

/// Makes a solver of a contest's function, which gets the rows and the budget.
pub fn contest_factory(
    function: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static,
) -> Factory {
    let function = Arc::new(function);
    Arc::new(move || {
        let function = function.clone();
        Box::new(move |call| match call {
            Call::Solve(task, rows) => Ok(contest_answer(
                function(grid_rows(task, *rows), task.budget() as i32).into(),
            )),
            _ => Ok(Answer::Done),
        })
    })
}

fn ask_plain(solver: &mut dyn IMazeSolver, call: &Call) -> Result<Answer, MazeError> {
    match *call {
        Call::New | Call::Solve(..) => Ok(Answer::Done),
        Call::Initialize { ref maze, .. } => {
            solver.initialize(Maze::clone(maze));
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
