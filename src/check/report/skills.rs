//! The result of each skill, and of each group of them.

use std::fmt;

use super::failure::Failure;
use super::group::Group;
use super::marks::{Account, Charge, Loss, Seriousness};
use crate::named::named_enum;
use crate::text::counted;

/// The widths of the first two columns in a report's table of groups.
const GROUP_WIDTH: usize = 10;
const LEAST_STATUS_WIDTH: usize = 8;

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
        /// The skill passes once the checker corrects for a small mistake, such as lengths that are one
        /// too high. Its group has failed.
        Slip = "slip",
        /// All of its cases would show a fault that is charged to another skill. It keeps its points.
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

    /// Orders statuses from the worst to the best.
    fn rank(self) -> usize {
        match self {
            Status::Failed | Status::Slip => 0,
            Status::NotRun => 1,
            Status::NotAttempted => 2,
            Status::Excused => 3,
            Status::Passed => 4,
        }
    }
}

/// The result of one skill: a set of cases about one idea, such as "start equals end".
#[derive(Clone, Debug, PartialEq)]
pub struct SkillReport {
    pub(super) group: Group,
    pub(super) name: String,
    /// The part of the assignment, 1 or 2.
    pub(super) part: usize,
    /// What it is worth by default.
    points: f64,
    pub(super) status: Status,
    /// Why it loses points: any slips, and last whatever ended it.
    pub(super) charges: Vec<Charge>,
    /// The fault that all of its cases would show, if it is excused.
    pub(crate) excused_by: Option<Loss>,
    /// Whether its charges cost nothing, as when only a seed's random cases failed.
    pub(super) is_free: bool,
    cases_passed: usize,
}

impl SkillReport {
    /// A skill that has not run yet. [`Self::passed`] or [`Self::ended`] gives it its result.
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

    /// Charges it for a slip, which is given by its index among the report's faults.
    pub(crate) fn add_slip(&mut self, fault: usize) {
        self.charges.push(Charge {
            loss: Loss::Fault(fault),
            seriousness: Seriousness::Slip,
        });
    }

    /// The result when every case that was run has passed. `cases` is their number.
    pub(crate) fn passed(mut self, cases: usize) -> SkillReport {
        self.cases_passed = cases;
        self.status = if !self.charges.is_empty() {
            Status::Slip
        } else if self.excused_by.is_some() {
            Status::Excused
        } else {
            Status::Passed
        };
        self
    }

    /// The result when the skill loses all its points.
    pub(crate) fn ended(mut self, status: Status, charge: Charge) -> SkillReport {
        self.status = status;
        self.charges.push(charge);
        self
    }

    /// The same result, for a report that lists this many `others` before its faults.
    pub(super) fn after_faults(mut self, others: usize) -> SkillReport {
        let charged = self.charges.iter_mut().map(|charge| &mut charge.loss);
        for loss in charged.chain(&mut self.excused_by) {
            if let Loss::Fault(fault) = loss {
                *fault += others;
            }
        }
        self
    }

    /// Its default points, and what it is charged.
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

    /// Those of the report's `failures` that it is charged for.
    fn faults<'a>(&self, failures: &'a [Failure]) -> impl Iterator<Item = &'a Failure> {
        self.charges.iter().filter_map(|charge| match charge.loss {
            Loss::Fault(fault) => Some(&failures[fault]),
            _ => None,
        })
    }

    /// Why it did not pass, in a few words, for a group that has no failure to show.
    fn obstacle(&self, failures: &[Failure]) -> String {
        match self.charges.last().map(|charge| charge.loss) {
            Some(Loss::Fault(fault)) => {
                format!("the fault in `{}` is in the way", failures[fault].group)
            }
            Some(Loss::HiddenMaze) => "a hidden maze".into(),
            Some(Loss::OutOfTime) => "the time for the whole check ran out".into(),
            Some(Loss::NotAttempted) => format!("part {} is not there", self.part),
            // Only an excused skill has no charge.
            None => "an earlier fault is in the way, and is charged only once".into(),
        }
    }
}

/// The result of one group. `Display` gives its line of the report.
#[derive(Clone, Debug)]
pub struct GroupReport {
    /// There is at least one.
    pub(super) skills: Vec<SkillReport>,
    failure: Option<Failure>,
    summary: String,
}

impl GroupReport {
    /// `skills` are those of one group, and `failures` all that the report has.
    pub(super) fn new(skills: &[SkillReport], failures: &[Failure]) -> GroupReport {
        let failure = first_failure(skills, failures);
        let summary = match &failure {
            Some(failure) => failure.fault().name().into(),
            None => summary_without_failure(skills, failures),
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
        match worst_skill(&self.skills).status {
            Status::Slip => Status::Failed,
            status => status,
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

    /// The status as its line shows it. A failure is in capitals, to catch the eye.
    fn status_text(&self) -> &'static str {
        match self.status() {
            Status::Failed => "FAILED",
            status => status.name(),
        }
    }

    /// Its name, its status and its summary, in columns.
    fn line(&self, status_width: usize) -> String {
        let group = self.group();
        let status = self.status_text();
        format!(
            "{group:<GROUP_WIDTH$} {status:<status_width$} {}",
            self.summary
        )
    }

    /// What follows its line in a report: the skills that failed, or the group whose fault failed them.
    fn details(&self) -> String {
        if let Some(other) = self.failure().and_then(Failure::same_as) {
            return format!(", by the fault in `{other}`");
        }

        let failed = self.skills.iter().filter(|skill| skill.status.is_failure());
        let names: Vec<&str> = failed.map(SkillReport::name).collect();
        match &names[..] {
            [] => String::new(),
            [_] | [_, _] => format!(": {}", names.join("; ")),
            [first, others @ ..] => format!(": {first}, and {} more skills", others.len()),
        }
    }
}

impl fmt::Display for GroupReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(LEAST_STATUS_WIDTH))
    }
}

/// A line for each group, with its details.
pub(super) fn table(groups: &[GroupReport]) -> String {
    let widths = groups.iter().map(|group| group.status_text().len());
    let status_width = widths.fold(LEAST_STATUS_WIDTH, usize::max);

    groups
        .iter()
        .map(|group| format!("{}{}\n", group.line(status_width), group.details()))
        .collect()
}

/// The first of a group's skills that have the worst status.
fn worst_skill(skills: &[SkillReport]) -> &SkillReport {
    let worst = skills.iter().min_by_key(|skill| skill.status.rank());
    worst.expect("a group has a skill")
}

/// The failure that a group shows. One that its own cases found comes before one of another group.
fn first_failure(skills: &[SkillReport], failures: &[Failure]) -> Option<Failure> {
    let group = skills[0].group;
    let failed = skills.iter().filter(|skill| skill.status.is_failure());
    let faults: Vec<&Failure> = failed.flat_map(|skill| skill.faults(failures)).collect();

    if let Some(&own) = faults.iter().find(|failure| failure.group == group) {
        return Some(own.clone());
    }

    let mut borrowed = Failure::clone(faults.first()?);
    borrowed.same_as = Some(borrowed.group);
    Some(borrowed)
}

/// For a group with no failure to show: what is in its way, or else how much has passed.
fn summary_without_failure(skills: &[SkillReport], failures: &[Failure]) -> String {
    let worst = worst_skill(skills);
    if worst.status != Status::Passed {
        return worst.obstacle(failures);
    }

    let cases = skills.iter().map(|skill| skill.cases_passed).sum();
    let skills = counted(skills.len(), "skill");
    format!("{skills}, {}", counted(cases, "case"))
}
