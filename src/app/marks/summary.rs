//! How a class did: its commonest faults, the spread of its marks, and each skill's pass rate.
//! It ends with the marks that the teacher may want to look at.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::chart::bar;
use super::marked::Marked;
use super::scheme::{Scheme, rounded};
use crate::check::{Skill, Status};
use crate::text::{counted, joined};

/// How many of the commonest faults are listed. More would hide the ones worth teaching.
const MOST_FAULTS: usize = 10;
/// Marks are counted in bands of a fifth of the total, and one more for full marks.
const BANDS: [&str; 6] = ["0-19%", "20-39%", "40-59%", "60-79%", "80-99%", "100%"];
/// The decimal places of the mean and the median.
const AVERAGE_DECIMALS: i32 = 2;
/// Rounding to this many places removes the error of floating point, and nothing else.
const EXACT_DECIMALS: i32 = 9;

/// The text below the table. A section with nothing to say is left out.
pub fn summary(class: &[Marked], scheme: &Scheme) -> String {
    let sections = [
        Some(passes_and_faults(class)),
        spread(class, scheme),
        pass_rates(class, scheme),
        on_time_limits(class),
        overridden(class),
        not_checked(class),
    ];
    joined(sections.iter().flatten(), "\n\n")
}

/// How many passed, the commonest faults, and how many left something out.
fn passes_and_faults(class: &[Marked]) -> String {
    let passed = class.iter().filter(|marked| marked.passed()).count();
    let mut text = format!("{passed} of {} passed.", counted(class.len(), "submission"));

    let mut students_with: BTreeMap<String, usize> = BTreeMap::new();
    for fault in class.iter().flat_map(faults_of) {
        *students_with.entry(fault).or_default() += 1;
    }
    let mut commonest = Vec::from_iter(students_with);
    // The sort is stable, so faults that are equally common stay in alphabetical order.
    commonest.sort_by_key(|&(_, students)| Reverse(students));
    if !commonest.is_empty() {
        text += " The commonest faults:";
    }
    for (fault, students) in commonest.iter().take(MOST_FAULTS) {
        text += &format!("\n{students:>5}  {fault}");
    }

    let unfinished = class
        .iter()
        .filter(|marked| marked.verdict.error.is_none() && marked.verdict.is_unfinished())
        .count();
    if unfinished > 0 {
        text += &format!("\n{unfinished} did not attempt everything.");
    }
    text
}

/// A line for each of a student's faults. Students with the same fault get the same line.
fn faults_of(marked: &Marked) -> Vec<String> {
    let mut lines = Vec::new();
    for fault in marked.verdict.bugs() {
        let mut line = format!("{}: {}", fault.group, fault.details.kind);
        if !fault.details.hint.is_empty() {
            line += &format!(" ({})", first_sentence(&fault.details.hint));
        }
        lines.push(line);
    }

    if let Some(error) = &marked.verdict.error {
        lines.push(error.reason.name().into());
    }
    lines
}

/// The text up to its first full stop.
fn first_sentence(text: &str) -> &str {
    let first = text.split_once(". ").map_or(text, |(first, _)| first);
    first.trim_end_matches('.')
}

/// The lowest, middle and highest marks, with a chart. Work that was not graded is left out.
fn spread(class: &[Marked], scheme: &Scheme) -> Option<String> {
    let total = scheme.total();
    let mut scores: Vec<f64> = class.iter().filter_map(Marked::score).collect();
    if scores.is_empty() || total <= 0.0 {
        return None;
    }
    scores.sort_by(f64::total_cmp);

    let count = scores.len();
    let lowest = scores[0];
    let highest = scores[count - 1];
    // With an odd count, these two are the same score.
    let median = (scores[(count - 1) / 2] + scores[count / 2]) / 2.0;
    let mean = scores.iter().sum::<f64>() / count as f64;

    Some(format!(
        "{} out of {total}: lowest {lowest}, median {}, mean {}, highest {highest}.\n{}",
        counted(count, "mark"),
        rounded(median, AVERAGE_DECIMALS),
        rounded(mean, AVERAGE_DECIMALS),
        histogram(&scores, total),
    ))
}

