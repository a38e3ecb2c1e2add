//! Watching a solver that is being checked: what it reads, and whether it borrows our search.
//!
//! A solver is handed a `Maze`, and a `Maze` can solve itself. So that a student cannot just call
//! that, the checker switches the built-in search off wherever a solver runs.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::error::MazeError;
use crate::grid::Position;

/// Called with each room that is read, in a maze that the checker gave out or a clone of one.
pub(crate) type Watch = fn(Position);

/// Whether this build of the library can search at all.
///
/// When the command compiles a Rust solver, it links it with a build that cannot. A switch at run
/// time would not be enough there, since a solver can run code before the switch is set.
pub(crate) const HAS_SEARCH: bool = option_env!("POWERMAZE_WITHOUT_SEARCH").is_none();

// The search is switched off for the solver, and not for its maze, since a maze can be copied.
static IS_OFF_EVERYWHERE: AtomicBool = AtomicBool::new(false);
thread_local! {
    static IS_OFF_HERE: Cell<bool> = const { Cell::new(false) };
    static WAS_REFUSED: Cell<bool> = const { Cell::new(false) };
}

/// Switches the built-in search off for this thread, for good.
pub(crate) fn forbid_search_on_this_thread() {
    IS_OFF_HERE.set(true);
}

/// Switches the built-in search off for every thread of the process, for good.
pub(crate) fn forbid_search_everywhere() {
    IS_OFF_EVERYWHERE.store(true, Relaxed);
}

/// Fails if the search is off. The refusal is remembered, in case the solver ignores the error.
pub(super) fn may_search() -> Result<(), MazeError> {
    if !HAS_SEARCH || IS_OFF_HERE.get() || IS_OFF_EVERYWHERE.load(Relaxed) {
        WAS_REFUSED.set(true);
        return Err(MazeError::SearchRefused);
    }
    Ok(())
}

/// Panics in a build without the search. It guards the callers that cannot return an error, as in a
/// check, a snapshot or a page.
pub(crate) fn assert_has_search() {
    if !HAS_SEARCH {
        panic!("{}", MazeError::SearchRefused);
    }
}

/// Whether this thread was refused a search since this was last asked.
pub(crate) fn take_refusal() -> bool {
    WAS_REFUSED.take()
}
