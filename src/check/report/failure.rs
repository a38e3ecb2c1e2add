//! One failure, explained.

use std::fmt;

use super::attempt::Attempt;
use super::text::{LEGEND, Panel, indented, shortened, side_by_side, wrapped};
use crate::check::call::{Call, mazes};
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::maze::Maze;

/// A failure in a problem's own words and pictures.
#[derive(Clone, Debug, Default)]
pub(in crate::check) struct Explanation {
    /// The calls in the solver's language, a line each.
    pub listing: String,
    pub expected: String,
    pub actual: String,
    pub panels: Vec<Panel>,
    /// Whether a panel draws a path, and so needs the legend.
    pub draws_path: bool,
    /// A sentence, and the code that it introduces.
    pub reproduction: (&'static str, String),
}

/// The smallest case that was found for a fault. `Display` explains it in full.
#[derive(Clone, Debug)]
pub struct Failure {
    pub(in crate::check) fault: Fault,
    pub(in crate::check) skill: String,
    pub(in crate::check) calls: Vec<Call>,
    pub(in crate::check) explanation: Explanation,
    pub(in crate::check) extent: Option<String>,
    pub(in crate::check) hint: Option<&'static str>,
    pub(in crate::check) log: String,
    pub(in crate::check) same_as: Option<Group>,
    pub(in crate::check) attempt: Option<Attempt>,
}

impl Failure {
    /// How the solver failed.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The name of the skill whose case showed it.
    pub fn skill(&self) -> &str {
        &self.skill
    }

    /// The maze of the call that failed, unless the solver failed before it had one.
    pub fn maze(&self) -> Option<&Maze> {
        mazes(&self.calls).next_back().map(|maze| &**maze)
    }

    /// The calls as requests of the line protocol. The last is the one that failed.
    pub fn calls(&self) -> Vec<String> {
        self.calls.iter().map(Call::to_string).collect()
    }

    /// What the last call should have given.
    pub fn expected(&self) -> &str {
        &self.explanation.expected
    }

    /// What it gave, or what happened instead.
    pub fn actual(&self) -> &str {
        &self.explanation.actual
    }

    /// How widely the fault occurs, as further experiments showed. This is a fact, not a guess.
    pub fn extent(&self) -> Option<&str> {
        self.extent.as_deref()
    }

    /// An earlier group that seems to have failed by the same fault.
    pub fn same_as(&self) -> Option<Group> {
        self.same_as
    }

    /// A guess at the cause, given only if an experiment that could have refuted it did not.
    pub fn hint(&self) -> Option<&str> {
        self.hint
    }

    /// What a program printed during this case, shortened, with control characters spelt out.
    pub fn log(&self) -> &str {
        &self.log
    }

    /// A test that fails in the same way, in the solver's language, or else protocol requests.
    pub fn reproduction(&self) -> String {
        self.explanation.reproduction.1.clone()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Explanation {
            listing,
            expected,
            actual,
            panels,
            draws_path,
            reproduction,
            ..
        } = &self.explanation;
        writeln!(
            f,
            "Found by the skill \"{}\". The last of these calls goes wrong:\n",
            self.skill
        )?;
        writeln!(f, "{}\n", indented(listing))?;
        write!(f, "Expected: {expected}\nActual:   {actual}")?;
        if !panels.is_empty() {
            write!(f, "\n\n{}", indented(&side_by_side(panels)))?;
        }
        if *draws_path {
            write!(f, "\n\n    {LEGEND}")?;
        }
        if let Some(extent) = &self.extent {
            write!(f, "\n\n{}", wrapped(extent))?;
        }
        if let Some(hint) = self.hint {
            write!(f, "\n\n{}", wrapped(&format!("A guess: {hint}")))?;
        }
        if !self.log.is_empty() {
            write!(
                f,
                "\n\nThe program printed:\n\n{}",
                indented(&shortened(&self.log, 8))
            )?;
        }
        write!(f, "\n\n{}\n\n{}", reproduction.0, indented(&reproduction.1))
    }
}
