//! Putting calls to a Rust solver, for the checker and for the protocol server alike.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once};

use super::call::{Answer, Call, Search};
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze, Watch};

/// Goes into the log, since a solver may swallow the error that it gets.
pub(super) const BORROWED_NOTE: &str = "powermaze: the solver called the maze's built-in search";

/// Makes fresh solvers.
#[derive(Clone)]
pub(super) struct Factory(Arc<dyn Fn() -> Solver + Send + Sync>);

enum Solver {
    Plain(Box<dyn IMazeSolver>),
    WithPower(Box<dyn IMazeSolverWithPower>),
}

impl Factory {
    pub fn with_power<S: IMazeSolverWithPower + 'static>(
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Factory {
        Factory(Arc::new(move || Solver::WithPower(Box::new(make()))))
    }

    pub fn plain<S: IMazeSolver + 'static>(
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Factory {
        Factory(Arc::new(move || Solver::Plain(Box::new(make()))))
    }
}

pub(super) struct Host {
    factory: Factory,
    solver: Option<Solver>,
    watch: Arc<Watch>,
}

impl Host {
    pub fn new(factory: Factory, allow_own_search: bool) -> Host {
        Host { factory, solver: None, watch: Arc::new(Watch::new(allow_own_search, None)) }
    }

    /// The answer, or the solver's error or panic as text.
    pub fn answer(&mut self, call: &Call) -> Result<Answer, String> {
        catch_quietly(|| self.ask(call))?.map_err(|error| error.to_string())
    }

    /// Whether a maze has refused its search since this was last asked.
    pub fn take_refusal(&self) -> bool {
        self.watch.take_refusal()
    }

    fn ask(&mut self, call: &Call) -> Result<Answer, MazeError> {
        if *call == Call::New {
            self.solver = None;
        }
        let solver = self.solver.get_or_insert_with(|| (self.factory.0)());
        match solver {
            Solver::Plain(solver) => ask_plain(solver, call, &self.watch),
            Solver::WithPower(solver) => match *call {
                Call::Search(Search { start, end, power: Some(power) }) => {
                    let length =
                        solver.path_search_with_power(start.0, start.1, end.0, end.1, power)?;
                    Ok(path_answer(length, solver.maze()))
                }
                _ => ask_plain(solver, call, &self.watch),
            },
        }
    }
}

fn ask_plain(
    solver: &mut impl IMazeSolver,
    call: &Call,
    watch: &Arc<Watch>,
) -> Result<Answer, MazeError> {
    match *call {
        Call::New => Ok(Answer::Done),
        Call::Initialize(ref layout) => {
            solver.initialize(layout.maze.clone().watched(watch.clone()));
            Ok(Answer::Done)
        }
        Call::Search(Search { start, end, power: None }) => {
            let length = solver.path_search(start.0, start.1, end.0, end.1)?;
            Ok(path_answer(length, solver.maze()))
        }
        Call::Search(_) => {
            Err(MazeError::Other("this solver has no superpowers; give --no-power".into()))
        }
        Call::Reachable(k) => Ok(Answer::Count(solver.num_reachable(k)? as i128)),
    }
}

fn path_answer(length: Option<usize>, maze: &Maze) -> Answer {
    Answer::Path { length: length.map(|length| length as i128), flags: maze.flagged() }
}

thread_local! {
    /// `Some` while this thread is in a solver; then it receives the place of a panic.
    static PANIC_PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Turns a panic into text. Shrinking repeats one hundreds of times, so it is not printed. Panics
/// anywhere else go to the hook that was there before.
fn catch_quietly<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().map(|at| format!(" at {}:{}", at.file(), at.line()));
            let note = |slot: &RefCell<Option<String>>| {
                slot.borrow_mut().as_mut().map(|slot| *slot = place.unwrap_or_default())
            };
            if PANIC_PLACE.try_with(note).ok().flatten().is_none() {
                previous(info);
            }
        }));
    });
    PANIC_PLACE.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    let place = PANIC_PLACE.take().unwrap_or_default();
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        format!(
            "panicked{place}: {}",
            text.or(payload.downcast_ref().copied()).unwrap_or("no message")
        )
    })
}
