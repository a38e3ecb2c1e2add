//! A class at a glance: a line for each submission, and the commonest faults.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::check::Status;

use super::{Marked, Scheme};
use crate::text::counted;

const COMMONEST: usize = 10;

pub fn table(class: &[Marked], scheme: &Scheme) -> String {
    let width =
        class.iter().map(|marked| marked.name.chars().count()).max().unwrap_or(0).clamp(10, 40);
    let groups: String = scheme.0.iter().map(|(group, _)| format!("  {group}")).collect();
    let mut lines = vec![format!("{:width$}  {:>9}{groups}  faults", "submission", "score")];
    for marked in class {
        let score =
            marked.score().map_or("-".into(), |score| format!("{score}/{}", scheme.total()));
        let mut line = format!("{:width$}  {score:>9}", marked.name);
        for mark in marked.marks() {
            let word = match mark.status {
                Status::Passed => "ok",
                Status::Failed => "FAIL",
                _ => "-",
            };
            line += &format!("  {word:0$}", mark.group.name().len());
        }
        lines.push(format!("{line}  {}", marked.faults()).trim_end().into());
    }
    lines.join("\n")
}

pub fn summary(class: &[Marked]) -> String {
    let mut tally: BTreeMap<String, usize> = BTreeMap::new();
    for marked in class {
        // One slip can fail several groups, and a student counts once for it.
        let mut faults: BTreeMap<(&str, &str), String> = BTreeMap::new();
        for mark in marked.marks() {
            let Some(failure) = mark.failure else { continue };
            let guess = failure
                .hint()
                .map_or(String::new(), |hint| format!(" (a guess: {})", first_sentence(hint)));
            let key = (mark.summary, failure.hint().unwrap_or(mark.group.name()));
            faults.entry(key).or_insert(format!("{}: {}{guess}", mark.group, mark.summary));
        }
        let unchecked = marked.result.as_ref().err().map(|unchecked| unchecked.name().to_owned());
        for fault in faults.into_values().chain(unchecked) {
            *tally.entry(fault).or_default() += 1;
        }
    }
    let mut commonest: Vec<_> = tally.into_iter().collect();
    commonest.sort_by_key(|&(_, students)| Reverse(students));

    let passed = class.iter().filter(|marked| marked.passed()).count();
    let mut summary = format!("{passed} of {} passed.", counted(class.len(), "submission"));
    if !commonest.is_empty() {
        summary += " The commonest faults:";
    }
    for (fault, students) in commonest.iter().take(COMMONEST) {
        summary += &format!("\n{students:>5}  {fault}");
    }
    summary
}

fn first_sentence(text: &str) -> &str {
    text.split(". ").next().unwrap_or(text).trim_end_matches('.')
}
