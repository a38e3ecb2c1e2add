//! The result of a check: groups, and their skills.

use std::fmt;

use super::failure::Failure;
use super::group::Group;
use super::page::{page, section};
use crate::named::named_enum;

named_enum! {
    /// How a group or a skill ended.
    #[derive(Default)]
    #[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
    pub enum Status ("status", pub(crate) ALL) {
        /// Its cases showed no fault.
        Passed = "passed",
        /// A case showed a fault that belongs to it.
        Failed = "failed",
        /// Another fault kept it from being judged. This is not a pass.
        #[default]
        NotRun = "not-run",
    }
}

/// The result of a check. `Display` explains each fault once, and then gives a line for each group.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    pub(crate) seed: Option<u64>,
    pub(crate) groups: Vec<GroupReport>,
    pub(crate) advice: Option<&'static str>,
    pub(crate) has_answered: bool,
    pub(crate) timed_out: bool,
    pub(crate) ran_out_of_time: bool,
}

/// The result of one group. `Display` gives its line of the report.
#[derive(Clone, Debug)]
pub struct GroupReport {
    pub(crate) group: Group,
    pub(crate) skills: Vec<SkillReport>,
    pub(crate) failure: Option<Failure>,
    pub(crate) summary: String,
}

/// The result of one skill: a set of cases about one idea, such as "start equals end".
#[derive(Clone, Debug, PartialEq)]
pub struct SkillReport {
    pub(crate) name: String,
    pub(crate) status: Status,
    pub(crate) points: f64,
    /// It passed, or nothing that it failed or missed counts against it.
    pub(crate) is_earned: bool,
}

impl Report {
    /// Whether every group that was asked for passed. With no groups, nothing has passed.
    pub fn passed(&self) -> bool {
        !self.groups.is_empty() && self.groups_passed() == self.groups.len()
    }

    fn groups_passed(&self) -> usize {
        let statuses = self.groups.iter().map(GroupReport::status);
        statuses.filter(|&status| status == Status::Passed).count()
    }

    /// The share of the marks that the solver earns by the usual rubric, from 0 to 1.
    pub fn mark(&self) -> f64 {
        let skills = || self.groups.iter().flat_map(|group| &group.skills);
        let earned: f64 = skills()
            .map(|skill| if skill.is_earned { skill.points } else { 0.0 })
            .sum();
        earned / skills().map(|skill| skill.points).sum::<f64>()
    }

    /// The groups that were asked for and apply to the solver, in order.
    pub fn groups(&self) -> &[GroupReport] {
        &self.groups
    }

    /// One group, if it was asked for and applies.
    pub fn group(&self, group: Group) -> Option<&GroupReport> {
        self.groups.iter().find(|report| report.group == group)
    }

    /// A remark on a program's behaviour that fails no group, such as leaving processes behind.
    pub fn advice(&self) -> Option<&str> {
        self.advice
    }

    /// Whether some search ended with an answer, right or wrong. If none did, the solver may not have
    /// been set up to run at all.
    pub fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Whether some call passed the time limit, in any skill.
    pub fn timed_out(&self) -> bool {
        self.timed_out
    }

    /// Whether some skill was not run, because the time for the whole check was over.
    pub fn ran_out_of_time(&self) -> bool {
        self.ran_out_of_time
    }

    /// Panics with the whole report, unless every group passed.
    #[track_caller]
    pub fn assert_passed(&self) {
        assert!(self.passed(), "the solver did not pass\n\n{self}\n");
    }

    /// Panics with one group's part of the report, unless that group passed.
    #[track_caller]
    pub fn assert_group_passed(&self, group: Group) {
        let Some(report) = self.group(group) else {
            panic!("the group `{group}` was not checked")
        };
        let explanation = report
            .failure()
            .map_or(String::new(), |failure| format!("\n{failure}\n"));
        assert!(
            report.status() == Status::Passed,
            "{explanation}\n{}",
            report.with_skills()
        );
    }

    /// The report as one page that needs no network. Each fault has a replay of the search, if the
    /// check was run with [`record_looks`](crate::check::Checker::record_looks).
    pub fn to_html(&self, title: &str) -> String {
        let mut sections = String::new();
        for (heading, failure) in self.faults() {
            // A replay shows the hint above itself.
            let mut shown = failure.clone();
            if shown.attempt.is_some() {
                shown.diagnosis.cause = None;
            }
            sections += &section(&heading, failure.attempt.as_ref(), &shown.to_string());
        }
        page(title, &(sections + &section("", None, &self.overview())))
    }

    /// Each fault once, with a heading.
    fn faults(&self) -> impl Iterator<Item = (String, &Failure)> {
        self.groups.iter().filter_map(|group| {
            let failure = group
                .failure()
                .filter(|failure| failure.same_as.is_none())?;
            Some((format!("{}: {}", group.group, failure.fault()), failure))
        })
    }

    fn overview(&self) -> String {
        let mut text: String = self.groups.iter().map(GroupReport::with_skills).collect();
        if let Some(advice) = self.advice {
            text += &format!("\n{advice}\n");
        }
        let passed = self.groups_passed();
        text += &format!("\nGroups passed: {passed} of {}", self.groups.len());
        if let Some(seed) = self.seed {
            text += &format!(" (seed {seed})");
        }
        text
    }
}

impl GroupReport {
    /// Which group this is.
    pub fn group(&self) -> Group {
        self.group
    }

    /// How it ended. It has passed only if all of its skills have.
    pub fn status(&self) -> Status {
        let statuses: Vec<Status> = self.skills.iter().map(SkillReport::status).collect();
        if statuses.contains(&Status::Failed) {
            Status::Failed
        } else if statuses.contains(&Status::NotRun) {
            Status::NotRun
        } else {
            Status::Passed
        }
    }

    /// Its skills, simplest first. A later release may add some, or rename them.
    pub fn skills(&self) -> &[SkillReport] {
        &self.skills
    }

    /// A few words on the status: how many cases passed, the fault, or what is in the way.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The failure of its first skill that failed.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// Its line, with the first few skills that failed.
    fn with_skills(&self) -> String {
        let failed = self
            .skills
            .iter()
            .filter(|skill| skill.status == Status::Failed);
        let failed: Vec<&str> = failed.map(SkillReport::name).collect();
        let skills = match (self.failure().and_then(Failure::same_as), &failed[..]) {
            (Some(other), _) => format!(", by the fault in `{other}`"),
            (None, []) => String::new(),
            (None, [_] | [_, _]) => format!(": {}", failed.join("; ")),
            (None, [first, others @ ..]) => format!(": {first}, and {} more skills", others.len()),
        };
        format!("{self}{skills}\n")
    }
}

impl SkillReport {
    /// Its name, in words for a student.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How it ended.
    pub fn status(&self) -> Status {
        self.status
    }
}

impl fmt::Display for GroupReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status() {
            Status::Failed => "FAILED",
            other => other.name(),
        };
        write!(f, "{:<10} {status:<8} {}", self.group, self.summary)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The test that reproduces a fault is long, so only the one to fix first has it.
        for (index, (heading, failure)) in self.faults().enumerate() {
            let text = if index == 0 {
                failure.to_string()
            } else {
                failure.in_brief()
            };
            writeln!(f, "==== {heading} ====\n\n{text}\n")?;
        }
        f.write_str(&self.overview())
    }
}
