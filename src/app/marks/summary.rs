//! How a class did: its commonest faults, the spread of its marks, and each skill's pass rate.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::chart::bar;
use super::marked::Marked;
use super::scheme::{Scheme, rounded};
use super::verdict::FaultVerdict;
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
        on_time_limits(class),
        overridden(class),
        unrun(class),
    ];
    joined(parts.iter().flatten(), "\n\n")
}

/// A slower or faster machine could give these another mark.
fn on_time_limits(class: &[Marked]) -> Option<String> {
    let timed = class
        .iter()
        .filter(|marked| marked.verdict.timed_out && marked.decision.is_none());
    let lines = timed.filter_map(|marked| marked.score().and(Some(marked.heading())));
    listed("These marks rest on a time limit:", lines.collect())
}

fn overridden(class: &[Marked]) -> Option<String> {
    let lines = class.iter().filter_map(|marked| {
        Some(format!(
            "{}, {}",
            marked.heading(),
            marked.decision.as_ref()?.reason
        ))
    });
    listed("These marks are from --overrides:", lines.collect())
}

fn unrun(class: &[Marked]) -> Option<String> {
    let mut lines = Vec::new();
    let mut has_scores = false;
    for marked in class.iter().filter(|marked| marked.decision.is_none()) {
        let Some(error) = &marked.verdict.error else {
            continue;
        };
        let mut line = format!("{}: {}", marked.student.name, error.reason.name());
        let score = marked.score_as_checked();
        if score > 0.0 {
            line += &format!(
                ", and as checked it scores {score} of {}",
                marked.scheme.total()
            );
            has_scores = true;
        }
        lines.push(line);
    }

    let mut text = listed("A person should look at these, which may be right:", lines)?;
    if has_scores {
        text += "\nTo accept such a score, put it in a CSV file with the columns name, score and \
                 reason, and run again with --resume --overrides FILE.csv.";
    }
    Some(text)
}

/// `None` if there are no lines.
fn listed(heading: &str, lines: Vec<String>) -> Option<String> {
    if lines.is_empty() {
        return None;
    }
    Some(format!("{heading}\n  {}", lines.join("\n  ")))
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

    let unfinished = class
        .iter()
        .filter(|marked| marked.verdict.error.is_none() && marked.verdict.is_unfinished());
    match unfinished.count() {
        0 => {}
        students => text += &format!("\n{students} did not attempt everything."),
    }
    text
}

fn faults_of(marked: &Marked) -> Vec<String> {
    let mut faults = Vec::new();
    for FaultVerdict {
        group,
        details: failure,
        ..
    } in marked.verdict.bugs()
    {
        let mut fault = format!("{group}: {}", failure.kind);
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
        let judged = passed + count(Status::Failed) + count(Status::Slip);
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
