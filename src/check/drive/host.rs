//! Putting calls to a Rust solver, for the thread driver and the protocol server alike.

use std::sync::Arc;

use super::request::Request;
use crate::check::panics::catch_quietly;
use crate::error::MazeError;
use crate::maze::Watch;

/// Goes into the log, since a solver may hide the error that it gets.
pub(in crate::check) const BORROWED_NOTE: &str =
    "powermaze: the solver called the maze's built-in search";

/// A solver as a function from calls to answers. It gives the watch to each maze.
type Solver<C> = Box<dyn FnMut(&C, &Arc<Watch>) -> Result<<C as Request>::Answer, MazeError>>;

/// Makes fresh solvers.
pub(in crate::check) type Factory<C> = Arc<dyn Fn() -> Solver<C> + Send + Sync>;

pub struct Host<C: Request> {
    factory: Factory<C>,
    solver: Option<Solver<C>>,
    pub watch: Arc<Watch>,
}

impl<C: Request> Host<C> {
    pub fn new(factory: Factory<C>, watch: Watch) -> Host<C> {
        Host {
            factory,
            solver: None,
            watch: Arc::new(watch),
        }
    }

    /// The answer, or the solver's error or panic as text.
    pub fn answer(&mut self, call: &C) -> Result<C::Answer, String> {
        let ask = || {
            if *call == C::NEW {
                self.solver = None;
            }
            self.solver.get_or_insert_with(|| (self.factory)())(call, &self.watch)
        };
        catch_quietly(ask)?.map_err(|error| error.to_string())
    }
}
