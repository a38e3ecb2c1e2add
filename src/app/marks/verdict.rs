//! What checking a submission found, as plain data.
//!
//! A verdict has no points, and can be saved and loaded. So a later run can use it again, even
//! with other weights, and writes just what the first run would have written.

use serde::{Deserialize, Serialize};

use crate::Maze;
use crate::app::submission::{Reason, Unchecked, report_of};
use crate::check::{Charge, Failure, Group, GroupReport, Loss, Report, SkillReport, Status};
use crate::text::joined;

/// Everything that the formats need to know about one check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Empty if the checker gave no marks.
    pub groups: Vec<GroupVerdict>,
    /// Each fault once, however many skills it fails. [`Loss::Fault`] holds an index into this.
    pub faults: Vec<FaultVerdict>,
    /// Whether any call took longer than the time limit.
    pub timed_out: bool,
    /// The error and the checker's report, as far as there are any.
    pub text: String,
    pub error: Option<CheckError>,
    /// A remark on behaviour that fails no group, such as leaving processes behind.
    pub advice: Option<String>,
    /// What was assumed about the submission.
    pub notes: Vec<String>,
}

/// Why a submission was not checked, or not to the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckError {
    pub reason: Reason,
    pub message: String,
}

/// How one group of skills ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GroupVerdict {
    pub group: Group,
    pub status: Status,
    /// A few words on the status, such as the number of cases or the kind of fault.
    pub summary: String,
    pub skills: Vec<SkillVerdict>,
    /// The first fault that failed it.
    pub failure: Option<FailureDetails>,
    /// Each of its faults in full, or nothing.
    pub explanation: String,
}

/// How one skill ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillVerdict {
    pub name: String,
    pub status: Status,
    /// Each reason why it loses points. With none, it earns them.
    pub charges: Vec<Charge>,
    /// What kept it from being judged, if it keeps its points all the same.
    pub excused_by: Option<Loss>,
}

/// One fault of the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaultVerdict {
    /// The group that showed it.
    pub group: Group,
    /// The solver stopped at a placeholder, such as the starter's.
    pub unwritten: bool,
    #[serde(flatten)]
    pub details: FailureDetails,
}

/// A failure as `--json` shows it, with the keys in this order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FailureDetails {
    /// Such as `wrong-length`.
    pub kind: String,
    /// The name of the skill that it failed.
    pub case: String,
    /// 0 if there is no maze to show, as is `columns`.
    pub rows: usize,
    pub columns: usize,
    pub maze: String,
    pub calls: Vec<String>,
    pub expected: String,
    pub actual: String,
    /// Empty if there is none.
    pub hint: String,
    /// What the solver printed.
    pub log: String,
    /// A sentence on how widespread the fault is.
    pub extent: Option<String>,
    /// An earlier group that failed for the same reason.
    pub same_as: Option<Group>,
}

impl Verdict {
    /// The verdict on a check, whether or not it came to its end.
    pub fn new(result: &Result<Report, Unchecked>, notes: Vec<String>) -> Verdict {
        let mut verdict = report_of(result).map(Verdict::of).unwrap_or_default();
        verdict.notes = notes;

        match result {
            Ok(report) if report.ran_out_of_time() => verdict.cut_short(),
            Ok(_) => verdict,
            Err(why) => verdict.with_error(why),
        }
    }

    fn of(report: &Report) -> Verdict {
        let groups = report.groups().iter();
        Verdict {
            groups: groups
                .map(|group| GroupVerdict::new(group, report))
                .collect(),
            faults: report.failures().iter().map(FaultVerdict::new).collect(),
            timed_out: report.timed_out(),
            text: report.to_string(),
            advice: report.advice().map(String::from),
            ..Verdict::default()
        }
    }

    /// Records the error, and puts it at the top of the text.
    fn with_error(mut self, why: &Unchecked) -> Verdict {
        self.text = format!("{why}\n\n{}", self.text).trim_end().into();
        self.error = Some(CheckError {
            reason: why.reason,
            message: why.to_string(),
        });
        self
    }

    /// Records that the total time ran out. This counts as an error and gives no score, since a
    /// faster machine would have checked more.
    pub(super) fn cut_short(self) -> Verdict {
        self.with_error(&Unchecked::out_of_time(None))
    }

    /// Whether something was not attempted: a class is missing, or a method is still a placeholder.
    pub fn is_unfinished(&self) -> bool {
        let mut skills = self.groups.iter().flat_map(|group| &group.skills);
        skills.any(|skill| skill.status == Status::NotAttempted)
            || self.faults.iter().any(|fault| fault.unwritten)
    }

    /// The faults in what was attempted.
    pub fn bugs(&self) -> impl Iterator<Item = &FaultVerdict> {
        self.faults.iter().filter(|fault| !fault.unwritten)
    }

    pub fn group(&self, group: Group) -> Option<&GroupVerdict> {
        self.groups.iter().find(|verdict| verdict.group == group)
    }
}

impl GroupVerdict {
    fn new(report: &GroupReport, whole: &Report) -> GroupVerdict {
        let mut faults = Vec::from_iter(whole.failures());
        faults.retain(|fault| fault.group == report.group());
        // A fault that several groups share is listed only under the first of them.
        if faults.is_empty() {
            faults.extend(report.failure());
        }

        GroupVerdict {
            group: report.group(),
            status: report.status(),
            summary: report.summary().into(),
            skills: report.skills().iter().map(SkillVerdict::new).collect(),
            failure: report.failure().map(FailureDetails::new),
            explanation: joined(faults, "\n\n"),
        }
    }

    /// The summary, the skills, and the failure in full.
    pub fn text(&self) -> String {
        let widths = Status::ALL.iter().map(|status| status.name().len());
        let width = widths.max().unwrap_or_default();

        let mut text = self.summary.clone();
        for SkillVerdict { name, status, .. } in &self.skills {
            text += &format!("\n  {status:<width$} {name}");
        }
        format!("{text}\n\n{}", self.explanation).trim_end().into()
    }

    /// Why the group earns nothing with `--partial=false`. `None` if it earns its points.
    pub fn first_loss(&self) -> Option<Loss> {
        let mut charges = self.skills.iter().flat_map(|skill| &skill.charges);
        match charges.next() {
            Some(charge) => Some(charge.loss),
            // An excused skill has not passed, so neither has its group.
            None => self.skills.iter().find_map(|skill| skill.excused_by),
        }
    }
}

impl SkillVerdict {
    fn new(skill: &SkillReport) -> SkillVerdict {
        SkillVerdict {
            name: skill.name().into(),
            status: skill.status(),
            charges: skill.account().charges,
            excused_by: skill.excused_by,
        }
    }
}

impl FaultVerdict {
    fn new(failure: &Failure) -> FaultVerdict {
        let error = failure.finding.error.as_ref();
        FaultVerdict {
            group: failure.group,
            unwritten: error.is_some_and(|error| error.todo().is_some()),
            details: FailureDetails::new(failure),
        }
    }
}

impl FailureDetails {
    fn new(failure: &Failure) -> FailureDetails {
        FailureDetails {
            kind: failure.fault().name().into(),
            case: failure.skill().into(),
            rows: failure.maze().map_or(0, Maze::rows),
            columns: failure.maze().map_or(0, Maze::columns),
            maze: failure.maze().map_or(String::new(), Maze::to_string),
            calls: failure.calls(),
            expected: failure.expected().into(),
            actual: failure.actual().into(),
            hint: failure.hint().unwrap_or_default().into(),
            log: failure.log().into(),
            extent: failure.extent().map(String::from),
            same_as: failure.same_as(),
        }
    }
}
