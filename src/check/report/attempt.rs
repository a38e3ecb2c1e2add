//! What a solver did in one search: its answer, and the rooms that it looked at on the way.

use std::ops::Range;

use super::diagnosis::Cause;
use crate::grid::Position;
use crate::judge::call::searches;
use crate::judge::{
    Call, CallError, Fault, MOST_LOOKS, Outcome, Reply, Route, Run, Task, length_text,
};
use crate::text::counted;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub outcome: Outcome,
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
        let (search, _, task) = searches(calls).next_back()?;
        // A solver may read the walls when it is given the maze.
        let first = match calls[search - 1] {
            Call::Initialize { .. } => search - 1,
            _ => search,
        };
        let looks = run
            .looks
            .as_ref()
            .map(|looks| looks.get(first..).unwrap_or_default());
        let mut sizes = looks.unwrap_or_default().iter().map(Vec::len);
        let before: usize = sizes.by_ref().take(search - first).sum();
        let during = sizes.next().unwrap_or(0);
        let outcome = Outcome::of(task, calls, run, first);

        Some(Attempt {
            route: Route::of(&outcome.task, outcome.flags().unwrap_or_default()),
            outcome,
            looks: looks.map(<[_]>::concat),
            search_looks: before..before + during,
            cause: None,
            log: String::new(),
        })
    }

    pub fn task(&self) -> &Task {
        &self.outcome.task
    }

    /// Whether counts were asked for after the search. They have a verdict of their own.
    pub fn has_counts(&self) -> bool {
        !self.outcome.counts.is_empty() || self.outcome.failed.is_some()
    }

    /// Whether the search is right, and if not what is wrong. An error comes first.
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

    fn verdict_on(&self, reply: &Reply) -> String {
        let good = if self.has_counts() {
            "The search itself is right"
        } else {
            "Right"
        };
        let crossing = self.route.path.as_ref().map_or(String::new(), |path| {
            format!(", crossing {}", counted(path.crossed_walls().len(), "wall"))
        });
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
        let maze = self.task().maze();
        let rooms = maze.grid().rooms();
        let is_in_reading_order =
            |(index, &room): (usize, &Position)| room == maze.grid().position(index % rooms);
        // In a corridor or a tiny maze, a real search may well go in reading order.
        let only_copied = maze.rows().min(maze.columns()) > 1
            && rooms > 4
            && looks.len() >= rooms.min(MOST_LOOKS)
            && looks.iter().enumerate().all(is_in_reading_order);
        looks.len() > self.search_looks.start && !only_copied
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
            Some(_) if self.shows_search() => return None,
            Some(_) => "The solver read every room, row by row",
        };
        Some(format!("{why}, so the replay may not show its search."))
    }
}

/// What is said of a search that still has the starter's placeholder.
pub(super) fn nothing_to_test(error: &CallError) -> String {
    format!(
        "Nothing to test yet: this search is not written.\n{}",
        error.message
    )
}
