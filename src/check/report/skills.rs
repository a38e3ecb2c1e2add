//! The result of each skill, and of each group of them.

use std::fmt;

use super::failure::Failure;
use super::group::Group;
use super::marks::{Account, Charge, Loss, Seriousness};
use crate::named::named_enum;
use crate::text::counted;

named_enum! {
    /// How a group or a skill ended. Only the first of these is a pass.
    #[derive(Default)]
    #[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
    pub enum Status ("status", pub(crate) ALL) {
        /// Its cases showed no fault.
        Passed = "passed",
        /// A case showed a fault that belongs to it.
        Failed = "failed",
        /// Another fault kept it from being judged, and it earns nothing.
        #[default]
        NotRun = "not-run",
        /// A skill that passes once a slip is mended. Its group has failed.
        Slip = "slip",
        /// A fault that is charged elsewhere spoils all of its cases. It keeps its points.
        Excused = "excused",
        /// The solver does not have this part of the assignment.
        NotAttempted = "not-attempted",
    }
}

impl Status {
    /// Whether a case showed a fault.
    pub(crate) fn is_failure(self) -> bool {
        matches!(self, Status::Failed | Status::Slip)
    }
}

/// The result of one skill: a set of cases about one idea, such as "start equals end".
#[derive(Clone, Debug, PartialEq)]
pub struct SkillReport {
    pub(super) group: Group,
    pub(super) name: String,
    pub(super) part: usize,
    points: f64,
    pub(super) status: Status,
    pub(super) charges: Vec<Charge>,
    /// The fault that spoils all of its cases, if it is excused.
    pub(crate) excused_by: Option<Loss>,
    /// Its charges only say what went wrong, and cost nothing.
    pub(super) is_free: bool,
    cases_passed: usize,
}

impl SkillReport {
    pub(crate) fn new(group: Group, name: &str, part: usize, points: f64) -> SkillReport {
        SkillReport {
            group,
            name: name.into(),
            part,
            points,
            status: Status::NotRun,
            charges: Vec::new(),
            excused_by: None,
            is_free: false,
            cases_passed: 0,
        }
    }

    pub(crate) fn add_slip(&mut self, fault: usize) {
        self.charges.push(Charge {
            loss: Loss::Fault(fault),
            seriousness: Seriousness::Slip,
        });
    }

    /// The result when so many controls and cases have passed, and no others were left.
    pub(crate) fn passed(mut self, cases: usize) -> SkillReport {
        self.cases_passed = cases;
        self.status = match self.excused_by {
            _ if !self.charges.is_empty() => Status::Slip,
            Some(_) => Status::Excused,
            None => Status::Passed,
        };
        self
    }

    /// The result when the skill loses all its points.
    pub(crate) fn ended(mut self, status: Status, charge: Charge) -> SkillReport {
        self.status = status;
        self.charges.push(charge);
        self
    }

    /// The same result, in a report that lists so many other faults first.
    pub(super) fn after_faults(mut self, others: usize) -> SkillReport {
        let charged = self.charges.iter_mut().map(|charge| &mut charge.loss);
        for loss in charged.chain(&mut self.excused_by) {
            if let Loss::Fault(fault) = loss {
                *fault += others;
            }
        }
        self
    }

    /// Its points by the usual rubric, and what it is charged.
    pub(crate) fn account(&self) -> Account {
        let charges = if self.is_free { &[] } else { &self.charges[..] };
        Account::new(self.part, self.points, charges)
    }

    /// Its name, in words for a student.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    fn faults<'a>(&self, failures: &'a [Failure]) -> impl Iterator<Item = &'a Failure> {
        self.charges.iter().filter_map(|charge| match charge.loss {
            Loss::Fault(fault) => Some(&failures[fault]),
            _ => None,
        })
    }

    /// Why it did not pass, in a few words.
    fn obstacle(&self, failures: &[Failure]) -> String {
        match self.charges.last().map(|charge| charge.loss) {
            Some(Loss::Fault(fault)) => {
                format!("the fault in `{}` is in the way", failures[fault].group)
            }
            Some(Loss::HiddenMaze) => "a hidden maze".into(),
            Some(Loss::OutOfTime) => "the time for the whole check ran out".into(),
            Some(Loss::NotAttempted) => format!("part {} is not there", self.part),
            None => "an earlier fault is in the way, and is charged only once".into(),
        }
    }
}

/// The result of one group. `Display` gives its line of the report.
#[derive(Clone, Debug)]
pub struct GroupReport {
    pub(super) skills: Vec<SkillReport>,
    failure: Option<Failure>,
    summary: String,
}

impl GroupReport {
    /// `skills` are those of one group, and `failures` all that the report has.
    pub(super) fn new(skills: &[SkillReport], failures: &[Failure]) -> GroupReport {
        let group = skills[0].group;
        let failed = skills.iter().filter(|skill| skill.status.is_failure());
        let faults: Vec<&Failure> = failed.flat_map(|skill| skill.faults(failures)).collect();
        let own = faults.iter().find(|failure| failure.group == group);
        let mut failure = own.or(faults.first()).map(|&failure| failure.clone());
        if let Some(failure) = &mut failure {
            failure.same_as = own.is_none().then_some(failure.group);
        }

        let worst = skills.iter().min_by_key(|skill| rank(skill.status));
        let summary = match (&failure, worst) {
            (Some(failure), _) => failure.fault().name().into(),
            (None, Some(skill)) if skill.status != Status::Passed => skill.obstacle(failures),
            _ => {
                let cases = skills.iter().map(|skill| skill.cases_passed).sum();
                format!(
                    "{}, {}",
                    counted(skills.len(), "skill"),
                    counted(cases, "case")
                )
            }
        };
        GroupReport {
            skills: skills.to_vec(),
            failure,
            summary,
        }
    }

    /// Which group this is.
    pub fn group(&self) -> Group {
        self.skills[0].group
    }

    /// How it ended. It has passed only if all of its skills have.
    pub fn status(&self) -> Status {
        let statuses = self.skills.iter().map(SkillReport::status);
        match statuses.min_by_key(|&status| rank(status)) {
            Some(Status::Slip) => Status::Failed,
            worst => worst.unwrap_or_default(),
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

    /// The first fault that failed it. [`Report::failures`](super::Report::failures) has them all.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// Its line, with the first few skills that failed.
    pub(super) fn with_skills(&self) -> String {
        let failed = self.skills.iter().filter(|skill| skill.status.is_failure());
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

/// A group takes the status of its skill with the least rank.
fn rank(status: Status) -> usize {
    match status {
        Status::Failed | Status::Slip => 0,
        Status::NotRun => 1,
        Status::NotAttempted => 2,
        Status::Excused => 3,
        Status::Passed => 4,
    }
}

impl fmt::Display for GroupReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status() {
            Status::Failed => "FAILED",
            other => other.name(),
        };
        write!(f, "{:<10} {status:<8} {}", self.group(), self.summary)
    }
}
