//! What experiments showed about a failure.

use crate::check::mazes::wrong_search::WrongSearch;
use crate::grid::Position;
use crate::judge::{Aspect, Task};

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// How widely the fault occurs. This is a fact.
    pub extent: Option<String>,
    /// A cause that an experiment could have refuted, and did not.
    pub cause: Option<Cause>,
    /// The special case outside which the solver was always right, if there is one.
    pub only_in: Option<Tasks>,
    /// Another aspect of the answer that is wrong in the same way.
    pub follows_from: Option<Aspect>,
}

impl Diagnosis {
    pub fn new(extent: impl Into<String>, cause: Option<Cause>) -> Diagnosis {
        Diagnosis {
            extent: Some(extent.into()),
            ..cause.into()
        }
    }
}

impl From<Option<Cause>> for Diagnosis {
    fn from(cause: Option<Cause>) -> Diagnosis {
        Diagnosis {
            cause,
            ..Diagnosis::default()
        }
    }
}

/// Some kind of task.
#[derive(Clone, Copy, Debug)]
pub enum Tasks {
    Where(fn(&Task) -> bool),
    OfSize((usize, usize)),
}

impl Tasks {
    pub fn contains(self, task: &Task) -> bool {
        match self {
            Tasks::Where(holds) => holds(task),
            Tasks::OfSize(size) => task.maze().size() == size,
        }
    }
}

/// A bug that would explain a failure.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    /// Where to look, and not what to write. The first sentence stands alone in a class's summary.
    pub words: &'static str,
    pub kind: Kind,
    /// The bug loses a later arrival, so a report can show the room where that matters.
    pub loses_later_arrival: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A small mistake in a search that is right.
    Slip(Mend),
    /// The search itself is wrong.
    Algorithm,
    Other,
}

/// How to undo a slip in a wrong answer, so that the rest of the solver can still be judged.
#[derive(Clone, Copy, Debug)]
pub enum Mend {
    /// Gives the length that the solver meant, from its own length and flags.
    Length(fn(&Task, Option<i128>, &[Position]) -> Option<i128>),
    /// Changes the flags into those that the solver meant.
    Flags(fn(&Task, &mut Vec<Position>)),
    /// Gives the count that the slip makes of the right one, for some k.
    Count(fn(&Task, usize) -> usize),
    /// Gives the task that the solver answers in place of the one that it was asked.
    Task(fn(&Task) -> Task),
    /// The search that gives the same answers as the solver.
    Search(WrongSearch),
}

impl Cause {
    pub const fn new(words: &'static str) -> Cause {
        Cause {
            words,
            kind: Kind::Other,
            loses_later_arrival: false,
        }
    }

    pub const fn slip(words: &'static str, mend: Mend) -> Cause {
        Cause {
            kind: Kind::Slip(mend),
            ..Cause::new(words)
        }
    }

    pub const fn algorithm(words: &'static str) -> Cause {
        Cause {
            kind: Kind::Algorithm,
            ..Cause::new(words)
        }
    }
}

/// Two models of one bug, such as a count that is shifted up or down, are one cause.
impl PartialEq for Cause {
    fn eq(&self, other: &Cause) -> bool {
        self.words == other.words
    }
}
