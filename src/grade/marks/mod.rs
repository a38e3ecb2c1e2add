//! A submission's result with its points, in each format that people and tools read.
//!
//! Names and output come from students. Each format makes sure that they stay text.

pub mod csv;
pub mod json;
pub mod junit;
pub mod table;

use std::time::{Duration, Instant};

use crate::check::{Failure, Group, GroupReport, Report, Status};

use crate::grade::submission::Unchecked;

/// The groups that are checked, with their points.
pub struct Scheme(pub Vec<(Group, f64)>);

impl Scheme {
    pub fn total(&self) -> f64 {
        tidy_sum(self.0.iter().map(|&(_, points)| points))
    }
}

pub struct Marked<'a> {
    /// Safe to print.
    pub name: String,
    pub result: Result<Report, Unchecked>,
    /// What was assumed about the submission.
    pub notes: Vec<String>,
    pub scheme: &'a Scheme,
    pub time: Duration,
}

/// One group of one submission.
pub struct Mark<'a> {
    pub group: Group,
    pub status: Status,
    pub points: f64,
    pub summary: &'a str,
    pub failure: Option<&'a Failure>,
}

impl<'a> Marked<'a> {
    pub fn new(
        name: String,
        scheme: &'a Scheme,
        check: impl FnOnce(&mut Vec<String>) -> Result<Report, Unchecked>,
    ) -> Self {
        let started = Instant::now();
        let mut notes = Vec::new();
        let result = check(&mut notes);
        Marked { name, result, notes, scheme, time: started.elapsed() }
    }

    pub fn passed(&self) -> bool {
        self.result.as_ref().is_ok_and(Report::passed)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark<'_>> {
        self.scheme.0.iter().map(|&(group, points)| {
            let report = self.result.as_ref().ok().and_then(|report| report.group(group));
            let unchecked = self.result.as_ref().err().map_or("", Unchecked::name);
            Mark {
                group,
                status: report.map_or(Status::NotRun, GroupReport::status),
                points,
                summary: report.map_or(unchecked, GroupReport::summary),
                failure: report.and_then(GroupReport::failure),
            }
        })
    }

    /// `None` if it could not be graded, although the work may be right.
    pub fn score(&self) -> Option<f64> {
        let graded = !self.result.as_ref().is_err_and(Unchecked::needs_a_person);
        graded.then(|| tidy_sum(self.marks().map(|mark| mark.score())))
    }

    /// What went wrong, in a few words.
    pub fn faults(&self) -> String {
        if let Err(unchecked) = &self.result {
            return unchecked.name().into();
        }
        let mut faults = Vec::new();
        for name in self.marks().filter_map(|mark| Some(mark.failure?.fault().name())) {
            if !faults.contains(&name) {
                faults.push(name);
            }
        }
        faults.join(" ")
    }

    /// The report for the student.
    pub fn text(&self) -> String {
        let body = self.result.as_ref().map_or_else(Unchecked::to_string, Report::to_string);
        let score = self
            .score()
            .map_or("not graded".into(), |score| format!("{score} of {}", self.scheme.total()));
        format!("{}: {score}\n{}\n{body}\n", self.name, self.note_lines())
    }

    pub fn note_lines(&self) -> String {
        self.notes.iter().map(|note| format!("note: {note}\n")).collect()
    }

    /// The notes, for a terminal that shows several submissions.
    pub fn named_notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(|note| format!("note: {}: {note}", self.name))
    }
}

impl Mark<'_> {
    pub fn score(&self) -> f64 {
        if self.status == Status::Passed { self.points } else { 0.0 }
    }

    /// The failure in full, or else the summary.
    pub fn text(&self) -> String {
        self.failure.map_or(self.summary.into(), |failure| format!("{}\n\n{failure}", self.summary))
    }
}

/// A sum in which 0.1 and 0.2 make 0.3.
fn tidy_sum(points: impl Iterator<Item = f64>) -> f64 {
    (points.sum::<f64>() * 1e6).round() / 1e6
}
