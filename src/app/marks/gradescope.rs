//! The `results.json` of a Gradescope autograder.

use std::time::Duration;

use serde_json::{Value, json};

use super::marked::Marked;
use super::verdict::GroupVerdict;
use crate::app::submission::Reason;
use crate::check::Status;
use crate::named::named_enum;

named_enum! {
    /// When Gradescope shows the results to the student.
    pub enum Visibility ("visibility", pub(crate) ALL) {
        Visible = "visible",
        Hidden = "hidden",
        AfterDueDate = "after_due_date",
        AfterPublished = "after_published",
    }
}

/// Gradescope must have a score. So work that ran out of time gets what it had earned, other work
/// with no score gets 0, and either student sees why at once.
pub fn results(marked: &Marked, time: Duration, visibility: Option<Visibility>) -> Value {
    let verdict = &marked.verdict;
    let visibility = verdict
        .error
        .as_ref()
        .map_or(visibility, |_| Some(Visibility::Visible));
    let overview = match &verdict.error {
        Some(_) => format!(
            "This could not be graded. If you think that it is right, tell your instructor.\n\n{}",
            verdict.text
        ),
        None => marked.score_in_detail().unwrap_or_default(),
    };
    // Gradescope shows `output` as HTML, unless `output_format` says otherwise.
    let mut results = json!({
        "execution_time": time.as_secs(),
        "output": marked.note_lines() + &overview,
        "output_format": "text",
        "test_output_format": "text",
    });
    if let Some(visibility) = visibility {
        results["visibility"] = visibility.name().into();
    }
    results["score"] = match &verdict.error {
        Some(error) if error.reason == Reason::OutOfTime => marked.score_as_checked().into(),
        _ => marked.score().unwrap_or(0.0).into(),
    };
    if verdict.error.is_none() {
        results["tests"] = marked.groups().map(|group| test(marked, group)).collect();
    }
    results
}

fn test(marked: &Marked, group: &GroupVerdict) -> Value {
    let (score, points) = marked.score_of(|skill| skill.group == group.group);
    json!({
        "name": group.group,
        "score": score,
        "max_score": points,
        "status": if group.status == Status::Passed { "passed" } else { "failed" },
        "output": group.text(),
        "output_format": "text",
    })
}
