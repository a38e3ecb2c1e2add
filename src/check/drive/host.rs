//! Putting calls to a Rust solver, for the thread driver and the protocol server alike.

use std::sync::Arc;

use crate::error::MazeError;
use crate::judge::ask::{self, Unanswered};
use crate::judge::call::{contest_answer, grid_rows};
use crate::judge::{Answer, Call};
use crate::maze::take_refusal;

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

    pub fn answer(&mut self, call: &Call) -> Result<Answer, Unanswered> {
        let answer = ask::catch(|| {
            if *call == Call::New {
                self.solver = None;
            }
            self.solver.get_or_insert_with(|| (self.factory)())(call)
        });

        // A solver may hide the error that it gets.
        if take_refusal() {
            return Err(Unanswered::Returned(MazeError::SearchRefused));
        }
        answer
    }
}

/// `ask` is [`ask::plain`] or [`ask::with_power`].
pub fn factory<S: 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
    ask: fn(&mut S, &Call) -> Result<Answer, MazeError>,
) -> Factory {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call| ask(&mut solver, call))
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
