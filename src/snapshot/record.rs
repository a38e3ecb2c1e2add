//! Writing down what a solver answered, and what the judge says of it.

use super::text::Snapshot;
use crate::grid::Position;
use crate::judge::{Call, CallError, Fault, Outcome, Reply, Task, length_text};
use crate::maze::Path;
use crate::text::joined;

/// Which path a snapshot shows for right flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ShownPath {
    /// The path that the solver flagged.
    Own,
    /// The same for every correct solver, however it breaks ties.
    Canonical,
}

impl Snapshot {
    /// A snapshot that has only its first line.
    pub(super) fn of_query(start: Position, end: Position, budget: usize) -> Snapshot {
        let mut snapshot = Snapshot::empty();
        snapshot.add(format!(
            "query: {} to {}, budget {budget}",
            room(start),
            room(end)
        ));
        snapshot
    }

    /// The snapshot of an outcome. Its counts, if it has any, must be those of
    /// [`lengths_to_count`](super::lengths_to_count).
    pub(crate) fn of(outcome: &Outcome, shown: ShownPath) -> Snapshot {
        let task = &outcome.task;
        let mut snapshot = Snapshot::of_query(task.start(), task.end(), task.budget());
        match (&outcome.reply, &outcome.failed) {
            (Some(reply), _) => snapshot.add_answers(outcome, reply, shown),
            (None, Some((call, error))) => snapshot.add_error(failed(call, error)),
            (None, None) => unreachable!("a search is answered, or fails"),
        }
        snapshot
    }

    /// Adds every line after the first. Their order and wording are fixed, since users store them.
    fn add_answers(&mut self, outcome: &Outcome, reply: &Reply, shown: ShownPath) {
        let task = &outcome.task;
        let flags_are_right = !reply.faults.contains(&Fault::WrongFlags);

        // With no path a solver may flag the start, and that must not change the text.
        let flags = if flags_are_right && (shown == ShownPath::Canonical || task.path().is_none()) {
            task.right_flags()
        } else {
            reply.flags.clone().unwrap_or_default()
        };
        let path = task.ordered(&flags);

        self.add(format!("length: {}", length_text(reply.length)));
        if reply.faults.contains(&Fault::WrongLength) {
            let right = length_text(task.length());
            self.add_wrong(format!("the length should be {right}"));
        }
        if let Some(path) = &path {
            self.add(format!("walls crossed: {}", path.crossed_walls().len()));
        }

        // The path is worth showing even if a count fails.
        self.add_counts(outcome);
        self.add(path_line(path.as_ref(), &flags));
        if !flags_are_right {
            self.add_wrong("the flags are not a valid shortest path");
        }

        self.add(ties_line(task, shown));
        self.add(task.picture(&flags));
    }

    /// Adds the line of counts, and a line for a count that is wrong or that failed.
    fn add_counts(&mut self, outcome: &Outcome) {
        let right = outcome.task.counts();

        // The line needs every count up to just past the farthest room. It is left out if the
        // counts were not asked for, or if the solver failed before it gave them all.
        if let Some(listed) = outcome.counts.get(..=right.len()) {
            // Zeros at the end are not shown.
            let last = listed.iter().rposition(|count| count.given != 0);
            let given = listed[..=last.unwrap_or(0)].iter().map(|count| count.given);
            self.add(format!("counts: {}", joined(given, " ")));

            match outcome.counts.iter().find(|count| !count.is_right) {
                // The line does not show this count, so it has to be named.
                Some(far) if far.k > right.len() => self.add_wrong(format!(
                    "num_reachable({}) is {}, but should be 0",
                    far.k, far.given
                )),
                Some(_) => self.add_wrong(format!("the counts should be {}", joined(right, " "))),
                None => {}
            }
        }

        if let Some((call, error)) = &outcome.failed {
            self.add_error(failed(call, error));
        }
    }
}

/// The rooms of the path in order or, if the flags make no path, the flags as they are.
fn path_line(path: Option<&Path>, flags: &[Position]) -> String {
    match path {
        Some(path) => format!("path: {}", joined(path.rooms().map(room), " ")),
        None if flags.is_empty() => "path: none".into(),
        None => format!("flags: {}", joined(flags.iter().copied().map(room), " ")),
    }
}

/// Tells the reader whether another correct solver could give another snapshot.
fn ties_line(task: &Task, shown: ShownPath) -> &'static str {
    if !task.has_ties() {
        return "ties: none";
    }
    match shown {
        ShownPath::Canonical => "ties: other paths are as short, and any is accepted",
        ShownPath::Own => "ties: other paths are as short, so another correct solver may differ",
    }
}

/// An error or a panic, with the name of the call.
fn failed(call: &Call, error: &CallError) -> String {
    // The message starts with "panicked" or "error:" in the first two cases.
    let verb = match error.fault {
        Fault::Panic => "",
        Fault::Error | Fault::BorrowedSearch => "returned an ",
        _ => "failed: ",
    };
    format!("{} {verb}{}", call.in_rust(), error.message)
}

/// A position as a snapshot writes it.
fn room((row, col): Position) -> String {
    format!("{row},{col}")
}
