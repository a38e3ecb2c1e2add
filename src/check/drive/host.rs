//! Putting calls to a Rust solver, for the thread driver and the protocol server alike.

use std::sync::Arc;

use crate::check::call::{Answer, Call};
use crate::check::panics::catch_quietly;
use crate::error::MazeError;
use crate::maze::{Watch, take_refusal};

/// A solver as a function from calls to answers. It gives the watch to each maze.
type Solver = Box<dyn FnMut(&Call, Option<Watch>) -> Result<Answer, MazeError>>;

/// Makes fresh solvers.
pub type Factory = Arc<dyn Fn() -> Solver + Send + Sync>;

pub struct Host {
    factory: Factory,
    solver: Option<Solver>,
    watch: Option<Watch>,
}

impl Host {
    pub fn new(factory: Factory, watch: Option<Watch>) -> Host {
        Host {
            factory,
            solver: None,
            watch,
        }
    }

    /// The answer, or the solver's error or panic as text.
    pub fn answer(&mut self, call: &Call) -> Result<Answer, String> {
        let ask = || {
            if *call == Call::New {
                self.solver = None;
            }
            self.solver.get_or_insert_with(|| (self.factory)())(call, self.watch)
        };
        let answer = catch_quietly(ask);
        // A solver may hide the error that it gets.
        if take_refusal() {
            return Err(MazeError::SearchRefused.to_string());
        }
        answer?.map_err(|error| error.to_string())
    }
}
