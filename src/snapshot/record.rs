//! Comparing each of a solver's answers with the right one.

use super::text::Snapshot;
use crate::check::{CallError, Fault, Task, length_text};
use crate::grid::Position;
use crate::text::joined;

/// What a solver gave for one query.
pub(super) struct Answers {
    pub length: Option<i128>,
    pub flags: Vec<Position>,
    /// For each of [`lengths_to_ask`] in turn, up to the first error.
    pub counts: Vec<Result<i128, CallError>>,
}

/// Every length up to one past the farthest room, and then one that no path has. A table with a place
/// for each room fails there.
pub(super) fn lengths_to_ask(task: &Task) -> impl Iterator<Item = usize> {
    let far = task.rooms().saturating_mul(2 * task.maze().wall_cost());
    (0..=task.counts().len()).chain([far])
}

/// An error or a panic, with the name of the call.
pub(super) fn failed(call: &str, error: &CallError) -> String {
    let message = error.message.trim_start_matches("error: ");
    let verb = if error.fault == Fault::Panic {
        ""
    } else {
        "returned an error: "
    };
    format!("{call} {verb}{message}")
}

/// Each field is a method of [`Query`](super::Query), and is described there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Options {
    pub any_path: bool,
    pub without_counts: bool,
}

impl Options {
    pub fn add_answers(&self, task: &Task, answers: Answers, snapshot: &mut Snapshot) {
        let Answers {
            length,
            mut flags,
            counts,
        } = answers;
        let flags_are_right = task.has_flags(&flags);
        // With no path a solver may flag the start, and that must not change the text.
        if flags_are_right && (self.any_path || task.path().is_none()) {
            flags = task.right_flags();
        }
        let path = task.ordered(&flags);

        snapshot.add(format!("length: {}", length_text(length)));
        if !task.has_length(length) {
            snapshot.add_wrong(format!(
                "the length should be {}",
                length_text(task.length())
            ));
        }
        if let Some(path) = &path {
            snapshot.add(format!("walls crossed: {}", path.crossed_walls().len()));
        }
        // The path is worth showing even if a count fails.
        if !self.without_counts {
            if let Err(error) = add_counts(task, &counts, snapshot) {
                snapshot.add_error(error);
            }
        }
        snapshot.add(match &path {
            Some(path) => format!("path: {}", joined(path.rooms().map(room), " ")),
            None if flags.is_empty() => "path: none".into(),
            None => format!("flags: {}", joined(flags.iter().copied().map(room), " ")),
        });
        if !flags_are_right {
            snapshot.add_wrong("the flags are not a valid shortest path");
        }
        snapshot.add(match task.has_ties() {
            true if self.any_path => "ties: other paths are as short, and any is accepted",
            true => "ties: other paths are as short, so another correct solver may differ",
            false => "ties: none",
        });
        snapshot.add(task.picture(&flags));
    }
}

fn add_counts(
    task: &Task,
    given: &[Result<i128, CallError>],
    snapshot: &mut Snapshot,
) -> Result<(), String> {
    let right: Vec<i128> = task
        .counts()
        .into_iter()
        .map(|count| count as i128)
        .collect();
    let mut given = lengths_to_ask(task)
        .zip(given)
        .map(|(k, count)| match count {
            Ok(count) => Ok((k, *count)),
            Err(error) => Err(failed(&format!("num_reachable({k})"), error)),
        });
    let mut counts = Vec::new();
    for count in given.by_ref().take(right.len() + 1) {
        counts.push(count?.1);
    }
    // Drop the zeros at the end, but keep the first count.
    counts.truncate(
        counts
            .iter()
            .rposition(|&count| count != 0)
            .map_or(1, |last| last + 1),
    );
    snapshot.add(format!("counts: {}", joined(&counts, " ")));
    if counts != right {
        snapshot.add_wrong(format!("the counts should be {}", joined(right, " ")));
    } else if let Some((far, count)) = given.next().transpose()?.filter(|&(_, count)| count != 0) {
        snapshot.add_wrong(format!("num_reachable({far}) is {count}, but should be 0"));
    }
    Ok(())
}

pub(super) fn room((row, col): Position) -> String {
    format!("{row},{col}")
}
