//! One student's verdict, with points.

use std::collections::BTreeSet;

use super::scheme::{Scheme, rounded};
use super::student::Student;
use super::verdict::{GroupVerdict, SkillVerdict, Verdict};
use crate::app::submission::Reason;
use crate::check::{Skill, Status};
use crate::text::joined;

pub struct Marked<'a> {
    pub student: Student,
    pub verdict: Verdict,
    pub scheme: &'a Scheme,
}

impl<'a> Marked<'a> {
    /// Afterwards the verdict has just the scheme's groups, even if the solver never ran.
    pub fn new(student: Student, mut verdict: Verdict, scheme: &'a Scheme) -> Marked<'a> {
        let group_verdict = |group| {
            verdict.group(group).cloned().unwrap_or(GroupVerdict {
                group,
                summary: verdict
                    .error
                    .iter()
                    .map(|error| error.reason.name())
                    .collect(),
                ..GroupVerdict::default()
            })
        };
        verdict.groups = scheme.groups().into_iter().map(group_verdict).collect();
        Marked {
            student,
            verdict,
            scheme,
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
        let gets_zero = self.scheme.zero_unrun && error.reason != Reason::LeftOut;
        (!gets_zero).then_some(&error.message)
    }

    /// `None` if it could not be graded, although the work may be right.
    pub fn score(&self) -> Option<f64> {
        self.score_of(|_| true).0
    }

    /// The name of each part, with its score and the most that it can be.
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
        self.score()
            .map(|_| self.scheme.points(|skill| self.counts(skill)) / self.scheme.points(|_| true))
    }

    /// What the checker's report would earn, even where a person must decide whether it counts.
    pub fn score_as_checked(&self) -> f64 {
        rounded(self.scheme.points(|skill| self.has_earned(skill)), 3)
    }

    /// The score on some of the skills, and the most that it can be.
    pub fn score_of(&self, is_wanted: impl Fn(&Skill) -> bool) -> (Option<f64>, f64) {
        let score = self
            .scheme
            .points(|skill| is_wanted(skill) && self.counts(skill));
        (
            self.why_ungraded().is_none().then_some(rounded(score, 3)),
            rounded(self.scheme.points(is_wanted), 3),
        )
    }

    fn counts(&self, skill: &Skill) -> bool {
        // If only the class for part 2 does not compile, `--zero-unrun` keeps the marks for part 1.
        let error = self.verdict.error.as_ref();
        self.has_earned(skill) && error.is_none_or(|error| error.reason == Reason::DoesNotCompile)
    }

    fn has_earned(&self, skill: &Skill) -> bool {
        let Some(group) = self.verdict.group(skill.group) else {
            return false;
        };
        self.skill(skill).is_some_and(|own| own.earned)
            && (self.scheme.partial || group.skills.iter().all(|other| other.earned))
    }

    pub fn status_of(&self, skill: &Skill) -> Status {
        self.skill(skill).map_or(Status::NotRun, |own| own.status)
    }

    fn skill(&self, skill: &Skill) -> Option<&SkillVerdict> {
        let group = self.verdict.group(skill.group)?;
        group.skills.iter().find(|own| own.name == skill.name)
    }

    /// The last line of a report.
    pub fn score_in_detail(&self) -> Option<String> {
        let parts = self
            .parts()
            .into_iter()
            .filter_map(|(name, score, most)| Some(format!("{name} {}/{most}", score?)));
        Some(format!(
            "Score: {} of {} ({})",
            self.score()?,
            self.scheme.total(),
            joined(parts, ", ")
        ))
    }

    /// What went wrong, in a few words.
    pub fn faults(&self) -> String {
        if let Some(error) = &self.verdict.error {
            return error.reason.name().into();
        }
        let mut faults = Vec::new();
        for failure in self.groups().flat_map(|group| &group.failure) {
            let fault = failure.kind.as_str();
            if !faults.contains(&fault) {
                faults.push(fault);
            }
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
            Some(score) if self.verdict.error.is_none() => format!("{text}{score}\n"),
            _ => text,
        }
    }

    pub fn note_lines(&self) -> String {
        self.verdict
            .notes
            .iter()
            .map(|note| format!("note: {note}\n"))
            .collect()
    }

    /// The notes, for a terminal that shows several submissions.
    pub fn named_notes(&self) -> impl Iterator<Item = String> {
        self.verdict
            .notes
            .iter()
            .map(|note| format!("{}: {note}", self.student.name))
    }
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
