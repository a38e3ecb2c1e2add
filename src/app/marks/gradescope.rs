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

/// The whole of `results.json`. With no `visibility`, Gradescope uses its own default.
pub fn results(marked: &Marked, time: Duration, visibility: Option<Visibility>) -> Value {
    // Gradescope shows `output` as HTML, unless `output_format` says otherwise.
    let mut results = json!({
        "execution_time": time.as_secs(),
        "output": marked.note_lines() + &overview(marked),
        "output_format": "text",
        "test_output_format": "text",
    });

    // A student whose work could not be graded must learn why at once, while there is time to mend it.
    let visibility = match marked.verdict.error {
        Some(_) => Some(Visibility::Visible),
        None => visibility,
    };
    if let Some(visibility) = visibility {
        results["visibility"] = visibility.name().into();
    }

    results["score"] = score(marked).into();
    if marked.verdict.error.is_none() {
        results["tests"] = marked.groups().map(|group| test(marked, group)).collect();
    }
    results
}

/// The text above the tests: the losses and the score, or why there are none.
fn overview(marked: &Marked) -> String {
    match marked.verdict.error {
        Some(_) => format!(
            "This could not be graded. If you think that it is right, tell your instructor.\n\n{}",
            marked.verdict.text
        ),
        None => marked.score_in_detail().unwrap_or_default(),
    }
}

/// Gradescope has no blank score. So work that ran out of time gets what it had earned by then, and
/// other work with no score gets 0.
fn score(marked: &Marked) -> f64 {
    match &marked.verdict.error {
        Some(error) if error.reason == Reason::OutOfTime => marked.score_as_checked(),
        _ => marked.score().unwrap_or(0.0),
    }
}

/// One group, as one of Gradescope's tests.
fn test(marked: &Marked, group: &GroupVerdict) -> Value {
    let subtotal = marked.group_score(group.group);
    json!({
        "name": group.group,
        "score": subtotal.score,
        "max_score": subtotal.max_score,
        "status": if group.status == Status::Passed { "passed" } else { "failed" },
        "output": group.text(),
        "output_format": "text",
    })
}
