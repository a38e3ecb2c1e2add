//! What `--json` prints.

use serde_json::{Value, json};

use super::marked::Marked;
use super::verdict::GroupVerdict;

pub fn report(marked: &Marked) -> Value {
    let parts = marked.parts().into_iter();
    let parts =
        parts.map(|(name, score, most)| json!({ "name": name, "score": score, "max_score": most }));
    json!({
        "name": marked.student.name,
        "id": marked.student.id,
        "late": marked.student.late,
        "passed": marked.passed(),
        "score": marked.score(),
        "max_score": marked.scheme.total(),
        "parts": Value::from_iter(parts),
        "losses": marked.verdict.error.is_none().then(|| marked.deductions()),
        "override": marked.decision,
        "error": marked.verdict.error.as_ref().map(|error| &error.message),
        "advice": marked.verdict.advice,
        "notes": marked.verdict.notes,
        "groups": Value::from_iter(marked.groups().map(|own| group(marked, own))),
        "failures": marked.verdict.faults,
    })
}

fn group(marked: &Marked, group: &GroupVerdict) -> Value {
    let (score, points) = marked.score_of(|skill| skill.group == group.group);
    let skills = group.skills.iter().map(|skill| {
        json!({ "name": skill.name, "status": skill.status, "earned": skill.charges.is_empty() })
    });
    json!({
        "name": group.group,
        "status": group.status,
        "summary": group.summary,
        "failure": group.failure,
        "score": score,
        "max_score": points,
        "skills": Value::from_iter(skills),
    })
}
