//! The steps of grading a class, in order.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::options::Options;
use super::outputs::Graded;
use super::records::Records;
use super::tasks::{self, Step, Task};
use super::workers::check_fairly;
use crate::app::checking::plan::Plan;
use crate::app::class::export::Export;
use crate::app::class::gradebook::Gradebook;
use crate::app::error::{CommandError, Result};
use crate::app::marks::{Marked, Student, Verdict};
use crate::app::save::{hold_off_interruption, is_same_file, save_text};
use crate::app::submission::{Reason, SubmissionBuilder, Unchecked, report_of};
use crate::app::system::parallel::cores;
use crate::check::{GroupReport, Report};
use crate::text::shown;

/// A class that is ready to be graded.
pub struct Class<'a> {
    plan: &'a Plan,
    options: &'a Options,
    /// The name of the platform that the export is from.
    platform: Option<&'static str>,
    tasks: Vec<Task>,
    gradebook: Option<Gradebook>,
    records: Records,
    _unpacked: TempDir,
    builder: SubmissionBuilder,
}

impl<'a> Class<'a> {
    /// Reads the export, and finds all that can go wrong before anyone is marked: a path that
    /// cannot be written, a gradebook that does not fit, or a broken compiler.
    pub fn prepare(plan: &'a Plan, options: &'a Options, note: &dyn Fn(&str)) -> Result<Class<'a>> {
        let mut build = plan.build.clone();
        build.private.push(options.export.clone());
        build.private.push(options.reports.clone());
        build.private.extend(options.gradebook.clone());
        let builder = SubmissionBuilder::new(build)?;
        let unpacked = builder.temp_dir()?;
        let is_ours = |path: &Path| is_graders_own(path, plan, options, note);
        let export = Export::read(&options.export, unpacked.path(), &plan.build, &is_ours)?;
        export.notes.iter().for_each(|text| note(text));

        let gradebook = read_gradebook(&export, plan, options)?;
        let takes_feedback = export
            .submissions
            .iter()
            .any(|work| work.feedback.is_some());
        if options.feedback.is_some() && !takes_feedback {
            let problem = "--feedback needs the export of Canvas or Moodle, which take a zip back";
            return Err(CommandError(problem.into()));
        }
        tasks::check_names(&options.only, &export.submissions)?;
        let records = Records::new(&options.reports, plan);
        let tasks = tasks::decide(export.submissions, &records, &builder, plan, options, note);
        let originals = tasks.iter().flat_map(|task| &task.submission.originals);
        let reports = tasks.iter().flat_map(|task| &task.report_files);
        options.check_outputs(
            plan,
            originals.map(PathBuf::as_path).collect(),
            reports.map(PathBuf::as_path).collect(),
        )?;

        let to_check = tasks.iter().filter(|task| matches!(task.step, Step::Check));
        let works: Vec<PathBuf> = to_check
            .filter_map(|task| task.submission.work.clone().ok())
            .collect();
        for text in builder.prove_setup(&works, &plan.checker(Duration::ZERO))? {
            note(&text);
        }

