//! One student's verdict, with points.
//!
//! Only what lies in the work itself may cost marks. Work that never gave an answer may still be
//! right, so its score is blank (`None`) until a person decides.

use std::collections::BTreeSet;

use super::losses::{Deduction, deductions};
use super::scheme::{SCORE_DECIMALS, Scheme, rounded};
use super::student::Student;
use super::verdict::{GroupVerdict, SkillVerdict, Verdict};
use crate::app::submission::Reason;
use crate::check::{Account, Charge, Group, Loss, Skill, Status, settle};

/// A student's result, from which every format is written.
pub struct Marked<'a> {
    pub student: Student,
    pub verdict: Verdict,
    pub scheme: &'a Scheme,
    /// The points and the losses of each of the scheme's skills, in the same order.
    accounts: Vec<Account>,
    /// The teacher's own score, which replaces the checker's.
    pub overridden: Option<Override>,
}

/// A score that the teacher has set, and why. The reason is safe to print.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Override {
    pub score: f64,
    pub reason: String,
}

/// The checker's score on one group, or on one part of the assignment. An override does not change it.
#[derive(serde::Serialize)]
pub struct Subtotal {
    pub name: String,
    /// `None` if the work could not be graded.
    pub score: Option<f64>,
    pub max_score: f64,
}

