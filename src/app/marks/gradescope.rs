//! The `results.json` of a Gradescope autograder.

use std::time::Duration;

use serde_json::{Value, json};

use super::marked::{Mark, Marked};
use crate::check::Status;
use crate::text::named_enum;

named_enum! {
    /// When Gradescope shows the results to the student.
    pub enum Visibility ("visibility", pub(crate) ALL) {
        Visible = "visible",
        Hidden = "hidden",
        AfterDueDate = "after_due_date",
        AfterPublished = "after_published",
    }
}

/// Work that was not graded has no score and no tests, since Gradescope would add the tests up.
pub fn results(marked: &Marked, time: Duration, visibility: Option<Visibility>) -> Value {
    let verdict = &marked.verdict;
    let overview = match &verdict.error {
        Some(error) if error.needs_a_person => {
            format!(
                "This was not graded. Please tell your instructor.\n\n{}",
                verdict.text
            )
        }
        Some(_) => verdict.text.clone(),
        None => verdict
            .groups
            .iter()
            .map(|group| format!("{}\n", group.line))
            .collect(),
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
    if let Some(score) = marked.score() {
        results["score"] = score.into();
        results["tests"] = marked.marks().map(test).collect();
    }
    results
}

fn test(mark: Mark) -> Value {
    json!({
        "name": mark.group.name(),
        "score": mark.score,
        "max_score": mark.points,
        "status": if mark.status == Status::Passed { "passed" } else { "failed" },
        "output": mark.text(),
        "output_format": "text",
    })
}