        let platform = export.platform.map(|platform| platform.name());
        Ok(Class {
            plan,
            options,
            platform,
            tasks,
            gradebook,
            records,
            _unpacked: unpacked,
            builder,
        })
    }

    pub fn submission_count(&self) -> usize {
        self.tasks.len()
    }

    /// Saves each report as soon as it is ready, and calls `done` for each submission.
    pub fn grade(self, done: &(dyn Fn() + Sync)) -> Graded<'a> {
        let workers = self.options.jobs.map_or_else(cores, NonZeroUsize::get);
        let results = check_fairly(
            &self.tasks,
            (workers, cores()),
            |task| self.verdict(task),
            |&(_, may_be_slow)| may_be_slow,
            |task, (verdict, _)| {
                let result = self.save(task, verdict);
                done();
                result
            },
        );

        let mut graded = Graded {
            scheme: &self.plan.scheme,
            options: self.options,
            platform: self.platform,
            gradebook: self.gradebook,
            rows: Vec::new(),
            feedback_names: Vec::new(),
            saved: Vec::new(),
        };
        for (mut task, (rows, saved)) in self.tasks.into_iter().zip(results) {
            for row in rows {
                // A group's upload takes one report, which is its first student's.
                graded.feedback_names.push(task.submission.feedback.take());
                graded.rows.push(row);
            }
            graded.saved.push(saved);
        }
        graded
    }

    /// The verdict, and whether a busy machine may have caused it.
    fn verdict(&self, task: &Task) -> (Verdict, bool) {
        let mut notes = task.submission.notes.clone();
        let result = match (&task.step, &task.submission.work) {
            (Step::Keep(verdict), _) => return (verdict.clone(), false),
            (Step::Skip(why), _) => Err(Reason::LeftOut.because(*why)),
            (Step::Check, Err(why)) => Err(Reason::Setup.because(why)),
            (Step::Check, Ok(work)) => {
                let checker = self.plan.checker(Duration::ZERO);
                self.builder
                    .check(work, &checker, &mut notes)
                    .and_then(answered)
            }
        };
        let may_be_slow = match report_of(&result) {
            Some(report) => report.timed_out() || report.ran_out_of_time(),
            // A compiler, too, can be short of time or memory in a crowd.
            None => result
                .as_ref()
                .is_err_and(|why| why.reason == Reason::CompilerFailed),
        };
        (Verdict::new(&result, notes), may_be_slow)
    }

    /// A row for each of the submission's students, and whether their files could be written.
    fn save(&self, task: &Task, verdict: Verdict) -> (Vec<Marked<'a>>, Result<()>) {
        let row =
            |student: &Student| Marked::new(student.clone(), verdict.clone(), &self.plan.scheme);
        let rows: Vec<Marked> = task.submission.students.iter().map(row).collect();
        let _saving = hold_off_interruption();
        let record_saved = match task.step {
            Step::Check => self
                .records
                .save(&task.submission, task.fingerprint, verdict),
            Step::Keep(_) => Ok(()),
            Step::Skip(_) => return (rows, Ok(())),
        };
        let mut reports = rows.iter().zip(&task.report_files);
        let reports_saved = reports.try_for_each(|(row, file)| save_text(file, row.text()));
        (rows, reports_saved.and(record_saved))
    }
}

/// A solver that never gave an answer may be right, and only lack something that its author has.
fn answered(report: Report) -> Result<Report, Unchecked> {
    match report.groups().iter().find_map(GroupReport::failure) {
        Some(failure) if !report.has_answered => {
            let error = failure.actual().into();
            Err(Reason::NoAnswer.after(report, error))
        }
        _ => Ok(report),
    }
}

/// Whether a path in the export is something that the grader reads or writes, and so no submission.
fn is_graders_own(path: &Path, plan: &Plan, options: &Options, note: &dyn Fn(&str)) -> bool {
    let framework = plan.build.framework.as_deref();
    if framework.is_some_and(|own| is_same_file(path, own)) {
        let name = shown(path);
        note(&format!("{name} is not graded, since it is the framework"));
        return true;
    }
    let mut others = plan.maze_paths.iter().chain(&plan.build.build_cache);
    others.any(|own| is_same_file(path, own)) || options.is_output(path)
}

fn read_gradebook(export: &Export, plan: &Plan, options: &Options) -> Result<Option<Gradebook>> {
    let Some(file) = &options.gradebook else {
        return Ok(None);
    };
    if plan.scheme.total() == 0.0 {
        return Err(CommandError(
            "every --weight is 0, so there are no marks to fill in".into(),
        ));
    }
    let students: Vec<_> = export
        .submissions
        .iter()
        .flat_map(|submission| &submission.students)
        .collect();
    Gradebook::read(file, export.platform, options.column.as_deref(), &students).map(Some)
}
