//! One failure, explained.

use std::fmt;

use super::attempt::Attempt;
use super::explain::pictures;
use super::text::{indented, shortened, wrapped};
use crate::check::call::{Call, mazes};
use crate::check::fault::Fault;
use crate::check::finding::Finding;
use crate::check::group::Group;
use crate::maze::Maze;
use crate::text::joined;

/// The smallest case that was found for a fault. `Display` explains it in full.
#[derive(Clone, Debug)]
pub struct Failure {
    pub(crate) finding: Finding,
    pub(crate) skill: String,
    /// The calls in the solver's language, a line each.
    pub(crate) listing: String,
    pub(crate) expected: String,
    pub(crate) actual: String,
    /// What to do with some code, and that code.
    pub(crate) reproduction: Option<(&'static str, String)>,
    pub(crate) extent: Option<String>,
    pub(crate) hint: Option<&'static str>,
    pub(crate) log: String,
    pub(crate) same_as: Option<Group>,
    pub(crate) attempt: Option<Attempt>,
}

impl Failure {
    /// How the solver failed.
    pub fn fault(&self) -> Fault {
        self.finding.fault
    }

    /// The name of the skill whose case showed it.
    pub fn skill(&self) -> &str {
        &self.skill
    }

    /// The maze of the call that failed, unless the solver failed before it had one.
    pub fn maze(&self) -> Option<&Maze> {
        mazes(&self.finding.calls).next_back().map(|maze| &**maze)
    }

    /// The calls as requests of the line protocol. The last is the one that failed.
    pub fn calls(&self) -> Vec<String> {
        self.finding.calls.iter().map(Call::to_string).collect()
    }

    /// What the last call should have given.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// What it gave, or what happened instead.
    pub fn actual(&self) -> &str {
        &self.actual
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

    /// A test that fails in the same way, in the solver's language, or else protocol requests. It is
    /// empty if the case is too large to print.
    pub fn reproduction(&self) -> String {
        self.reproduction.clone().unwrap_or_default().1
    }

    /// All but the test that reproduces it. The maze comes first.
    pub(super) fn in_brief(&self) -> String {
        let log = indented(&shortened(&self.log, 3));
        let paragraphs = [
            indented(&pictures(&self.finding)),
            format!(
                "Found by the skill \"{}\". The last of these calls goes wrong:\n{}",
                self.skill,
                indented(&self.listing)
            ),
            format!("Expected: {}\nActual:   {}", self.expected, self.actual),
            self.hint
                .map(|hint| wrapped(&format!("A guess: {hint}")))
                .unwrap_or_default(),
            self.extent.as_deref().map(wrapped).unwrap_or_default(),
            if log.is_empty() {
                log
            } else {
                format!("The program printed:\n{log}")
            },
        ];
        joined(paragraphs.iter().filter(|text| !text.is_empty()), "\n\n")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_brief())?;
        match &self.reproduction {
            Some((step, code)) => write!(f, "\n\nTo reproduce it, {step}:\n{}", indented(code)),
            None => Ok(()),
        }
    }
}
