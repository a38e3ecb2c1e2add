//! What `--json` prints.

use serde_json::{Value, json};

use super::marked::Marked;
use super::verdict::GroupVerdict;

pub fn report(marked: &Marked) -> Value {
    let group = |group: &GroupVerdict| {
        let (score, points) = marked.score_of(|skill| skill.group == group.group);
        json!({
            "name": group.group,
            "status": group.status,
            "summary": group.summary,
            "failure": group.failure,
            "score": score,
            "max_score": points,
            "skills": group.skills,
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
        "groups": marked.groups().map(group).collect::<Vec<_>>(),
    })
}
