//! The result of a check.

use std::fmt;

use super::attempt::nothing_to_test;
use super::failure::Failure;
use super::group::Group;
use super::marks::{Account, Loss, settle};
use super::page::{page, section};
use super::skills::{GroupReport, SkillReport, Status, table};
use crate::judge::CallError;

/// The result of a check. `Display` explains each fault once, and then gives a line for each group.
///
/// ```
/// use powermaze::Maze;
/// use powermaze::check::{Checker, Group, Status};
///
/// let report = Checker::new().groups([Group::Plain]).allow_own_search().run(Maze::default);
/// assert!(report.failures().is_empty());
/// assert_eq!(report.groups()[0].status(), Status::Passed);
/// assert_eq!(report.mark(), 1.0);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    /// `None` if it is hidden.
    pub(crate) seed: Option<u64>,
    groups: Vec<GroupReport>,
    /// A skill names a fault by its index in this list.
    failures: Vec<Failure>,
    pub(crate) advice: Option<&'static str>,
    pub(crate) has_answered: bool,
    pub(crate) timed_out: bool,
}

impl Report {
    /// Sorts the skills into their groups. A *skill* is one thing that the solver must be able to do.
    /// Within a group, those for part 1 of the assignment come before those for part 2.
    pub(crate) fn new(mut skills: Vec<SkillReport>, failures: Vec<Failure>) -> Report {
        skills.sort_by_key(|skill| (skill.group, skill.part));
        let groups = skills
            .chunk_by(|a, b| a.group == b.group)
            .map(|of_group| GroupReport::new(of_group, &failures))
            .collect();

        Report {
            seed: None,
            groups,
            failures,
            advice: None,
            has_answered: false,
            timed_out: false,
        }
    }

    /// Adds a second check of the same skills, with other cases or of the class that the student wrote
    /// for part 2. A skill takes its second result if that is a failure, or if this check did not
    /// attempt the skill.
    pub(crate) fn joined(self, second: Report) -> Report {
        let mut skills: Vec<SkillReport> = self.skills().cloned().collect();
        for skill in &mut skills {
            let Some(other) = second.skill(skill.group, &skill.name) else {
                continue;
            };
            if skill.status == Status::NotAttempted || other.status.is_failure() {
                // The second check's faults will be listed after ours, so their indices change.
                *skill = other.clone().after_faults(self.failures.len());
            }
        }

        Report {
            seed: self.seed,
            advice: self.advice.or(second.advice),
            has_answered: self.has_answered || second.has_answered,
            timed_out: self.timed_out || second.timed_out,
            ..Report::new(skills, [self.failures, second.failures].concat())
        }
    }

    /// The same faults, but they cost no marks. This is for a seed's random cases, since a mark must not
    /// depend on the seed.
    pub(crate) fn free_of_charge(mut self) -> Report {
        for skill in self.groups.iter_mut().flat_map(|group| &mut group.skills) {
            skill.is_free = true;
        }
        self
    }

    fn skills(&self) -> impl Iterator<Item = &SkillReport> {
        self.groups.iter().flat_map(GroupReport::skills)
    }

    fn skill(&self, group: Group, name: &str) -> Option<&SkillReport> {
        self.skills()
            .find(|skill| skill.group == group && skill.name == name)
    }

    /// Whether every group that was asked for passed. With no groups, nothing has passed.
    pub fn passed(&self) -> bool {
        !self.groups.is_empty() && self.groups_passed() == self.groups.len()
    }

    fn groups_passed(&self) -> usize {
        let statuses = self.groups.iter().map(GroupReport::status);
        statuses.filter(|&status| status == Status::Passed).count()
    }

    /// The share of the marks that the solver earns with the default points, from 0 to 1. It is NaN if
    /// no group was checked.
    pub fn mark(&self) -> f64 {
        // Each skill has an account of its points. One fault may cost points in several skills, up to
        // a limit, so the losses are worked out for all the accounts together.
        let mut accounts: Vec<Account> = self.skills().map(SkillReport::account).collect();
        settle(&mut accounts);

        let earned: f64 = accounts.iter().map(Account::earned).sum();
        let total: f64 = accounts.iter().map(|account| account.points).sum();
        earned / total
    }

    /// Each fault once, in the order in which to fix them.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// The groups that were asked for and apply to the solver, in order.
    pub fn groups(&self) -> &[GroupReport] {
        &self.groups
    }

    /// One group, if it was asked for and applies.
    pub fn group(&self, group: Group) -> Option<&GroupReport> {
        self.groups.iter().find(|report| report.group() == group)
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
        let mut charges = self.skills().flat_map(|skill| &skill.charges);
        charges.any(|charge| charge.loss == Loss::OutOfTime)
    }

    /// Fails a test unless every group passed.
    ///
    /// # Panics
    /// With the whole report, unless [`passed`](Self::passed) is true.
    #[track_caller]
    pub fn assert_passed(&self) {
        assert!(self.passed(), "the solver did not pass\n\n{self}\n");
    }

    /// Fails a test unless one group passed.
    ///
    /// # Panics
    /// With the group's first fault if it did not pass, or if it was not checked.
    #[track_caller]
    pub fn assert_group_passed(&self, group: Group) {
        let Some(report) = self.group(group) else {
            panic!("the group `{group}` was not checked")
        };
        if report.status() == Status::Passed {
            return;
        }

        let explanation = match report.failure() {
            Some(failure) => format!("\n{failure}\n"),
            None => String::new(),
        };
        panic!("{explanation}\n{}", table(std::slice::from_ref(report)));
    }

    /// The report as one page that needs no network. Each fault has a replay of the search, if the
    /// check was run with [`record_looks`](crate::check::Checker::record_looks).
    pub fn to_html(&self, title: &str) -> String {
        let mut sections = String::new();
        for failure in &self.failures {
            // A replay shows the hint itself, so the text below it leaves that out.
            let mut shown = failure.clone();
            if shown.attempt.is_some() {
                shown.diagnosis.cause = None;
            }

            let text = shown.to_string();
            sections += &section(&failure.heading(), failure.attempt.as_ref(), &text);
        }

        sections += &section("", None, &self.overview());
        page(title, &sections)
    }

    /// The end of a report: a line for each group, any advice, and how many groups passed.
    fn overview(&self) -> String {
        let mut text = table(&self.groups);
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

    /// The error of a starter whose search is still a `todo!()`, if that is what was checked.
    fn unwritten_search(&self) -> Option<&CallError> {
        let error = self.failures.first()?.finding.error.as_ref()?;
        if self.has_answered || error.todo().is_none() {
            return None;
        }
        Some(error)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(error) = self.unwritten_search() {
            return f.write_str(&nothing_to_test(error));
        }

        // The test that reproduces a fault is long, so only the one to fix first has it.
        for (index, failure) in self.failures.iter().enumerate() {
            let text = if index == 0 {
                failure.to_string()
            } else {
                failure.in_brief()
            };
            writeln!(f, "==== {} ====\n\n{text}\n", failure.heading())?;
        }

        f.write_str(&self.overview())
    }
}
