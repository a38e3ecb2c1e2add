//! One student's verdict, with points.

use super::scheme::{Scheme, Worth, rounded};
use super::verdict::{GroupVerdict, SkillVerdict, Verdict};
use crate::app::marks::Student;
use crate::check::{Group, Status};

pub struct Marked<'a> {
    pub student: Student,
    pub verdict: Verdict,
    pub scheme: &'a Scheme,
}

/// One group of one student.
pub struct Mark<'a> {
    pub group: Group,
    pub status: Status,
    pub summary: &'a str,
    /// `None` if the work was not graded.
    pub score: Option<f64>,
    pub points: f64,
    /// `None` if the solver never ran.
    pub verdict: Option<&'a GroupVerdict>,
}

impl Marked<'_> {
    pub fn passed(&self) -> bool {
        self.verdict.error.is_none() && self.marks().all(|mark| mark.status == Status::Passed)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark<'_>> {
        let error = self.verdict.error.as_ref().map_or("", |error| &error.name);
        self.scheme.groups().into_iter().map(move |group| {
            let verdict = self.verdict.group(group);
            let (score, points) = self.score_of(|skill| skill.group == group);
            Mark {
                group,
                status: verdict.map_or(Status::NotRun, |verdict| verdict.status),
                summary: verdict.map_or(error, |verdict| &verdict.summary),
                score,
                points,
                verdict,
            }
        })
    }

    /// Why there is no score, if there is none.
    pub fn why_ungraded(&self) -> Option<&str> {
        self.verdict
            .error
            .as_ref()
            .filter(|error| !self.scheme.zero_unrun || error.name == "left-out")
            .map(|error| &*error.message)
    }

    /// `None` if it could not be graded, although the work may be right.
    pub fn score(&self) -> Option<f64> {
        self.score_of(|_| true).0
    }

    /// The name of each part, with its score and the most that it can be.
    pub fn parts(&self) -> Vec<(String, Option<f64>, f64)> {
        let mut parts = Vec::new();
        for part in [1, 2]
            .into_iter()
            .filter(|&part| self.scheme.skills.iter().any(|skill| skill.part == part))
        {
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

    fn score_of(&self, is_wanted: impl Fn(&Worth) -> bool) -> (Option<f64>, f64) {
        let score = self
            .scheme
            .points(|skill| is_wanted(skill) && self.counts(skill));
        (
            self.why_ungraded().is_none().then_some(rounded(score, 3)),
            rounded(self.scheme.points(is_wanted), 3),
        )
    }

    fn counts(&self, worth: &Worth) -> bool {
        self.has_earned(worth)
            && self
                .verdict
                .error
                .as_ref()
                .is_none_or(|error| error.spares_part_1)
    }

    fn has_earned(&self, worth: &Worth) -> bool {
        let skills = self
            .verdict
            .group(worth.group)
            .map_or(&[][..], |group| &group.skills);
        let mut needed = skills
            .iter()
            .filter(|skill| skill.name == worth.name || !self.scheme.partial);
        skills.iter().any(|skill| skill.name == worth.name) && needed.all(|skill| skill.earned)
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
            parts.collect::<Vec<_>>().join(", ")
        ))
    }

    /// What went wrong, in a few words.
    pub fn faults(&self) -> String {
        if let Some(error) = &self.verdict.error {
            return error.name.clone();
        }
        let mut faults = Vec::new();
        for failure in self
            .marks()
            .filter_map(|mark| mark.verdict?.failure.as_ref())
        {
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
        let score = self
            .score_in_detail()
            .filter(|_| self.verdict.error.is_none());
        let score = score.map_or(String::new(), |line| line + "\n");
        format!(
            "{}\n{}\n{}\n{score}",
            self.heading(),
            self.note_lines(),
            self.verdict.text
        )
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

impl Mark<'_> {
    pub fn skills(&self) -> &[SkillVerdict] {
        self.verdict.map_or(&[], |verdict| &verdict.skills)
    }

    /// The summary, the skills, and the failure in full.
    pub fn text(&self) -> String {
        let mut text = self.summary.to_owned();
        for SkillVerdict { name, status, .. } in self.skills() {
            text += &format!("\n  {status:<8} {name}");
        }
        match self
            .verdict
            .filter(|verdict| !verdict.explanation.is_empty())
        {
            Some(verdict) => format!("{text}\n\n{}", verdict.explanation),
            None => text,
        }
    }
}

/// Each skill that occurs in a class, in the order of the reports.
pub fn skills_of<'a>(class: &'a [Marked]) -> Vec<(Group, &'a str)> {
    let mut skills = Vec::new();
    for verdict in class
        .iter()
        .flat_map(Marked::marks)
        .filter_map(|mark| mark.verdict)
    {
        for SkillVerdict { name, .. } in &verdict.skills {
            if !skills.contains(&(verdict.group, name.as_str())) {
                skills.push((verdict.group, name));
            }
        }
    }
    skills.sort_by_key(|&(group, _)| group);
    skills
}

/// How a student did on one of [`skills_of`].
pub fn skill_status(marked: &Marked, (group, name): (Group, &str)) -> Status {
    let skills = marked
        .verdict
        .group(group)
        .map_or(&[][..], |verdict| &verdict.skills);
    skills
        .iter()
        .find(|skill| skill.name == name)
        .map_or(Status::NotRun, |skill| skill.status)
}

/// Whether the students have ids, and so may be late.
pub fn is_from_platform(class: &[Marked]) -> bool {
    class.iter().any(|marked| marked.student.id.is_some())
}
