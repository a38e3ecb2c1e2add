//! What experiments showed about a failure. `hints` runs them, and the engine uses the result to
//! decide how serious the fault is.

use crate::check::mazes::wrong_search::WrongSearch;
use crate::grid::Position;
use crate::judge::{Aspect, Task};

/// All that is known about one failure. The default knows nothing.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// A sentence on how widely the fault occurs, such as "only where there is no path". It is a fact
    /// about the experiments, and no guess.
    pub extent: Option<String>,
    /// A guess at the cause, if one fits every answer in the experiments.
    pub cause: Option<Cause>,
    /// The special case outside which the solver was always right, if there is one.
    pub only_in: Option<Tasks>,
    /// Another aspect of the answer that is wrong in the same way, so that both are one fault.
    pub follows_from: Option<Aspect>,
}

impl Diagnosis {
    /// A diagnosis with an extent, and perhaps a cause.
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

/// A set of tasks, such as those with no path.
#[derive(Clone, Copy, Debug)]
pub enum Tasks {
    /// Those that pass this test.
    Where(fn(&Task) -> bool),
    /// Those whose maze has these numbers of rows and columns.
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
    /// The hint. It says where to look, and does not give the solution away. Its first sentence must make
    /// sense alone, since the summary of a class shows only that.
    pub words: &'static str,
    pub kind: Kind,
    /// Whether the bug drops a *later arrival*: a longer way into a room that leaves more of the budget.
    /// A replay then shows a room where that matters.
    pub loses_later_arrival: bool,
}

/// What kind of bug a cause is. This decides what it costs.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A small mistake in a search that is right.
    Slip(Mend),
    /// The search itself is wrong.
    Algorithm,
    /// Neither of those.
    Other,
}

/// How to undo a slip in a wrong answer, so that the rest of the solver can still be judged.
#[derive(Clone, Copy, Debug)]
pub enum Mend {
    /// Gives the length that the solver meant, from its own length and flags.
    Length(fn(&Task, Option<i128>, &[Position]) -> Option<i128>),
    /// Changes the flags into those that the solver meant.
    Flags(fn(&Task, &mut Vec<Position>)),
    /// Gives what a solver with this slip answers to `num_reachable(k)`.
    Count(fn(&Task, usize) -> usize),
    /// Gives the task that the solver answers in place of the one that it was asked.
    Task(fn(&Task) -> Task),
    /// The search that gives the same answers as the solver.
    Search(WrongSearch),
}

impl Cause {
    /// A cause that is neither a slip nor a wrong algorithm.
    pub const fn new(words: &'static str) -> Cause {
        Cause {
            words,
            kind: Kind::Other,
            loses_later_arrival: false,
        }
    }

    /// A slip, and how to undo it.
    pub const fn slip(words: &'static str, mend: Mend) -> Cause {
        Cause {
            kind: Kind::Slip(mend),
            ..Cause::new(words)
        }
    }

    /// A search that is wrong in itself.
    pub const fn algorithm(words: &'static str) -> Cause {
        Cause {
            kind: Kind::Algorithm,
            ..Cause::new(words)
        }
    }
}

/// Causes with the same words are equal. One bug may have several forms, such as a count that is shifted
/// up or down, and each form has its own mend.
impl PartialEq for Cause {
    fn eq(&self, other: &Cause) -> bool {
        self.words == other.words
    }
}
