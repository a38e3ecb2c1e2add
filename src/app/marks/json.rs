//! What `--json` prints. Programs read it, so a key must keep its name and its meaning.

use serde_json::{Value, json};

use super::marked::Marked;
use super::verdict::GroupVerdict;

/// Everything about one student's result. A blank score is `null`.
pub fn report(marked: &Marked) -> Value {
    // After an error, the losses would blame the student for what was never checked.
    let losses = match marked.verdict.error {
        Some(_) => None,
        None => Some(marked.deductions()),
    };

    json!({
        "name": marked.student.name,
        "id": marked.student.id,
        "late": marked.student.late,
        "passed": marked.passed(),
        "score": marked.score(),
        "max_score": marked.scheme.total(),
        "parts": marked.part_scores(),
        "losses": losses,
        "override": marked.overridden,
        "error": marked.verdict.error.as_ref().map(|error| &error.message),
        "advice": marked.verdict.advice,
        "notes": marked.verdict.notes,
        "groups": Value::from_iter(marked.groups().map(|own| group(marked, own))),
        "failures": marked.verdict.faults,
    })
}

fn group(marked: &Marked, group: &GroupVerdict) -> Value {
    let subtotal = marked.group_score(group.group);
    let skills = group.skills.iter().map(|skill| {
        json!({ "name": skill.name, "status": skill.status, "earned": skill.charges.is_empty() })
    });

    json!({
        "name": group.group,
        "status": group.status,
        "summary": group.summary,
        "failure": group.failure,
        "score": subtotal.score,
        "max_score": subtotal.max_score,
        "skills": Value::from_iter(skills),
    })
}
