//! What a solver did in one search: its answer, and the rooms that it looked at on the way.
//!
//! A *look* is the solver reading a room's walls. The maze reports these, so they are recorded with no
//! change to the solver. If a solver searches its own copy of the maze, only the copying is seen.

use std::ops::Range;

use super::diagnosis::Cause;
use crate::grid::Position;
use crate::judge::call::{CaseSearch, last_search};
use crate::judge::{
    Call, CallError, Fault, MOST_LOOKS, Outcome, Reply, Route, Run, Task, length_text,
};
use crate::maze::Maze;
use crate::text::counted;

/// In a maze of so few rooms, a real search may well read them in reading order.
const TINY_MAZE_ROOMS: usize = 4;

/// One search by a solver, right or wrong.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    /// The task, the solver's answers, and what is wrong with them.
    pub outcome: Outcome,
    /// The path that its flags make, if they make one, and the right path to compare with.
    pub route: Route,
    /// The rooms whose walls it read, in order, if it can report them.
    pub looks: Option<Vec<Position>>,
    /// Which of the looks are the search's own. Others came when it was given the maze, or as it counted.
    pub(super) search_looks: Range<usize>,
    /// The checker's guess at the cause of a fault.
    pub cause: Option<Cause>,
    /// What it printed, if that was asked for.
    pub log: String,
}

impl Attempt {
    /// What the solver did in the last search of a run, if there is a search.
    pub fn of(calls: &[Call], run: &Run) -> Option<Attempt> {
        let CaseSearch { index, task, .. } = last_search(calls)?;

        // A solver may read the walls when it is given the maze, so that call belongs to the attempt too.
        let first_call = match calls[index - 1] {
            Call::Initialize { .. } => index - 1,
            _ => index,
        };
        let outcome = Outcome::of(task, calls, run, first_call);

        let mut attempt = Attempt {
            route: Route::of(&outcome.task, outcome.flags().unwrap_or_default()),
            outcome,
            looks: None,
            search_looks: 0..0,
            cause: None,
            log: String::new(),
        };
        if let Some(looks_by_call) = &run.looks {
            attempt.keep_looks(looks_by_call, first_call, index);
        }
        Some(attempt)
    }

    /// Joins the looks of the calls from `first_call` on, and notes which are those of `search_call`.
    fn keep_looks(
        &mut self,
        looks_by_call: &[Vec<Position>],
        first_call: usize,
        search_call: usize,
    ) {
        let mut looks = Vec::new();
        for (call, of_call) in looks_by_call.iter().enumerate().skip(first_call) {
            let before = looks.len();
            looks.extend(of_call);

            // If the solver failed before its search, the range stays empty, after all the looks.
            if call < search_call {
                self.search_looks = looks.len()..looks.len();
            } else if call == search_call {
                self.search_looks = before..looks.len();
            }
        }
        self.looks = Some(looks);
    }

    /// The maze, the ends and the budget of the search.
    pub fn task(&self) -> &Task {
        &self.outcome.task
    }

    /// Whether counts were asked for after the search. They have a verdict of their own.
    pub fn has_counts(&self) -> bool {
        !self.outcome.counts.is_empty() || self.outcome.failed.is_some()
    }

    /// A sentence that says whether the search is right, and if not what is wrong. An error comes first.
    pub fn verdict(&self) -> String {
        match (&self.outcome.reply, &self.outcome.failed) {
            (Some(reply), None) => self.verdict_on(reply),
            (Some(reply), Some((_, error))) => format!(
                "A count failed ({}): {}. {}",
                error.fault,
                error.message,
                self.verdict_on(reply)
            ),
            (None, Some((_, error))) if error.todo().is_some() => nothing_to_test(error),
            (None, Some((_, error))) => format!("Failed ({}): {}", error.fault, error.message),
            (None, None) => unreachable!("a search is answered, or fails"),
        }
    }

    /// Whether the solver ended at the starter's placeholder for the search.
    pub fn is_unwritten(&self) -> bool {
        let error = self.outcome.failed.as_ref().map(|(_, error)| error);
        self.outcome.reply.is_none() && error.and_then(CallError::todo).is_some()
    }

    /// The verdict on a search that gave an answer.
    fn verdict_on(&self, reply: &Reply) -> String {
        // A bare "Right" would mislead if a wrong count follows.
        let good = if self.has_counts() {
            "The search itself is right"
        } else {
            "Right"
        };
        let crossing = match &self.route.path {
            Some(path) => format!(", crossing {}", counted(path.crossed_walls().len(), "wall")),
            None => String::new(),
        };
        let right = length_text(self.task().length());

        match (reply.faults.first(), reply.length) {
            (None, None) => format!("{good}: there is no path"),
            (None, Some(length)) => format!("{good}: length {length}{crossing}"),
            (Some(Fault::WrongFlags), None) => {
                "Wrong: there is no path, so no room should be flagged".into()
            }
            (Some(Fault::WrongFlags), Some(_)) => format!(
                "Wrong: the length, {right}, is right, but the flags are not a shortest path within the budget"
            ),
            (Some(_), None) => {
                format!("Wrong: it found no path, but there is one of length {right}")
            }
            (Some(_), Some(length)) if self.task().path().is_none() => {
                format!("Wrong: it gave length {length}, but there is no path")
            }
            (Some(_), Some(length)) => {
                format!("Wrong: it gave length {length}, but the right length is {right}")
            }
        }
    }

    /// Whether the looks follow the search. They do not if the solver searched a copy of the maze.
    pub fn shows_search(&self) -> bool {
        let looks = self.looks.as_deref().unwrap_or_default();
        looks.len() > self.search_looks.start && !is_only_copying(looks, self.task().maze())
    }

    /// Why the looks do not show the whole search, if they do not.
    pub fn note_on_looks(&self) -> Option<String> {
        let why = match self.looks.as_deref() {
            None => "This solver does not report which rooms it reads",
            Some([]) => "The solver read no walls",
            Some(looks) if looks.len() >= MOST_LOOKS => {
                return Some(format!(
                    "The recording was cut short after {MOST_LOOKS} looks."
                ));
            }
            Some(looks) if looks.len() == self.search_looks.start => {
                "The solver read the walls only when it was given the maze"
            }
            Some(looks) if is_only_copying(looks, self.task().maze()) => {
                "The solver read every room, row by row"
            }
            Some(_) => return None,
        };
        Some(format!("{why}, so the replay may not show its search."))
    }
}

/// Whether the looks just go through the whole maze row by row, once or several times.
fn is_only_copying(looks: &[Position], maze: &Maze) -> bool {
    // In a corridor or a tiny maze, a real search may go in that order too.
    let rooms = maze.grid().rooms();
    let is_corridor = maze.rows() == 1 || maze.columns() == 1;
    if is_corridor || rooms <= TINY_MAZE_ROOMS {
        return false;
    }

    // In a large maze, the recording may be full before the copy is.
    let covers_maze = looks.len() >= rooms.min(MOST_LOOKS);
    let mut numbered = looks.iter().enumerate();
    covers_maze && numbered.all(|(index, &room)| room == maze.grid().position(index % rooms))
}

/// What is said of a search that still has the starter's placeholder.
pub(super) fn nothing_to_test(error: &CallError) -> String {
    format!(
        "Nothing to test yet: this search is not written.\n{}",
        error.message
    )
}
