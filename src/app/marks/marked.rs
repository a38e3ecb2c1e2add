//! One student's verdict, with points.

use std::collections::BTreeSet;

use super::losses::{Deduction, deductions};
use super::scheme::{Scheme, rounded};
use super::student::Student;
use super::verdict::{GroupVerdict, SkillVerdict, Verdict};
use crate::app::submission::Reason;
use crate::check::{Account, Loss, Skill, Status, settle};
use crate::text::joined;

pub struct Marked<'a> {
    pub student: Student,
    pub verdict: Verdict,
    pub scheme: &'a Scheme,
    /// One for each of the scheme's skills.
    accounts: Vec<Account>,
    /// It replaces the checker's score.
    pub decision: Option<Decision>,
}

/// A score that the teacher has set, and why. The reason is safe to print.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Decision {
    pub score: f64,
    pub reason: String,
}

impl<'a> Marked<'a> {
    /// Afterwards the verdict has just the scheme's groups, even if the solver never ran.
    pub fn new(student: Student, mut verdict: Verdict, scheme: &'a Scheme) -> Marked<'a> {
        let summary = verdict
            .error
            .as_ref()
            .map_or("", |error| error.reason.name());
        let mut groups = Vec::new();
        for group in scheme.groups() {
            groups.push(verdict.group(group).cloned().unwrap_or(GroupVerdict {
                group,
                summary: summary.into(),
                ..GroupVerdict::default()
            }));
        }
        verdict.groups = groups;

        let mut accounts = Vec::from_iter(
            scheme
                .skills
                .iter()
                .map(|skill| account(skill, &verdict, scheme)),
        );
        settle(&mut accounts);
        Marked {
            student,
            verdict,
            scheme,
            accounts,
            decision: None,
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &GroupVerdict> {
        self.verdict.groups.iter()
    }

    pub fn passed(&self) -> bool {
        self.verdict.error.is_none() && self.groups().all(|group| group.status == Status::Passed)
    }

    /// Why there is no score, if there is none.
    pub fn why_ungraded(&self) -> Option<&str> {
        let error = self.verdict.error.as_ref()?;
        let has_score = self.decision.is_some() || self.counts_as_checked();
        (!has_score).then_some(&error.message)
    }

    /// Whether the checker's score stands with no person's decision.
    fn counts_as_checked(&self) -> bool {
        match self.verdict.error.as_ref().map(|error| error.reason) {
            None => true,
            Some(reason) if !reason.lies_in_the_work() => false,
            // If only the class for part 2 does not compile, part 1 keeps its marks.
            Some(Reason::DoesNotCompile) => self.scheme.zero_unrun,
            // Work that has earned something must not get 0 unseen.
            Some(_) => self.scheme.zero_unrun && self.score_as_checked() == 0.0,
        }
    }

    /// `None` if it could not be graded, although the work may be right.
    pub fn score(&self) -> Option<f64> {
        match &self.decision {
            Some(decision) => Some(decision.score),
            None => self.score_of(|_| true).0,
        }
    }

    /// The name of each part, with the checker's score and the most that it can be.
    pub fn parts(&self) -> Vec<(String, Option<f64>, f64)> {
        let mut parts = Vec::new();
        for part in BTreeSet::from_iter(self.scheme.skills.iter().map(|skill| skill.part)) {
            let (score, points) = self.score_of(|skill| skill.part == part);
            parts.push((format!("part{part}"), score, points));
        }
        parts
    }

    /// The share of all points that was earned. Unlike the score it is not rounded, so it can be
    /// scaled to any maximum.
    pub fn share(&self) -> Option<f64> {
        match &self.decision {
            Some(decision) => Some(decision.score / self.scheme.total()),
            None => self
                .score()
                .and(Some(self.earned(|_| true) / self.scheme.points(|_| true))),
        }
    }

    /// What the checker's report would earn, even where a person must decide whether it counts.
    pub fn score_as_checked(&self) -> f64 {
        rounded(self.earned(|_| true), 3)
    }

    /// The checker's score on some of the skills, and the most that it can be.
    pub fn score_of(&self, is_wanted: impl Fn(&Skill) -> bool) -> (Option<f64>, f64) {
        let score = rounded(self.earned(&is_wanted), 3);
        let most = rounded(self.scheme.points(is_wanted), 3);
        (self.counts_as_checked().then_some(score), most)
    }

    fn earned(&self, is_wanted: impl Fn(&Skill) -> bool) -> f64 {
        let accounts = self.scheme.skills.iter().zip(&self.accounts);
        let wanted = accounts.filter(|(skill, _)| is_wanted(skill));
        wanted.fold(0.0, |sum, (_, account)| sum + account.earned())
    }

    pub fn status_of(&self, skill: &Skill) -> Status {
        skill_verdict(&self.verdict, skill).map_or(Status::NotRun, |own| own.status)
    }

    pub fn deductions(&self) -> Vec<Deduction> {
        deductions(&self.accounts, &self.verdict)
    }

    /// The end of a report: each loss, and the score that is left.
    pub fn score_in_detail(&self) -> Option<String> {
        let total = self.scheme.total();
        let mut lines = Vec::new();
        if self.counts_as_checked() {
            let parts = self.parts().into_iter();
            let parts =
                parts.filter_map(|(name, score, most)| Some(format!("{name} {}/{most}", score?)));
            let parts = joined(parts, ", ");
            let label = if self.decision.is_some() {
                "As checked"
            } else {
                "Score"
            };
            for Deduction { points, reason } in self.deductions() {
                lines.push(format!("{:>8.3}  {reason}", -points));
            }
            lines.push(format!(
                "{label}: {} of {total} ({parts})",
                self.score_as_checked()
            ));
        }
        if let Some(Decision { score, reason }) = &self.decision {
            lines.push(format!(
                "Score: {score} of {total}, set by your instructor: {reason}"
            ));
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// What went wrong, in a few words.
    pub fn faults(&self) -> String {
        if let Some(error) = &self.verdict.error {
            return error.reason.name().into();
        }
        let mut faults = Vec::new();
        for fault in self.verdict.bugs() {
            if !faults.contains(&fault.details.kind.as_str()) {
                faults.push(&fault.details.kind);
            }
        }
        if self.verdict.is_unfinished() {
            faults.push(Status::NotAttempted.name());
        }
        faults.join(" ")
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
        match self.score_in_detail() {
            Some(score) if self.verdict.error.is_none() || self.decision.is_some() => {
                format!("{text}{score}\n")
            }
            _ => text,
        }
    }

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

fn skill_verdict<'a>(verdict: &'a Verdict, skill: &Skill) -> Option<&'a SkillVerdict> {
    let group = verdict.group(skill.group)?;
    group.skills.iter().find(|own| own.name == skill.name)
}

/// A skill's points by the scheme, and what it is charged.
fn account(skill: &Skill, verdict: &Verdict, scheme: &Scheme) -> Account {
    let charges = match (skill_verdict(verdict, skill), verdict.group(skill.group)) {
        (Some(own), _) if scheme.partial => own.charges.clone(),
        (Some(_), Some(group)) => Vec::from_iter(group.first_loss().map(Into::into)),
        _ => vec![Loss::NotAttempted.into()],
    };
    Account::new(skill.part, skill.points, &charges)
}

/// The student's id, and whether they were late, for a table.
pub fn id_cells(marked: &Marked) -> [String; 2] {
    let Student { id, late, .. } = &marked.student;
    [
        id.clone().unwrap_or_default(),
        if *late { "late" } else { "" }.into(),
    ]
}

/// Whether the students have ids, and so may be late.
pub fn is_from_platform(class: &[Marked]) -> bool {
    class.iter().any(|marked| marked.student.id.is_some())
}
