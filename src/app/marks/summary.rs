//! How a class did: its commonest faults, the spread of its marks, and each skill's pass rate.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::chart::bar;
use super::marked::Marked;
use super::scheme::{Scheme, rounded};
use super::verdict::FailureDetails;
use crate::check::Status;
use crate::text::{counted, joined};

const MOST_FAULTS: usize = 10;
/// Marks are counted in bands of a fifth of the total, and one more for full marks.
const BANDS: [&str; 6] = ["0-19%", "20-39%", "40-59%", "60-79%", "80-99%", "100%"];

pub fn summary(class: &[Marked], scheme: &Scheme) -> String {
    let parts = [
        Some(faults(class)),
        spread(class, scheme),
        skills(class, scheme),
        unrun(class),
    ];
    joined(parts.iter().flatten(), "\n\n")
}

fn unrun(class: &[Marked]) -> Option<String> {
    let mut lines = String::new();
    for marked in class {
        let Some(error) = &marked.verdict.error else {
            continue;
        };
        lines += &format!("\n  {}: {}", marked.student.name, error.reason.name());
        if marked.score_as_checked() > 0.0 {
            lines += &format!(
                ", and as checked it scores {} of {}",
                marked.score_as_checked(),
                marked.scheme.total()
            );
        }
    }
    (!lines.is_empty())
        .then(|| format!("A person should look at these, which may be right:{lines}"))
}

fn faults(class: &[Marked]) -> String {
    let mut students_with: BTreeMap<String, usize> = BTreeMap::new();
    for marked in class {
        for fault in faults_of(marked) {
            *students_with.entry(fault).or_default() += 1;
        }
    }
    let mut commonest: Vec<_> = students_with.into_iter().collect();
    commonest.sort_by_key(|&(_, students)| Reverse(students));

    let passed = class.iter().filter(|marked| marked.passed()).count();
    let mut text = format!("{passed} of {} passed.", counted(class.len(), "submission"));
    if !commonest.is_empty() {
        text += " The commonest faults:";
    }
    for (fault, students) in commonest.iter().take(MOST_FAULTS) {
        text += &format!("\n{students:>5}  {fault}");
    }
    text
}

fn faults_of(marked: &Marked) -> Vec<String> {
    let mut faults = Vec::new();
    for verdict in marked.groups() {
        // One bug can fail several groups, and a student counts once for it.
        let Some(failure @ FailureDetails { same_as: None, .. }) = &verdict.failure else {
            continue;
        };
        let mut fault = format!("{}: {}", verdict.group, failure.kind);
        if !failure.hint.is_empty() {
            fault += &format!(" ({})", first_sentence(&failure.hint));
        }
        faults.push(fault);
    }
    if let Some(error) = &marked.verdict.error {
        faults.push(error.reason.name().into());
    }
    faults
}

fn first_sentence(text: &str) -> &str {
    text.split(". ")
        .next()
        .unwrap_or(text)
        .trim_end_matches('.')
}

/// Work that was not graded is left out.
fn spread(class: &[Marked], scheme: &Scheme) -> Option<String> {
    let total = Some(scheme.total()).filter(|&total| total > 0.0)?;
    let mut scores: Vec<f64> = class.iter().filter_map(Marked::score).collect();
    scores.sort_by(f64::total_cmp);
    let (lowest, highest, count) = (scores.first()?, scores.last()?, scores.len());
    let median = rounded((scores[(count - 1) / 2] + scores[count / 2]) / 2.0, 2);
    let mean = rounded(scores.iter().sum::<f64>() / count as f64, 2);
    let mut text = format!(
        "{} out of {total}: lowest {lowest}, median {median}, mean {mean}, highest {highest}.",
        counted(count, "mark"),
    );

    let mut students = [0usize; BANDS.len()];
    for score in &scores {
        students[rounded(score / total * 5.0, 9) as usize] += 1;
    }
    let most = students.iter().copied().max()?;
    for (band, students) in BANDS.iter().zip(students).rev() {
        let bar = bar(students, most);
        text += format!("\n{students:>5}  {band:>6}  {bar}").trim_end();
    }
    Some(text)
}

/// A skill that another fault kept from being judged says nothing about what to teach, so each
/// rate is of the students who were judged on it.
fn skills(class: &[Marked], scheme: &Scheme) -> Option<String> {
    let mut lines = Vec::new();
    for skill in &scheme.skills {
        let count = |status| {
            class
                .iter()
                .filter(|marked| marked.status_of(skill) == status)
                .count()
        };
        let passed = count(Status::Passed);
        let judged = passed + count(Status::Failed);
        let rate = (passed * 100)
            .checked_div(judged)
            .map_or("-".into(), |rate| format!("{rate}%"));
        lines.push(format!(
            "{rate:>5}  {:>10}  {}",
            format!("{passed} of {judged}"),
            skill.full_name()
        ));
    }
    let heading = "How many passed each skill, of those who could be judged on it:";
    class
        .iter()
        .any(|marked| marked.verdict.error.is_none())
        .then(|| format!("{heading}\n{}", lines.join("\n")))
}
