//! Our own JSON, and Gradescope's.

use crate::Maze;
use crate::check::{Failure, Report, Status};
use serde_json::{Value, json};

use super::{Mark, Marked};

pub fn report(marked: &Marked) -> Value {
    let group = |mark: Mark| {
        json!({
            "name": mark.group.name(),
            "status": mark.status.name(),
            "summary": mark.summary,
            "failure": mark.failure.map(failure),
        })
    };
    json!({
        "name": marked.name,
        "passed": marked.passed(),
        "score": marked.score(),
        "max_score": marked.scheme.total(),
        "error": marked.result.as_ref().err().map(ToString::to_string),
        "advice": marked.result.as_ref().ok().and_then(|report| report.advice()),
        "notes": marked.notes,
        "groups": marked.marks().map(group).collect::<Vec<_>>(),
    })
}

fn failure(failure: &Failure) -> Value {
    json!({
        "kind": failure.fault().name(),
        "case": failure.case(),
        "rows": failure.maze().map_or(0, Maze::rows),
        "columns": failure.maze().map_or(0, Maze::columns),
        "maze": failure.maze().map_or(String::new(), Maze::to_string),
        "calls": failure.calls(),
        "expected": failure.expected(),
        "actual": failure.actual(),
        "hint": failure.hint().unwrap_or_default(),
        "log": failure.log(),
    })
}

/// Gradescope renders `output` as HTML unless `output_format` says otherwise.
pub fn gradescope(marked: &Marked) -> Value {
    let test = |mark: Mark| {
        json!({
            "name": mark.group.name(),
            "score": mark.score(),
            "max_score": mark.points,
            "status": if mark.status == Status::Passed { "passed" } else { "failed" },
            "output": mark.text(),
            "output_format": "text",
        })
    };
    let lines =
        |report: &Report| report.groups().iter().map(|group| format!("{group}\n")).collect();
    json!({
        "score": marked.score().unwrap_or(0.0),
        "execution_time": marked.time.as_secs(),
        "output": marked.note_lines() + &marked.result.as_ref().map_or_else(ToString::to_string, lines),
        "output_format": "text",
        "test_output_format": "text",
        "tests": marked.marks().map(test).collect::<Vec<_>>(),
    })
}
