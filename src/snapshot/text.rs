//! The lines of a snapshot.

use std::fmt;

/// What a solver answered. `Display` shows the query, the length, the walls crossed, the counts and
/// the path. Lines that start with `wrong:` or `error:` say why it is not the right answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Snapshot {
    lines: Vec<String>,
    correct: bool,
}

impl Snapshot {
    /// Whether every call returned, and the length, the flags and the counts are all right.
    ///
    /// Assert this after you compare the text. A change is then shown as a diff, and a wrong answer
    /// still fails if someone has accepted its snapshot.
    pub fn is_correct(&self) -> bool {
        self.correct
    }

    pub(super) fn empty() -> Snapshot {
        Snapshot {
            lines: Vec::new(),
            correct: true,
        }
    }

    pub(super) fn add(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    /// Adds a line about a wrong answer, and marks the snapshot as not correct.
    pub(super) fn add_wrong(&mut self, reason: impl fmt::Display) {
        self.add(format!("wrong: {reason}"));
        self.correct = false;
    }

    /// Adds a line about a call that gave no answer, and marks the snapshot as not correct.
    pub(super) fn add_error(&mut self, error: impl fmt::Display) {
        self.add(format!("error: {error}"));
        self.correct = false;
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}
