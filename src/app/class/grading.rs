//! The steps of grading a class, in order.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::export::Export;
use super::gradebook::Gradebook;
use super::options::Options;
use super::outputs::Graded;
use super::overrides::Overrides;
use super::records::{Record, Records};
use super::tasks::{self, Step, Task};
use super::workers::Workers;
use crate::app::checking::plan::Plan;
use crate::app::error::{CommandError, Result};
use crate::app::marks::{Marked, Student, Verdict};
use crate::app::save::{Batch, hold_off_interruption, is_same_file};
use crate::app::submission::{
    BuildSettings, Reason, SubmissionBuilder, Unchecked, our_failure, report_of,
};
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
    overrides: Overrides,
    records: Records,
    /// The unpacked submissions, which are deleted when this is dropped.
    _unpacked: TempDir,
    builder: SubmissionBuilder,
}

/// The result of one try at a submission.
struct Attempt {
    verdict: Verdict,
    /// Whether a busy machine may have caused the verdict.
    may_be_unfair: bool,
}

impl<'a> Class<'a> {
    /// Reads the export, and finds all that can go wrong before anyone is marked: a path that
    /// cannot be written, a gradebook that does not fit, or a broken compiler.
    pub fn prepare(plan: &'a Plan, options: &'a Options, note: &dyn Fn(&str)) -> Result<Class<'a>> {
        let builder = SubmissionBuilder::new(build_settings(plan, options))?;
        let unpacked = builder.temp_dir()?;
        let export = Export::read(&options.export, unpacked.path(), &plan.build, &|path| {
            is_graders_own(path, plan, options, note)
        })?;
        export.notes.iter().for_each(|text| note(text));

        let students = Vec::from_iter(export.submissions.iter().flat_map(|work| &work.students));
        let gradebook = read_gradebook(&export, &students, plan, options)?;
        let overrides = Overrides::read(options, &students, plan.scheme.total(), note)?;
        check_feedback(&export, options)?;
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

        // A correct solver is built and run first, with the same tools and limits as the students'.
        for text in builder.prove_setup(&work_to_check(&tasks), &plan.checker)? {
            note(&text);
        }