impl<'a> Marked<'a> {
    /// Works out the points of a verdict.
    pub fn new(student: Student, mut verdict: Verdict, scheme: &'a Scheme) -> Marked<'a> {
        // Every row of a table needs the same columns, even if the solver never ran.
        let groups = scheme.groups().into_iter();
        verdict.groups = groups.map(|group| group_verdict(&verdict, group)).collect();

        let mut accounts = Vec::new();
        for skill in &scheme.skills {
            let charges = charges(skill, &verdict, scheme);
            accounts.push(Account::new(skill.part, skill.points, &charges));
        }
        settle(&mut accounts);

        Marked {
            student,
            verdict,
            scheme,
            accounts,
            overridden: None,
        }
    }

    /// The verdict on each of the scheme's groups, in order.
    pub fn groups(&self) -> impl Iterator<Item = &GroupVerdict> {
        self.verdict.groups.iter()
    }

    /// Whether the solver passed everything. An override does not change this.
    pub fn passed(&self) -> bool {
        self.verdict.error.is_none() && self.groups().all(|group| group.status == Status::Passed)
    }

    /// Why there is no score, if there is none.
    pub fn why_ungraded(&self) -> Option<&str> {
        if self.score().is_some() {
            return None;
        }
        Some(&self.verdict.error.as_ref()?.message)
    }

    /// Whether the checker's score counts, without a person having to look at the work.
    fn counts_as_checked(&self) -> bool {
        let Some(error) = &self.verdict.error else {
            return true;
        };
        // Even `--zero-unrun` leaves a blank where the machine may be the cause.
        if !self.scheme.zero_unrun || !error.reason.lies_in_the_work() {
            return false;
        }

        // If only the class for part 2 does not compile, part 1 keeps its marks. Any other work
        // that earned points in spite of an error is left for a person to look at.
        error.reason == Reason::DoesNotCompile || self.score_as_checked() == 0.0
    }

    /// The final score. `None` if it could not be graded, although the work may be right.
    pub fn score(&self) -> Option<f64> {
        match &self.overridden {
            Some(overridden) => Some(overridden.score),
            None if self.counts_as_checked() => Some(self.score_as_checked()),
            None => None,
        }
    }

    /// The share of all points that was earned. Unlike the score it is not rounded, so it can be
    /// scaled to any maximum.
    pub fn share(&self) -> Option<f64> {
        match &self.overridden {
            Some(overridden) => Some(overridden.score / self.scheme.total()),
            None if self.counts_as_checked() => {
                Some(self.earned(|_| true) / self.scheme.points(|_| true))
            }
            None => None,
        }
    }

    /// What the checker's report would earn, even where a person must decide whether it counts.
    pub fn score_as_checked(&self) -> f64 {
        rounded(self.earned(|_| true), SCORE_DECIMALS)
    }

    /// The checker's score on each part of the assignment.
    pub fn part_scores(&self) -> Vec<Subtotal> {
        let parts = BTreeSet::from_iter(self.scheme.skills.iter().map(|skill| skill.part));
        parts
            .into_iter()
            .map(|part| self.subtotal(format!("part{part}"), |skill| skill.part == part))
            .collect()
    }

    /// The checker's score on one group.
    pub fn group_score(&self, group: Group) -> Subtotal {
        self.subtotal(group.to_string(), |skill| skill.group == group)
    }

    fn subtotal(&self, name: String, is_wanted: impl Fn(&Skill) -> bool) -> Subtotal {
        let score = if self.counts_as_checked() {
            Some(rounded(self.earned(&is_wanted), SCORE_DECIMALS))
        } else {
            None
        };
        Subtotal {
            name,
            score,
            max_score: rounded(self.scheme.points(is_wanted), SCORE_DECIMALS),
        }
    }

    /// The points that some of the skills have kept, without rounding.
    fn earned(&self, is_wanted: impl Fn(&Skill) -> bool) -> f64 {
        let mut earned = 0.0;
        for (skill, account) in self.scheme.skills.iter().zip(&self.accounts) {
            if is_wanted(skill) {
                earned += account.earned();
            }
        }
        earned
    }

    /// How one of the scheme's skills ended.
    pub fn status_of(&self, skill: &Skill) -> Status {
        skill_verdict(&self.verdict, skill).map_or(Status::NotRun, |own| own.status)
    }

    /// Each loss of points, with its reason.
    pub fn deductions(&self) -> Vec<Deduction> {
        deductions(&self.accounts, &self.verdict)
    }

    /// The end of a report: each loss, and the score that is left. `None` if there is no score.
    pub fn score_in_detail(&self) -> Option<String> {
        self.score()?;

        let mut lines = Vec::new();
        if self.counts_as_checked() {
            for Deduction { points, reason } in self.deductions() {
                lines.push(format!("{:>8.3}  {reason}", -points));
            }
            lines.push(self.checked_score_line());
        }
        if let Some(Override { score, reason }) = &self.overridden {
            let total = self.scheme.total();
            lines.push(format!(
                "Score: {score} of {total}, set by your instructor: {reason}"
            ));
        }
        Some(lines.join("\n"))
    }

    /// Such as "Score: 2 of 3 (part1 1/1, part2 1/2)".
    fn checked_score_line(&self) -> String {
        let mut parts = Vec::new();
        for part in self.part_scores() {
            if let Some(score) = part.score {
                parts.push(format!("{} {score}/{}", part.name, part.max_score));
            }
        }

        // Only one line of a report may be called the score.
        let label = match self.overridden {
            Some(_) => "As checked",
            None => "Score",
        };
        let score = self.score_as_checked();
        let total = self.scheme.total();
        format!("{label}: {score} of {total} ({})", parts.join(", "))
    }

    /// What went wrong, in a few words for a table. Each kind of fault is named once.
    pub fn faults(&self) -> String {
        if let Some(error) = &self.verdict.error {
            return error.reason.name().into();
        }

        let mut kinds = Vec::new();
        for fault in self.verdict.bugs() {
            let kind = fault.details.kind.as_str();
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        if self.verdict.is_unfinished() {
            kinds.push(Status::NotAttempted.name());
        }
        kinds.join(" ")
    }

    /// The name and the score.
    pub fn heading(&self) -> String {
        match self.score() {
            Some(score) => format!("{}: {score} of {}", self.student.name, self.scheme.total()),
            None => format!("{}: not graded", self.student.name),
        }
    }

    /// The report for the student.
    pub fn text(&self) -> String {
        let heading = self.heading();
        let notes = self.note_lines();
        let text = format!("{heading}\n{notes}\n{}\n", self.verdict.text);

        // After an error, the error explains the score, and a list of losses would add nothing.
        if self.verdict.error.is_some() && self.overridden.is_none() {
            return text;
        }
        match self.score_in_detail() {
            Some(score) => format!("{text}{score}\n"),
            None => text,
        }
    }

    /// The notes, one a line, for the student's own report.
    pub fn note_lines(&self) -> String {
        let notes = self.verdict.notes.iter();
        notes.map(|note| format!("note: {note}\n")).collect()
    }

    /// The notes, for a terminal that shows several submissions.
    pub fn named_notes(&self) -> impl Iterator<Item = String> {
        let notes = self.verdict.notes.iter();
        notes.map(|note| format!("{}: {note}", self.student.name))
    }
}

/// The verdict on a group. One that was never run gets the name of the error as its summary.
fn group_verdict(verdict: &Verdict, group: Group) -> GroupVerdict {
    if let Some(found) = verdict.group(group) {
        return found.clone();
    }
    let error = verdict.error.as_ref();
    GroupVerdict {
        group,
        summary: error.map_or("", |error| error.reason.name()).into(),
        ..GroupVerdict::default()
    }
}

fn skill_verdict<'a>(verdict: &'a Verdict, skill: &Skill) -> Option<&'a SkillVerdict> {
    let group = verdict.group(skill.group)?;
    group.skills.iter().find(|own| own.name == skill.name)
}

/// Each reason why a skill loses its points.
fn charges(skill: &Skill, verdict: &Verdict, scheme: &Scheme) -> Vec<Charge> {
    let Some(own) = skill_verdict(verdict, skill) else {
        return vec![Loss::NotAttempted.into()];
    };
    if scheme.partial {
        return own.charges.clone();
    }

    // The group is all or nothing, so all of its skills get the same charge. It is an ordinary
    // one, since the bounds for slips and wrong algorithms do not apply here.
    let loss = verdict
        .group(skill.group)
        .and_then(GroupVerdict::first_loss);
    Vec::from_iter(loss.map(Charge::from))
}

/// Whether the students have ids, and so may be late.
pub fn is_from_platform(class: &[Marked]) -> bool {
    class.iter().any(|marked| marked.student.id.is_some())
}
