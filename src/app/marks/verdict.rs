//! What checking a submission found, as plain data.
//!
//! A verdict has no points, and can be saved and loaded. So a later run can use it again, even
//! with other weights, and writes just what the first run would have written.

use serde_json::{Value, json};

use crate::Maze;
use crate::app::submission::Unchecked;
use crate::check::{Failure, Group, GroupReport, Report, Status};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// Empty if the checker gave no marks.
    pub groups: Vec<GroupVerdict>,
    /// The error and the checker's report, as far as there are any.
    pub text: String,
    pub error: Option<CheckError>,
    pub advice: Option<String>,
    /// What was assumed about the submission.
    pub notes: Vec<String>,
}

/// Why a submission was not checked, or not to the end.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckError {
    /// One word for tables, such as `does-not-compile`.
    pub name: String,
    pub message: String,
    /// The work may be right, so it gets no score.
    pub needs_a_person: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupVerdict {
    pub group: Group,
    pub status: Status,
    pub summary: String,
    /// The group's line at the top of the report.
    pub line: String,
    pub skills: Vec<(String, Status)>,
    /// The share of the group that `--partial` counts as passed, from 0 to 1.
    pub share: f64,
    /// The failure as `--json` shows it, or null.
    pub failure: Value,
    /// The failure in full, or nothing.
    pub explanation: String,
}

impl Verdict {
    pub fn new(result: &Result<Report, Unchecked>, notes: Vec<String>) -> Verdict {
        match result {
            Ok(report) => {
                let verdict = Verdict {
                    groups: report.groups().iter().map(GroupVerdict::new).collect(),
                    text: report.to_string(),
                    error: None,
                    advice: report.advice().map(String::from),
                    notes,
                };
                if report.ran_out_of_time() {
                    verdict.cut_short(report.timed_out())
                } else {
                    verdict
                }
            }
            Err(unchecked) => {
                let error = CheckError {
                    name: unchecked.name().into(),
                    message: unchecked.to_string(),
                    needs_a_person: unchecked.needs_a_person(),
                };
                let report = unchecked
                    .report()
                    .map_or(String::new(), |it| format!("\n\n{it}"));
                let text = error.message.clone() + &report;
                Verdict {
                    text,
                    error: Some(error),
                    notes,
                    ..Verdict::default()
                }
            }
        }
    }

    /// After the limit on the whole check ran out. A solver that hung used up the time itself, so
    /// what it passed is its score. Any other solver may be right, on a slow machine.
    pub(super) fn cut_short(mut self, solver_hung: bool) -> Verdict {
        let is_unjudged = |group: &GroupVerdict| {
            group.status == Status::NotRun
                || group
                    .skills
                    .iter()
                    .any(|&(_, status)| status == Status::NotRun)
        };
        if !self.groups.iter().any(is_unjudged) {
            return self;
        }
        if solver_hung {
            let note = "the solver's timeouts used up --total-time-limit, and what was not \
                        checked by then earns nothing";
            self.notes.push(note.into());
        } else {
            let message = "--total-time-limit ran out before everything was checked".to_owned();
            self.text = format!("{message}\n\n{}", self.text);
            self.error = Some(CheckError {
                name: "out-of-time".into(),
                message,
                needs_a_person: true,
            });
        }
        self
    }

    /// Why there is no score, if there is none.
    pub fn why_ungraded(&self) -> Option<&str> {
        self.error
            .as_ref()
            .filter(|error| error.needs_a_person)
            .map(|error| error.message.as_str())
    }

    pub fn group(&self, group: Group) -> Option<&GroupVerdict> {
        self.groups.iter().find(|verdict| verdict.group == group)
    }

    pub fn to_json(&self) -> Value {
        let error = |error: &CheckError| json!([error.name, error.message, error.needs_a_person]);
        json!({
            "groups": self.groups.iter().map(GroupVerdict::to_json).collect::<Vec<_>>(),
            "text": self.text,
            "error": self.error.as_ref().map(error),
            "advice": self.advice,
            "notes": self.notes,
        })
    }

    /// `None` unless it is what [`to_json`](Self::to_json) wrote.
    pub fn from_json(json: &Value) -> Option<Verdict> {
        let error = match json.get("error")? {
            Value::Null => None,
            error => Some(CheckError {
                name: string(&error[0])?,
                message: string(&error[1])?,
                needs_a_person: error[2].as_bool()?,
            }),
        };
        Some(Verdict {
            groups: list(&json["groups"], GroupVerdict::from_json)?,
            text: string(&json["text"])?,
            error,
            advice: string(&json["advice"]),
            notes: list(&json["notes"], string)?,
        })
    }
}

impl GroupVerdict {
    fn new(report: &GroupReport) -> GroupVerdict {
        let skills = report
            .skills()
            .iter()
            .map(|skill| (skill.name().into(), skill.status()));
        GroupVerdict {
            group: report.group(),
            status: report.status(),
            summary: report.summary().into(),
            line: report.to_string(),
            skills: skills.collect(),
            share: report.share(),
            failure: report.failure().map_or(Value::Null, failure_json),
            explanation: report.failure().map(Failure::to_string).unwrap_or_default(),
        }
    }

    /// The kind of failure, such as `wrong-length`.
    pub fn fault(&self) -> Option<&str> {
        self.failure["kind"].as_str()
    }

    /// Whether an earlier group failed for the same reason.
    pub fn repeats_a_fault(&self) -> bool {
        self.failure["same_as"].is_string()
    }

    pub fn hint(&self) -> Option<&str> {
        self.failure["hint"]
            .as_str()
            .filter(|hint| !hint.is_empty())
    }

    pub fn skills_json(&self) -> Value {
        let skill = |(name, status): &(_, Status)| json!({ "name": name, "status": status.name() });
        self.skills.iter().map(skill).collect()
    }

    fn to_json(&self) -> Value {
        json!({
            "name": self.group.name(),
            "status": self.status.name(),
            "summary": self.summary,
            "line": self.line,
            "skills": self.skills_json(),
            // As text, since a JSON number may come back with another last digit.
            "share": self.share.to_string(),
            "failure": self.failure,
            "explanation": self.explanation,
        })
    }

    fn from_json(json: &Value) -> Option<GroupVerdict> {
        let status = |json: &Value| json["status"].as_str()?.parse::<Status>().ok();
        Some(GroupVerdict {
            group: json["name"].as_str()?.parse().ok()?,
            status: status(json)?,
            summary: string(&json["summary"])?,
            line: string(&json["line"])?,
            skills: list(&json["skills"], |skill| {
                Some((string(&skill["name"])?, status(skill)?))
            })?,
            share: json["share"].as_str()?.parse().ok()?,
            failure: json.get("failure")?.clone(),
            explanation: string(&json["explanation"])?,
        })
    }
}

fn failure_json(failure: &Failure) -> Value {
    json!({
        "kind": failure.fault().name(),
        "case": failure.skill(),
        "rows": failure.maze().map_or(0, Maze::rows),
        "columns": failure.maze().map_or(0, Maze::columns),
        "maze": failure.maze().map_or(String::new(), Maze::to_string),
        "calls": failure.calls(),
        "expected": failure.expected(),
        "actual": failure.actual(),
        "hint": failure.hint().unwrap_or_default(),
        "log": failure.log(),
        "extent": failure.extent(),
        "same_as": failure.same_as().map(Group::name),
    })
}

fn string(json: &Value) -> Option<String> {
    json.as_str().map(String::from)
}

fn list<T>(json: &Value, item: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    json.as_array()?.iter().map(item).collect()
}
