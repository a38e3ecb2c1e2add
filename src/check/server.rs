//! Serving the line protocol for a Rust solver.

use std::io;
use std::thread;

use super::drive::{self, Factory, factory, plain_factory};
use crate::maze::{IMazeSolver, IMazeSolverWithPower};

/// Small enough that one call a room overflows it on the checker's longest corridor, however small
/// an optimised build makes each frame.
const STACK_BYTES: usize = 384 << 10;

/// Answers the line protocol on standard input and output, until the input ends.
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// fn main() -> std::io::Result<()> {
///     powermaze::check::serve(MySolver::default)
/// }
/// ```
pub fn serve<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> io::Result<()> {
    Server::new(make).run()
}

/// [`serve`], with options.
#[must_use]
pub struct Server {
    factory: Factory,
    allow_own_search: bool,
}

impl Server {
    /// A server for a solver with superpowers.
    pub fn new<S: IMazeSolverWithPower + 'static>(
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Server {
        Server {
            factory: factory(make),
            allow_own_search: false,
        }
    }

    /// A server for a solver that has only [`IMazeSolver`].
    pub fn plain<S: IMazeSolver + 'static>(make: impl Fn() -> S + Send + Sync + 'static) -> Server {
        Server {
            factory: plain_factory(make),
            allow_own_search: false,
        }
    }

    /// Leaves the search of the mazes that it hands out switched on, for serving `Maze` itself.
    pub fn allow_own_search(self) -> Server {
        Server {
            allow_own_search: true,
            ..self
        }
    }

    /// Serves until standard input ends. The solver runs on a stack of 384 KiB on every platform.
    ///
    /// # Errors
    /// If reading or writing fails. The solver's errors and panics are answers, not errors.
    pub fn run(self) -> io::Result<()> {
        let worker = thread::Builder::new()
            .name("solver".into())
            .stack_size(STACK_BYTES);
        let conversation =
            worker.spawn(move || drive::serve(self.factory, self.allow_own_search))?;
        conversation
            .join()
            .unwrap_or_else(|_| Err(io::Error::other("the solver panicked as it was dropped")))
    }
}
