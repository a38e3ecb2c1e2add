//! One fault as a report explains it: a small case, what went wrong in it, and a guess at why.

use std::fmt;

use super::attempt::Attempt;
use super::diagnosis::Diagnosis;
use super::explain::{actual_text, expected_text, pictures};
use super::group::Group;
use super::language::Language;
use super::reproduce::{Reproduction, listing, reproduction};
use super::text::{indented, shortened, wrapped};
use crate::judge::call::mazes;
use crate::judge::{Call, Fault, Finding};
use crate::maze::Maze;
use crate::text::joined;

/// How many lines are shown of the start of a log, and of its end. More would hide the fault itself.
const LOG_LINES_AT_EACH_END: usize = 3;

/// The smallest case that was found for a fault. `Display` explains it in full.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The calls, up to the one that went wrong, and the solver's answers.
    pub(crate) finding: Finding,
    /// The group and the skill that showed it.
    pub(crate) group: Group,
    skill: String,
    /// The calls in the solver's language, a line each.
    listing: String,
    expected: String,
    actual: String,
    reproduction: Option<Reproduction>,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) log: String,
    /// Whether the checker corrected the answers for an earlier slip. They may then differ from what
    /// the student sees, so the report must say so.
    pub(crate) follows_a_slip: bool,
    /// Set only in the copy that another group shows, if the same fault failed that one too.
    pub(crate) same_as: Option<Group>,
    /// The search for the replay, if it was recorded.
    pub(crate) attempt: Option<Attempt>,
}

impl Failure {
    /// Puts a finding of one skill into words. `solver` is the name of the solver's type, for the test.
    pub(crate) fn new(
        finding: Finding,
        (group, skill): (Group, &str),
        language: Language,
        solver: &str,
    ) -> Failure {
        Failure {
            group,
            skill: skill.into(),
            listing: listing(&finding.calls, language),
            expected: expected_text(&finding),
            actual: actual_text(&finding),
            reproduction: reproduction(group, &finding, language, solver),
            finding,
            diagnosis: Diagnosis::default(),
            log: String::new(),
            follows_a_slip: false,
            same_as: None,
            attempt: None,
        }
    }

    /// How the solver failed.
    pub fn fault(&self) -> Fault {
        self.finding.fault
    }

    /// The group whose case showed it.
    pub fn group(&self) -> Group {
        self.group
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
        self.diagnosis.extent.as_deref()
    }

    /// An earlier group that seems to have failed by the same fault.
    pub fn same_as(&self) -> Option<Group> {
        self.same_as
    }

    /// A guess at the cause. There is one only if it fits every answer in the further experiments.
    pub fn hint(&self) -> Option<&str> {
        self.diagnosis.cause.map(|cause| cause.words)
    }

    /// The method whose `todo!()` the solver reached, if that is how it failed. The starter's
    /// `todo!()`s each name their method.
    pub fn unwritten_method(&self) -> Option<&str> {
        let (method, _arguments) = self.finding.error.as_ref()?.todo()?.split_once('(')?;
        Some(method)
    }

    /// What a program printed during this case, shortened, with control characters spelt out.
    pub fn log(&self) -> &str {
        &self.log
    }

    /// A test that fails in the same way, in the solver's language, or else protocol requests. It is
    /// empty if the case is too large to print.
    pub fn reproduction(&self) -> String {
        match &self.reproduction {
            Some(reproduction) => reproduction.code.clone(),
            None => String::new(),
        }
    }

    /// The group, and how the solver failed.
    pub(crate) fn heading(&self) -> String {
        format!("{}: {}", self.group, self.fault())
    }

    /// The explanation, without the test that reproduces it.
    pub(crate) fn in_brief(&self) -> String {
        let mut paragraphs = vec![
            indented(&pictures(&self.finding)),
            format!(
                "Found by the skill \"{}\". The last of these calls goes wrong:\n{}",
                self.skill,
                indented(&self.listing)
            ),
            format!("Expected: {}\nActual:   {}", self.expected, self.actual),
        ];

        if self.follows_a_slip {
            paragraphs.push("Fix the slip above first: it was undone in these answers.".into());
        }
        paragraphs.extend(self.hint().map(|hint| wrapped(&format!("A guess: {hint}"))));
        paragraphs.extend(self.extent().map(wrapped));
        if !self.log.is_empty() {
            let log = indented(&shortened(&self.log, LOG_LINES_AT_EACH_END));
            paragraphs.push(format!("The program printed:\n{log}"));
        }

        // There are no pictures if the solver failed before it had a maze.
        joined(paragraphs.iter().filter(|text| !text.is_empty()), "\n\n")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_brief())?;
        match &self.reproduction {
            Some(Reproduction { instruction, code }) => {
                write!(f, "\n\nTo reproduce it, {instruction}:\n{}", indented(code))
            }
            None => Ok(()),
        }
    }
}
