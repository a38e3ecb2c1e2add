//! Writing down what a solver answered, and what the judge says of it.

use super::text::Snapshot;
use crate::grid::Position;
use crate::judge::{Call, CallError, Fault, Outcome, Reply, length_text};
use crate::text::joined;

/// Which path a snapshot shows for right flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ShownPath {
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

    /// The outcome's counts, if it has any, must go up from 0 to past the farthest room.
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
        self.add(match &path {
            Some(path) => format!("path: {}", joined(path.rooms().map(room), " ")),
            None if flags.is_empty() => "path: none".into(),
            None => format!("flags: {}", joined(flags.iter().copied().map(room), " ")),
        });
        if !flags_are_right {
            self.add_wrong("the flags are not a valid shortest path");
        }

        self.add(match shown {
            _ if !task.has_ties() => "ties: none",
            ShownPath::Canonical => "ties: other paths are as short, and any is accepted",
            ShownPath::Own => {
                "ties: other paths are as short, so another correct solver may differ"
            }
        });
        self.add(task.picture(&flags));
    }

    fn add_counts(&mut self, outcome: &Outcome) {
        let right = outcome.task.counts();
        // The line goes up to the first length that no room has, and is left out if it is not whole.
        if let Some(listed) = outcome.counts.get(..=right.len()) {
            let last = listed.iter().rposition(|count| count.given != 0);
            let given = listed[..=last.unwrap_or(0)].iter().map(|count| count.given);
            self.add(format!("counts: {}", joined(given, " ")));

            match outcome.counts.iter().find(|count| !count.is_right) {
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

/// An error or a panic, with the name of the call.
fn failed(call: &Call, error: &CallError) -> String {
    let verb = match error.fault {
        Fault::Panic => "",
        Fault::Error | Fault::BorrowedSearch => "returned an ",
        _ => "failed: ",
    };
    format!("{} {verb}{}", call.in_rust(), error.message)
}

fn room((row, col): Position) -> String {
    format!("{row},{col}")
}
