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
    /// The problem's own letter for the start is `B`.
    pub starts_at_b: bool,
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

    /// A test that fails in the same way, in the solver's language, or else protocol requests. It is
    /// empty if the case is too large to print.
    pub fn reproduction(&self) -> String {
        self.explanation.reproduction.1.clone()
    }
}

impl Failure {
    /// All but the test that reproduces it. The maze comes first.
    pub(super) fn in_brief(&self) -> String {
        let Explanation {
            listing,
            expected,
            actual,
            panels,
            draws_path,
            starts_at_b,
            ..
        } = &self.explanation;
        let legend = if *draws_path {
            format!("\n{LEGEND}")
        } else {
            String::new()
        };
        let log = indented(&shortened(&self.log, 3));
        let paragraphs = [
            indented(
                &(side_by_side(panels) + &legend)
                    .replace('S', if *starts_at_b { "B" } else { "S" }),
            ),
            format!(
                "Found by the skill \"{}\". The last of these calls goes wrong:\n{}",
                self.skill,
                indented(listing)
            ),
            format!("Expected: {expected}\nActual:   {actual}"),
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
        paragraphs
            .into_iter()
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_brief())?;
        match &self.explanation.reproduction {
            (_, code) if code.is_empty() => Ok(()),
            (sentence, code) => write!(f, "\n\n{sentence}\n{}", indented(code)),
        }
    }
}