/// A bar for each of the [`BANDS`], with the highest band at the top.
fn histogram(scores: &[f64], total: f64) -> String {
    let full_marks_band = (BANDS.len() - 1) as f64;
    let mut students_in = [0usize; BANDS.len()];
    for score in scores {
        // Without rounding, exactly 60% could come out as 2.9999, and fall into the band below.
        let band = rounded(score / total * full_marks_band, EXACT_DECIMALS) as usize;
        students_in[band] += 1;
    }

    let most = students_in.into_iter().max().unwrap_or_default();
    let mut lines = Vec::new();
    for (band, students) in BANDS.iter().zip(students_in).rev() {
        let line = format!("{students:>5}  {band:>6}  {}", bar(students, most));
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// A line for each skill, unless no submission was checked to its end.
fn pass_rates(class: &[Marked], scheme: &Scheme) -> Option<String> {
    if class.iter().all(|marked| marked.verdict.error.is_some()) {
        return None;
    }
    let heading = "How many passed each skill, of those who could be judged on it:";
    let lines = scheme.skills.iter().map(|skill| pass_rate(class, skill));
    Some(format!("{heading}\n{}", joined(lines, "\n")))
}

/// A skill that another fault kept from being judged says nothing about what to teach, so the
/// rate is of the students who were judged on it.
fn pass_rate(class: &[Marked], skill: &Skill) -> String {
    let mut passed: usize = 0;
    let mut failed = 0;
    for marked in class {
        match marked.status_of(skill) {
            Status::Passed => passed += 1,
            Status::Failed | Status::Slip => failed += 1,
            Status::NotRun | Status::Excused | Status::NotAttempted => {}
        }
    }

    let judged = passed + failed;
    let rate = match (passed * 100).checked_div(judged) {
        Some(percent) => format!("{percent}%"),
        None => "-".into(),
    };
    let counts = format!("{passed} of {judged}");
    format!("{rate:>5}  {counts:>10}  {}", skill.full_name())
}

/// The marks that a slower or faster machine could change.
fn on_time_limits(class: &[Marked]) -> Option<String> {
    let mut lines = Vec::new();
    for marked in class {
        if marked.verdict.timed_out && marked.overridden.is_none() && marked.score().is_some() {
            lines.push(marked.heading());
        }
    }
    listed("These marks rest on a time limit:", &lines)
}

/// The marks that the teacher has set.
fn overridden(class: &[Marked]) -> Option<String> {
    let mut lines = Vec::new();
    for marked in class {
        if let Some(overridden) = &marked.overridden {
            lines.push(format!("{}, {}", marked.heading(), overridden.reason));
        }
    }
    listed("These marks are from --overrides:", &lines)
}

/// The work whose check ended in an error, unless the teacher has already set its score.
fn not_checked(class: &[Marked]) -> Option<String> {
    let mut lines = Vec::new();
    let mut has_scores = false;
    for marked in class.iter().filter(|marked| marked.overridden.is_none()) {
        let Some(error) = &marked.verdict.error else {
            continue;
        };
        let mut line = format!("{}: {}", marked.student.name, error.reason.name());
        let score = marked.score_as_checked();
        if score > 0.0 {
            let total = marked.scheme.total();
            line += &format!(", and as checked it scores {score} of {total}");
            has_scores = true;
        }
        lines.push(line);
    }

    let mut text = listed("A person should look at these, which may be right:", &lines)?;
    if has_scores {
        text += "\nTo accept such a score, put it in a CSV file with the columns name, score and \
                 reason, and run again with --resume --overrides FILE.csv.";
    }
    Some(text)
}

/// A heading with indented lines below it. `None` if there are no lines.
fn listed(heading: &str, lines: &[String]) -> Option<String> {
    if lines.is_empty() {
        return None;
    }
    Some(format!("{heading}\n  {}", lines.join("\n  ")))
}
