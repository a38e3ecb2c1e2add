//! Which submissions to check, and which verdicts to keep from an earlier run.

use std::collections::HashSet;
use std::path::PathBuf;

use super::options::Options;
use super::records::Records;
use crate::app::checking::plan::Plan;
use crate::app::class::export::Submission;
use crate::app::error::{CommandError, Result};
use crate::app::marks::Verdict;
use crate::app::submission::SubmissionBuilder;
use crate::app::system::names::{composed, unique_name};
use crate::text::{counted, visible};

/// In bytes. Most file systems allow 255.
const LONGEST_FILE_STEM: usize = 240;
const MOST_SUGGESTED_NAMES: usize = 5;

pub struct Task {
    pub submission: Submission,
    pub fingerprint: u64,
    /// One for each of the submission's students.
    pub report_files: Vec<PathBuf>,
    pub step: Step,
}

pub enum Step {
    Check,
    /// An earlier run's verdict stands.
    Keep(Verdict),
    /// `--only` leaves it out, and no earlier verdict can be kept, for this reason.
    Skip(&'static str),
}

pub fn decide(
    submissions: Vec<Submission>,
    records: &Records,
    builder: &SubmissionBuilder,
    plan: &Plan,
    options: &Options,
    note: &dyn Fn(&str),
) -> Vec<Task> {
    let (mut unchanged, mut outdated) = (0, 0);
    let mut file_stems = HashSet::new();
    let mut tasks = Vec::new();
    for submission in submissions {
        let fingerprint = records.fingerprint(&submission, builder);
        let is_left_out = !options.only.is_empty()
            && !options.only.iter().any(|name| is_called(&submission, name));
        let record = (is_left_out || options.resume)
            .then(|| records.load(&submission))
            .flatten();
        let step = match record {
            Some(record) if is_left_out && has_every_group(&record.verdict, plan) => {
                outdated += usize::from(record.fingerprint != fingerprint);
                Step::Keep(record.verdict)
            }
            Some(_) if is_left_out => {
                Step::Skip("--only left it out, and its earlier result lacks a group")
            }
            None if is_left_out => Step::Skip("--only left it out, and it has no earlier result"),
            // A blank may be gone after a change that no fingerprint shows, such as a new package.
            Some(record)
                if record.fingerprint == fingerprint
                    && (record.verdict.error.is_none() || plan.scheme.zero_unrun) =>
            {
                unchanged += 1;
                Step::Keep(record.verdict)
            }
            _ => Step::Check,
        };
        let mut report_files = Vec::new();
        for student in &submission.students {
            let name = file_stem(&student.name, &mut file_stems) + ".txt";
            report_files.push(options.reports.join(name));
        }
        tasks.push(Task {
            submission,
            fingerprint,
            report_files,
            step,
        });
    }
    if options.resume {
        let all = counted(tasks.len(), "submission");
        note(&format!("--resume skips {unchanged} of {all}"));
    }
    if outdated > 0 {
        let results = counted(outdated, "earlier result");
        note(&format!(
            "--only keeps {results} for which the files or the settings were different"
        ));
    }
    tasks
}

/// An error stands for them all.
fn has_every_group(verdict: &Verdict, plan: &Plan) -> bool {
    let mut groups = plan.scheme.groups().into_iter();
    verdict.error.is_some() || groups.all(|group| verdict.group(group).is_some())
}

/// Fails if `--only` names someone who is not in the class.
pub fn check_names(names: &[String], submissions: &[Submission]) -> Result<()> {
    let is_known = |name| submissions.iter().any(|work| is_called(work, name));
    let Some(name) = names.iter().find(|name| !is_known(name)) else {
        return Ok(());
    };
    let similar: Vec<&str> = submissions
        .iter()
        .flat_map(|submission| &submission.students)
        .map(|student| student.name.as_str())
        .filter(|other| other.to_lowercase().contains(&name.to_lowercase()))
        .take(MOST_SUGGESTED_NAMES)
        .collect();
    let advice = if similar.is_empty() {
        "give a name or an id as the table shows it".into()
    } else {
        format!("did you mean \"{}\"?", similar.join("\" or \""))
    };
    Err(CommandError(format!(
        "--only: no student is called \"{}\"; {advice}",
        visible(name)
    )))
}

fn is_called(submission: &Submission, name: &str) -> bool {
    // A shell completes a folder's name with a slash.
    let name = name.trim_end_matches('/');
    let mut students = submission.students.iter();
    submission.key == name
        || students.any(|who| who.name == composed(name) || who.id.as_deref() == Some(name))
}

/// A student's name as a file name that no other student has, even where case is ignored.
fn file_stem(name: &str, taken: &mut HashSet<String>) -> String {
    let is_reserved = |c| c == '/' || (cfg!(windows) && r#"\:*?"<>|"#.contains(c));
    let mut name = name.replace(is_reserved, "_");
    while name.len() > LONGEST_FILE_STEM {
        name.pop();
    }
    unique_name(&name, |stem| taken.insert(stem.to_lowercase()))
}
