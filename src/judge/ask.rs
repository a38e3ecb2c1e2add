//! Making one call to a Rust solver: from a [`Call`] to a method of the traits, and from its result
//! to an [`Answer`].

use super::call::{Answer, Call, SearchCall};
use super::fault::{CallError, Fault};
use super::panics::catch_quietly;
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};

/// Why a Rust solver gave no answer.
pub enum Unanswered {
    /// It panicked. The text gives the place and the message.
    Panicked(String),
    /// It returned an error.
    Returned(MazeError),
}

impl From<Unanswered> for CallError {
    fn from(why: Unanswered) -> CallError {
        match why {
            Unanswered::Panicked(text) => CallError::quoting(Fault::Panic, &text),
            Unanswered::Returned(MazeError::SearchRefused) => CallError::borrowed_search(),
            Unanswered::Returned(error) => CallError::quoting(Fault::Error, &error.to_string()),
        }
    }
}

/// Makes a call that may panic.
pub fn catch(call: impl FnOnce() -> Result<Answer, MazeError>) -> Result<Answer, Unanswered> {
    let returned = catch_quietly(call).map_err(Unanswered::Panicked)?;
    returned.map_err(Unanswered::Returned)
}

/// Makes a call to a solver that implements both traits.
pub fn with_power<S>(solver: &mut S, call: &Call) -> Result<Answer, MazeError>
where
    S: IMazeSolverWithPower + ?Sized,
{
    let Call::Search(SearchCall {
        start,
        end,
        power: Some(power),
    }) = *call
    else {
        return plain(solver, call);
    };

    let length = solver.path_search_with_power(start.0, start.1, end.0, end.1, power)?;
    Ok(path_answer(length, solver.maze()))
}

/// Makes a call to a solver that implements only [`IMazeSolver`].
pub fn plain<S: IMazeSolver + ?Sized>(solver: &mut S, call: &Call) -> Result<Answer, MazeError> {
    match *call {
        // Neither is a method of the traits. The caller makes new solvers, and calls contest
        // solutions.
        Call::New | Call::Solve(..) => Ok(Answer::Done),
        Call::Initialize { ref maze, .. } => {
            solver.initialize(Maze::clone(maze));
            Ok(Answer::Done)
        }
        Call::Search(SearchCall { power: Some(_), .. }) => Err(MazeError::Other(
            "this solver has no superpowers, so check it without them".into(),
        )),
        Call::Search(SearchCall { start, end, .. }) => {
            let length = solver.path_search(start.0, start.1, end.0, end.1)?;
            Ok(path_answer(length, solver.maze()))
        }
        Call::Reachable(k) => Ok(Answer::Count(solver.num_reachable(k)? as i128)),
    }
}

/// The answer to a search: the length that it returned, and the flags that it left in the maze.
fn path_answer(length: Option<usize>, maze: &Maze) -> Answer {
    Answer::Path {
        length: length.map(|length| length as i128),
        flags: maze.flagged(),
    }
}
