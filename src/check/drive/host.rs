//! Making calls on a Rust solver. The thread driver and the protocol server both use this.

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

/// Whether a solver may use the search that is built into `Maze`.
///
/// `Maze` is itself a solver, so a submission could just pass each call on to it. Forbidding that stops
/// the shortcut, but not a determined cheat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInSearch {
    Forbidden,
    Allowed,
}

/// Holds the current solver, and replaces it when a case asks for a new one.
pub struct Host {
    factory: Factory,
    /// `None` until the first call.
    solver: Option<Solver>,
}

impl Host {
    pub fn new(factory: Factory) -> Host {
        Host {
            factory,
            solver: None,
        }
    }

    /// Makes one call. A panic is caught, even one in making or dropping a solver.
    pub fn answer(&mut self, call: &Call) -> Result<Answer, Unanswered> {
        let answer = ask::catch(|| {
            if *call == Call::New {
                self.solver = None;
            }
            let solver = self.solver.get_or_insert_with(|| (self.factory)());
            solver(call)
        });

        // A solver that tries the built-in search gets an error, but might hide it. The try still counts.
        if take_refusal() {
            return Err(Unanswered::Returned(MazeError::SearchRefused));
        }
        answer
    }
}

/// A factory for solvers of the assignment. `ask` turns a call into a method of the solver, and is
/// [`ask::plain`] or [`ask::with_power`].
pub fn factory<S: 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
    ask: fn(&mut S, &Call) -> Result<Answer, MazeError>,
) -> Factory {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call| ask(&mut solver, call))
    })
}

/// A factory for a contest's solution, which is one function of the grid's rows and the budget.
pub fn contest_factory(
    function: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static,
) -> Factory {
    let function = Arc::new(function);
    Arc::new(move || {
        let function = function.clone();
        Box::new(move |call| match call {
            Call::Solve(task, rows) => {
                let length = function(grid_rows(task, *rows), task.budget() as i32);
                Ok(contest_answer(length.into()))
            }
            // The only other call is `New`, and a function has no state to make.
            _ => Ok(Answer::Done),
        })
    })
}