        // This comes last, so that a run that is refused leaves the earlier overrides as they were.
        overrides.keep(options)?;
        let platform = export.platform.map(|platform| platform.name());
        Ok(Class {
            plan,
            options,
            platform,
            tasks,
            gradebook,
            overrides,
            records,
            _unpacked: unpacked,
            builder,
        })
    }

    /// How many times [`Class::grade`] will call `done`.
    pub fn submission_count(&self) -> usize {
        self.tasks.len()
    }

    /// Saves each report as soon as it is ready, and calls `done` for each submission.
    ///
    /// # Errors
    ///
    /// After a failure of ours, such as a full disk. No more submissions are begun then, and earlier
    /// results and outputs stay as they were. Such a failure must never cost a student marks.
    pub fn grade(self, done: &(dyn Fn() + Sync)) -> Result<Graded<'a>> {
        let workers = Workers {
            count: self.options.jobs.map_or_else(cores, NonZeroUsize::get),
            cores: cores(),
        };
        let first_failure: OnceLock<CommandError> = OnceLock::new();
        let rows_by_task = workers.check_fairly(
            &self.tasks,
            |task| match first_failure.get() {
                Some(error) => Err(error.clone()),
                None => self.attempt(task),
            },
            |result| result.as_ref().is_ok_and(|attempt| attempt.may_be_unfair),
            |task, result| {
                let saved = result.and_then(|attempt| self.save(task, attempt.verdict));
                done();
                saved.unwrap_or_else(|error| {
                    first_failure.get_or_init(|| error);
                    Vec::new()
                })
            },
        );

        if let Some(error) = first_failure.into_inner() {
            return Err(CommandError(format!(
                "{error}\nNo mark was changed by this. Once it is mended, --resume goes on from here."
            )));
        }
        Ok(self.into_graded(rows_by_task))
    }

    /// Puts the rows of all submissions into one list, in the order of the export.
    fn into_graded(self, rows_by_task: Vec<Vec<Marked<'a>>>) -> Graded<'a> {
        let mut graded = Graded {
            scheme: &self.plan.scheme,
            options: self.options,
            platform: self.platform,
            gradebook: self.gradebook,
            rows: Vec::new(),
            feedback_names: Vec::new(),
        };
        for (mut task, rows) in self.tasks.into_iter().zip(rows_by_task) {
            for row in rows {
                // A group's upload takes one report, which is its first student's.
                graded.feedback_names.push(task.submission.feedback.take());
                graded.rows.push(row);
            }
        }
        graded
    }

    /// Checks one submission, or takes its earlier verdict. Only a failure of ours is an error.
    fn attempt(&self, task: &Task) -> Result<Attempt> {
        let mut notes = task.submission.notes.clone();
        let result = match (&task.step, &task.submission.work) {
            (Step::Keep(verdict), _) => {
                return Ok(Attempt {
                    verdict: verdict.clone(),
                    may_be_unfair: false,
                });
            }
            (Step::Skip(why), _) => Err(Reason::LeftOut.because(*why)),
            (Step::Check, Err(why)) => Err(why.clone()),
            (Step::Check, Ok(work)) => {
                let checker = self.plan.checker_from_now();
                self.builder
                    .check(work, &checker, &mut notes)
                    .and_then(require_an_answer)
            }
        };
        if let Some(why) = our_failure(&result) {
            let name = &task.submission.students[0].name;
            return Err(CommandError(format!("stopped at {name}: {why}")));
        }

        // On a busy machine a compiler, too, can run short of time or memory.
        let may_be_machine = result
            .as_ref()
            .is_err_and(|why| !why.reason.lies_in_the_work());
        let timed_out = report_of(&result).is_some_and(Report::timed_out);
        Ok(Attempt {
            verdict: Verdict::new(&result, notes),
            may_be_unfair: may_be_machine || timed_out,
        })
    }

    /// Marks each of the submission's students, saves their reports, and gives their rows.
    fn save(&self, task: &Task, verdict: Verdict) -> Result<Vec<Marked<'a>>> {
        let mut rows = Vec::new();
        for student in &task.submission.students {
            let mut row = Marked::new(student.clone(), verdict.clone(), &self.plan.scheme);
            row.overridden = self.overrides.of(student);
            rows.push(row);
        }
        // Nothing was learnt about this student, so any earlier report stays.
        if let Step::Skip(_) = task.step {
            return Ok(rows);
        }

        // One batch, so that the record and the reports always agree.
        let _saving = hold_off_interruption();
        let mut batch = Batch::default();
        if let Step::Check = task.step {
            let record = Record {
                fingerprint: task.fingerprint,
                verdict,
            };
            self.records.add_to(&mut batch, &task.submission, &record)?;
        }
        // Even a verdict that was kept gets a new report, since the weights may have changed.
        for (row, file) in rows.iter().zip(&task.report_files) {
            batch.add_text(file, row.text())?;
        }
        batch.publish()?;
        Ok(rows)
    }
}

/// The plan's settings, with the class's work and marks hidden from the students' code.
fn build_settings(plan: &Plan, options: &Options) -> BuildSettings {
    let mut build = plan.build.clone();
    build.private.push(options.export.clone());
    build.private.push(options.reports.clone());
    build.private.extend(options.gradebook.clone());
    build.private.extend(options.overrides.clone());
    build
}

/// Refuses `--feedback` if no submission has a name under which a platform takes a report back.
fn check_feedback(export: &Export, options: &Options) -> Result<()> {
    let mut submissions = export.submissions.iter();
    let takes_feedback = submissions.any(|work| work.feedback.is_some());
    if options.feedback.is_some() && !takes_feedback {
        let problem = "--feedback needs the export of Canvas or Moodle, which take a zip back";
        return Err(CommandError(problem.into()));
    }
    Ok(())
}

/// The folders and files that this run will build.
fn work_to_check(tasks: &[Task]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for task in tasks {
        if let (Step::Check, Ok(work)) = (&task.step, &task.submission.work) {
            paths.push(work.clone());
        }
    }
    paths
}

/// Makes an error of a report in which the solver never gave an answer. Such a solver may be right,
/// and only lack something that its author has, such as a package. So it gets a blank, and not 0.
fn require_an_answer(report: Report) -> Result<Report, Unchecked> {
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

/// The gradebook with its rows matched to the students, if the user gave one.
fn read_gradebook(
    export: &Export,
    students: &[&Student],
    plan: &Plan,
    options: &Options,
) -> Result<Option<Gradebook>> {
    let Some(file) = &options.gradebook else {
        return Ok(None);
    };
    // A mark is a share of the total, which would mean dividing by 0.
    if plan.scheme.total() == 0.0 {
        return Err(CommandError(
            "every --weight is 0, so there are no marks to fill in".into(),
        ));
    }

    Gradebook::read(file, export.platform, options.column.as_deref(), students).map(Some)
}
