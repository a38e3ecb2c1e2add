//! What `--json` prints.

use serde_json::{Value, json};

use super::marked::{Mark, Marked};

pub fn report(marked: &Marked) -> Value {
    let group = |mark: Mark| {
        json!({
            "name": mark.group.name(),
            "status": mark.status.name(),
            "summary": mark.summary,
            "failure": mark.verdict.map(|verdict| &verdict.failure),
            "score": mark.score,
            "max_score": mark.points,
            "skills": mark.skills(),
        })
    };
    json!({
        "name": marked.student.name,
        "id": marked.student.id,
        "late": marked.student.late,
        "passed": marked.passed(),
        "score": marked.score(),
        "max_score": marked.scheme.total(),
        "parts": marked.parts().into_iter().map(|(name, score, most)| json!({ "name": name, "score": score, "max_score": most })).collect::<Vec<_>>(),
        "error": marked.verdict.error.as_ref().map(|error| &error.message),
        "advice": marked.verdict.advice,
        "notes": marked.verdict.notes,
        "groups": marked.marks().map(group).collect::<Vec<_>>(),
    })
}
