//! What the checker found, in words that a beginner can act on.

mod failure;
mod text;

pub(super) use failure::Explanation;
pub use failure::Failure;
pub(super) use text::indented;

use std::fmt;

use super::group::Group;
use crate::named::named_enum;

named_enum! {
    /// How a group ended.
    pub enum Status ("status") {
        /// Its cases showed no fault of its own.
        Passed = "passed",
        /// A case showed a fault that belongs to it.
        Failed = "failed",
        /// Another fault kept it from being judged. This is not a pass.
        NotRun = "not-run",
    }
}

/// The result of a check. `Display` gives a line for each group, and then explains each failure.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    seed: u64,
    groups: Vec<GroupReport>,
    advice: Option<&'static str>,
}

/// The result of one group. `Display` gives its line of the report.
#[derive(Clone, Debug)]
pub struct GroupReport {
    pub(super) group: Group,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    Passed(String),
    Failed(Box<Failure>),
    NotRun(String),
}

impl Report {
    pub(super) fn new(seed: u64, groups: Vec<GroupReport>, advice: Option<&'static str>) -> Report {
        Report { seed, groups, advice }
    }

    /// Whether every group that was asked for passed. With no groups, nothing has passed.
    pub fn passed(&self) -> bool {
        !self.groups.is_empty() && self.groups.iter().all(|group| group.status() == Status::Passed)
    }

    /// The groups that were asked for and apply to the solver, in order.
    pub fn groups(&self) -> &[GroupReport] {
        &self.groups
    }

    /// One group, if it was asked for and applies.
    pub fn group(&self, group: Group) -> Option<&GroupReport> {
        self.groups.iter().find(|report| report.group == group)
    }

    /// A remark on a program's manners that fails no group, such as leaving processes behind.
    pub fn advice(&self) -> Option<&str> {
        self.advice
    }

    /// Panics with the whole report, unless every group passed.
    #[track_caller]
    pub fn assert_passed(&self) {
        assert!(self.passed(), "the solver did not pass\n\n{self}\n");
    }

    /// Panics with one group's part of the report, unless that group passed.
    #[track_caller]
    pub fn assert_group_passed(&self, group: Group) {
        let Some(report) = self.group(group) else { panic!("the group `{group}` was not checked") };
        let explanation =
            report.failure().map_or(String::new(), |failure| format!("\n{failure}\n"));
        assert!(report.status() == Status::Passed, "\n{report}\n{explanation}");
    }
}

impl GroupReport {
    /// Which group this is.
    pub fn group(&self) -> Group {
        self.group
    }

    /// How it ended.
    pub fn status(&self) -> Status {
        match self.outcome {
            Outcome::Passed(_) => Status::Passed,
            Outcome::Failed(_) => Status::Failed,
            Outcome::NotRun(_) => Status::NotRun,
        }
    }

    /// A few words on the status: how many cases passed, the fault, or what is in the way.
    pub fn summary(&self) -> &str {
        match &self.outcome {
            Outcome::Passed(summary) | Outcome::NotRun(summary) => summary,
            Outcome::Failed(failure) => failure.fault().name(),
        }
    }

    /// The failure, if it failed.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

impl fmt::Display for GroupReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = if self.failure().is_some() { "FAILED" } else { self.status().name() };
        write!(f, "{:<10} {status:<8} {}", self.group, self.summary())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for group in &self.groups {
            writeln!(f, "{group}")?;
        }
        for group in &self.groups {
            if let Some(failure) = group.failure() {
                writeln!(f, "\n==== {}: {} ====\n\n{failure}", group.group, failure.fault())?;
            }
        }
        if let Some(advice) = self.advice {
            writeln!(f, "\n{advice}")?;
        }
        let passed = self.groups.iter().filter(|group| group.status() == Status::Passed).count();
        write!(f, "\nGroups passed: {passed} of {} (seed {})", self.groups.len(), self.seed)
    }
}
