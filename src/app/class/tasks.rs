//! Which submissions to check, and which verdicts to keep from an earlier run.

use std::collections::HashSet;
use std::path::PathBuf;

use super::export::Submission;
use super::options::Options;
use super::records::{Record, Records};
use crate::app::checking::plan::Plan;
use crate::app::error::{CommandError, Result};
use crate::app::marks::Verdict;
use crate::app::submission::SubmissionBuilder;
use crate::app::system::names::{composed, unique_name};
use crate::text::{counted, visible};

/// In bytes. Most file systems allow 255, and a name may still get a number and `.txt`.
const LONGEST_FILE_STEM: usize = 240;
/// How many names an error offers, so that it still fits on a line or two.
const MOST_SUGGESTED_NAMES: usize = 5;

/// One submission, and what this run does with it.
pub struct Task {
    pub submission: Submission,
    /// A hash of its files and of the settings, as they are now.
    pub fingerprint: u64,
    /// One for each of the submission's students.
    pub report_files: Vec<PathBuf>,
    pub step: Step,
}

/// Where a submission's verdict comes from.
pub enum Step {
    /// It is built and run.
    Check,
    /// An earlier run's verdict stands.
    Keep(Verdict),
    /// `--only` leaves it out, and no earlier verdict can be kept, for this reason.
    Skip(&'static str),
}

/// Makes a task of each submission, and tells the user what is kept from earlier runs.
pub fn decide(
    submissions: Vec<Submission>,
    records: &Records,
    builder: &SubmissionBuilder,
    plan: &Plan,
    options: &Options,
    note: &dyn Fn(&str),
) -> Vec<Task> {
    let mut kept = Kept::default();
    let mut file_stems = HashSet::new();
    let mut tasks = Vec::new();
    for submission in submissions {
        let fingerprint = records.fingerprint(&submission, builder);
        let step = if is_left_out(&submission, options) {
            kept.step_if_left_out(records.load(&submission), fingerprint, plan)
        } else if options.resume {
            kept.step_if_resumed(records.load(&submission), fingerprint, plan)
        } else {
            Step::Check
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
        note(&format!("--resume skips {} of {all}", kept.unchanged));
    }
    if kept.outdated > 0 {
        let results = counted(kept.outdated, "earlier result");
        note(&format!(
            "--only keeps {results} for which the files or the settings were different"
        ));
    }
    tasks
}

/// Chooses which earlier verdicts to keep, and counts them for the notes.
#[derive(Default)]
struct Kept {
    /// Those that `--resume` keeps.
    unchanged: usize,
    /// Those that `--only` keeps, although the files or the settings have changed.
    outdated: usize,
}

impl Kept {
    /// Work that `--only` leaves out is never run. It keeps its last verdict, or else gets a blank.
    fn step_if_left_out(&mut self, record: Option<Record>, fingerprint: u64, plan: &Plan) -> Step {
        let Some(record) = record else {
            return Step::Skip("--only left it out, and it has no earlier result");
        };
        if !has_every_group(&record.verdict, plan) {
            return Step::Skip("--only left it out, and its earlier result lacks a group");
        }

        if record.fingerprint != fingerprint {
            self.outdated += 1;
        }
        Step::Keep(record.verdict)
    }

    /// `--resume` checks what is new, what has changed, and what had no score.
    fn step_if_resumed(&mut self, record: Option<Record>, fingerprint: u64, plan: &Plan) -> Step {
        let Some(record) = record else {
            return Step::Check;
        };
        // A blank may be gone after a change that no fingerprint shows, such as a new package. But
        // `--zero-unrun` means that the teacher has looked at the blanks, so nothing is run again.
        let retries_blank = record.verdict.error.is_some() && !plan.scheme.zero_unrun;
        if record.fingerprint != fingerprint || retries_blank {
            return Step::Check;
        }

        self.unchanged += 1;
        Step::Keep(record.verdict)
    }
}

/// Whether `--only` was given, and does not name this submission.
fn is_left_out(submission: &Submission, options: &Options) -> bool {
    let is_named = options.only.iter().any(|name| is_called(submission, name));
    !options.only.is_empty() && !is_named
}

/// Whether a verdict covers every group that is checked now. An error holds for any group.
fn has_every_group(verdict: &Verdict, plan: &Plan) -> bool {
    let mut groups = plan.scheme.groups().into_iter();
    verdict.error.is_some() || groups.all(|group| verdict.group(group).is_some())
}

/// Fails if `--only` names someone who is not in the class.
pub fn check_names(names: &[String], submissions: &[Submission]) -> Result<()> {
    for name in names {
        if !submissions.iter().any(|work| is_called(work, name)) {
            return Err(CommandError(format!(
                "--only: no student is called \"{}\"; {}",
                visible(name),
                advice_on_name(name, submissions)
            )));
        }
    }
    Ok(())
}

/// Offers the students whose names contain this one.
fn advice_on_name(name: &str, submissions: &[Submission]) -> String {
    let similar: Vec<&str> = submissions
        .iter()
        .flat_map(|submission| &submission.students)
        .map(|student| student.name.as_str())
        .filter(|other| other.to_lowercase().contains(&name.to_lowercase()))
        .take(MOST_SUGGESTED_NAMES)
        .collect();

    if similar.is_empty() {
        "give a name or an id as the table shows it".into()
    } else {
        format!("did you mean \"{}\"?", similar.join("\" or \""))
    }
}

/// Whether this is the submission's key, or the name or the id of one of its students.
fn is_called(submission: &Submission, name: &str) -> bool {
    // A shell completes a folder's name with a slash.
    let name = name.trim_end_matches('/');
    let mut students = submission.students.iter();
    submission.key == name
        || students.any(|who| who.name == composed(name) || who.id.as_deref() == Some(name))
}

/// A student's name as a file name that no other student has, even where case is ignored.
fn file_stem(name: &str, taken: &mut HashSet<String>) -> String {
    let mut name = name.replace(is_reserved, "_");
    while name.len() > LONGEST_FILE_STEM {
        name.pop();
    }
    unique_name(&name, |stem| taken.insert(stem.to_lowercase()))
}

/// Whether this system forbids a character in a file's name.
fn is_reserved(character: char) -> bool {
    character == '/' || (cfg!(windows) && r#"\:*?"<>|"#.contains(character))
}
