//! Building and checking submissions, and proving that the set-up can pass a correct one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use tempfile::TempDir;

use super::confinement::{self, MEMORY_GAP, Role, is_refusal};
use super::cpp::Cpp;
use super::files::Files;
use super::find::{FIRST_CLASS, Solver, find, first_part};
use super::java::Java;
use super::parts::{may_have_second_part, only_part, set_other_work_aside};
use super::python::Python;
use super::rust::Rust;
use super::settings::BuildSettings;
use super::signature::correct_solver;
use super::source::SourceFile;
use super::tool;
use super::toolchain::{Installed, Job, Toolchain, set_up_once};
use super::unchecked::{Reason, Unchecked, report_of};
use crate::app::error::{CommandError, Result};
use crate::app::save::Scratch;
use crate::app::system::parallel::{cores, in_parallel};
use crate::check::{Checker, Failure, Fault, Group, Language, Program, Report, Status};
use crate::judge::panics::lock;

/// A submission that is ready to run. Its files are removed when it is dropped.
pub struct Built {
    pub program: Program,
    framework_changes: Option<String>,
    _folder: TempDir,
}

/// Builds submissions. Threads may share one.
pub struct SubmissionBuilder {
    settings: BuildSettings,
    java: Java,
    rust: Rust,
    /// For each language.
    tools: [OnceLock<Result<Installed>>; Language::ALL.len()],
    /// The groups that our own solver has passed, in each language.
    proved: Mutex<Vec<(Language, Group)>>,
    /// Last, so that it is removed after the toolchains have stopped.
    scratch: Scratch,
}

impl SubmissionBuilder {
    pub fn new(settings: BuildSettings) -> Result<SubmissionBuilder> {
        Ok(SubmissionBuilder {
            java: Java::new(settings.framework.as_deref())?,
            rust: Rust::default(),
            tools: Default::default(),
            settings,
            proved: Mutex::default(),
            scratch: Scratch::new()?,
        })
    }

    /// An empty folder that no confined solver can read. It is removed on Ctrl-C too.
    pub fn temp_dir(&self) -> Result<TempDir> {
        self.scratch.subfolder()
    }

    /// Builds and runs a correct solver in each language that these submissions use, with the same
    /// tools, framework and limits. Gives notes to show once.
    pub fn prove_setup(&self, submissions: &[PathBuf], checker: &Checker) -> Result<Vec<String>> {
        let found = submissions.iter().filter_map(|path| self.language_of(path));
        let used = Vec::from_iter(BTreeSet::from_iter(found));
        // A toolchain's first build is slow, so they share the wait. The runs are timed, and go alone.
        for reference in in_parallel(&used, cores(), |&language| self.build_reference(language)) {
            self.prove(&reference?, Group::Plain, checker)?;
        }
        Ok(self.unenforced(&used))
    }

    /// The tools that would build this submission, so that a change in them can be noticed.
    pub fn tools_for(&self, submission: &Path) -> Option<&Installed> {
        self.tool(self.language_of(submission)?).ok()
    }

    fn tool(&self, language: Language) -> Result<&Installed> {
        set_up_once(&self.tools[language as usize], || {
            self.toolchain(language).1.find()
        })
    }

    fn read(&self, submission: &Path, notes: &mut Vec<String>) -> Result<Files, Unchecked> {
        let mut files = Files::read(submission).map_err(|why| Reason::Unclear.because(why.0))?;
        set_other_work_aside(&mut files, self.settings.problem, notes);
        Ok(files)
    }

    fn language_of(&self, submission: &Path) -> Option<Language> {
        let files = self.read(submission, &mut Vec::new()).ok()?;
        let solver = find(&files, &self.settings, &mut Vec::new()).ok()?;
        Some(solver.file.language)
    }

    /// A note for each limit that this system cannot put on solvers in these languages.
    fn unenforced(&self, languages: &[Language]) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.settings.no_confine && !languages.is_empty() {
            notes.extend(confinement::gap().map(String::from));
        }
        // Java keeps to the limit by itself.
        if self.settings.memory_mib().is_some() && languages.iter().any(|&it| it != Language::Java)
        {
            notes.extend(MEMORY_GAP.map(String::from));
        }
        notes
    }

    /// Builds and checks a submission, which is a folder or one file, and is only read. Every step
    /// keeps to the checker's deadline.
    pub fn check(
        &self,
        path: &Path,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let result = self.check_classes(path, checker, notes);
        let has_passed = result.as_ref().is_ok_and(Report::passed);
        if has_passed || checker.deadline.is_none_or(|end| Instant::now() < end) {
            return result;
        }
        // Any step may have been cut short, so nothing that went wrong is sure.
        Err(Unchecked::out_of_time(report_of(&result)))
    }

    fn check_classes(
        &self,
        path: &Path,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let files = self.read(path, notes)?;
        let solver = find(&files, &self.settings, notes)?;
        if solver.class == FIRST_CLASS && !may_have_second_part(solver.file) {
            return self.check_with_drafts(solver, &only_part(checker, 1), notes);
        }
        let first_part =
            first_part(&files, &self.settings).filter(|first| first.class != solver.class);
        // A class for part 1 that gives no answer is passed over, since the other can do that part too.
        let first = match first_part {
            Some(first) => self.try_solver(&first, &only_part(checker, 1))?.ok(),
            None => None,
        };
        let Some(first) = first.filter(|report| report.has_answered) else {
            return self.check_with_drafts(solver, checker, notes);
        };
        notes.push(format!(
            "part 1 is marked on {FIRST_CLASS}, and part 2 on {}",
            solver.class
        ));
        match self.check_with_drafts(solver, &only_part(checker, 2), notes) {
            Ok(second) => Ok(first.joined(second)),
            Err(mut why) => {
                why.report = Some(Box::new(match why.report {
                    Some(second) => first.joined(*second),
                    None => first,
                }));
                Err(why)
            }
        }
    }

    fn check_with_drafts(
        &self,
        solver: Solver,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let result = self.check_solver(&solver, checker, notes);
        let loses_marks = match &result {
            Ok(report) => !report.passed() && !report.ran_out_of_time(),
            Err(why) => why.reason == Reason::DoesNotCompile,
        };
        // Which file is the draft was a guess, and that must not be what costs the marks.
        for &file in solver.drafts.iter().filter(|_| loses_marks) {
            let draft = Solver {
                file,
                drafts: Vec::new(),
                class: solver.class.clone(),
                ..solver
            };
            let other = self.try_solver(&draft, checker)?;
            if skills_passed(&other) > skills_passed(&result) {
                let chosen = solver.file.name();
                let why = format!("{} does better than {chosen}; keep only one", file.name());
                return Err(Reason::SeveralSolvers.because(why));
            }
        }
        result
    }

    /// Checks a solver that may be passed over. That takes a fault of its own, so any other cause
    /// is the outer error.
    fn try_solver(
        &self,
        solver: &Solver,
        checker: &Checker,
    ) -> Result<Result<Report, Unchecked>, Unchecked> {
        match self.check_solver(solver, checker, &mut Vec::new()) {
            Err(why) if !why.reason.lies_in_the_work() => Err(why),
            result => Ok(result),
        }
    }

    fn check_solver(
        &self,
        solver: &Solver,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let built = self.build_with_retry(solver, checker.deadline, notes)?;
        let language = solver.file.language;
        let mut report = checker.run_program(&built.program)?;
        let is_doubtful = failures(&report).any(|(_, failure)| may_be_the_machine(failure));
        if is_doubtful && !report.ran_out_of_time() {
            self.prove(&self.build_reference(language)?, Group::Plain, checker)?;
            report = checker.run_program(&built.program)?;
        }
        // A limit is unfair if a correct solver cannot keep to it either.
        for (group, failure) in failures(&report).filter(|_| !report.ran_out_of_time()) {
            let is_limit = matches!(failure.fault(), Fault::Timeout | Fault::OutOfMemory);
            if is_limit && !lock(&self.proved).contains(&(language, group)) {
                self.prove(&self.build_reference(language)?, group, checker)?;
            }
        }
        let full_disk = failures(&report).find(|(_, failure)| has_words(failure, &tool::FULL_DISK));
        if let Some((_, failure)) = full_disk {
            let error = format!("the solver found the disk full: {}", failure.actual());
            return Err(Reason::Unclear.after(report, error));
        }
        // A limit that was passed is in the advice, even if an earlier fault took the blame.
        let errors = failures(&report).map(|(_, failure)| failure.actual());
        let refusal = errors
            .chain(report.advice())
            .find(|error| is_refusal(error));
        if let Some(error) = refusal
            .filter(|_| !self.settings.no_confine)
            .map(String::from)
        {
            return Err(Reason::Confined.after(report, error));
        }
        let Some(changes) = built.framework_changes else {
            return Ok(report);
        };
        let result = if report.passed() {
            "passes"
        } else {
            "does not pass"
        };
        let why = format!("{changes}; with that it {result}");
        Err(Reason::OwnFramework.after(report, why))
    }

    /// Builds a submission, which is a folder or one file, and is only read.
    pub fn build(&self, path: &Path, notes: &mut Vec<String>) -> Result<Built, Unchecked> {
        let files = self.read(path, notes)?;
        let solver = find(&files, &self.settings, notes)?;
        notes.extend(self.unenforced(&[solver.file.language]));
        self.build_with_retry(&solver, None, notes)
    }

    fn build_with_retry(
        &self,
        solver: &Solver,
        deadline: Option<Instant>,
        notes: &mut Vec<String>,
    ) -> Result<Built, Unchecked> {
        match self.build_solver(solver, deadline, notes) {
            // If the compiler can still build our own solver, the trouble may have passed.
            Err(why)
                if why.reason == Reason::CompilerFailed && !tool::time_left(deadline).is_zero() =>
            {
                self.build_reference(solver.file.language)?;
                self.build_solver(solver, deadline, notes)
            }
            result => result,
        }
    }

    fn build_solver(
        &self,
        solver: &Solver,
        deadline: Option<Instant>,
        notes: &mut Vec<String>,
    ) -> Result<Built, Unchecked> {
        let (folder, settings, language) = (self.temp_dir()?, &self.settings, solver.file.language);
        let job = Job {
            solver,
            tool: self.tool(language)?,
            folder: folder.path(),
            settings,
            scratch: &self.scratch,
            deadline,
        };
        job.copy_files()?;
        let mut runnable = self.toolchain(language).1.build(&job)?;
        notes.append(&mut runnable.notes);

        runnable.readable.push(folder.path().into());
        let source = job.source_folder();
        let mut launch = job.confined(runnable.launch, Role::Solver, &source, &runnable.readable);
        launch.folder = Some(source.join(solver.project_folder()));
        Ok(Built {
            program: Program::from_launch(launch, language, &solver.class),
            framework_changes: runnable.framework_changes,
            _folder: folder,
        })
    }

    fn build_reference(&self, language: Language) -> Result<Built> {
        let (name, problem) = (self.toolchain(language).0, self.settings.problem);
        let path = format!("lib.{}", language.extension());
        let source = SourceFile::new(path, language, correct_solver(problem, language));
        let files = Files {
            sources: vec![source],
            ..Files::default()
        };
        let usual = BuildSettings {
            problem,
            ..BuildSettings::default()
        };
        let built = find(&files, &usual, &mut Vec::new())
            .and_then(|solver| self.build_solver(&solver, None, &mut Vec::new()));
        built.map_err(|why| match why.reason {
            Reason::Setup | Reason::Unclear => CommandError(why.detail),
            _ => CommandError(format!(
                "even a correct {name} solver cannot be built here; {why}"
            )),
        })
    }

    /// Fails, with the cause, unless our own solver passes this group.
    fn prove(&self, reference: &Built, group: Group, checker: &Checker) -> Result<()> {
        let language = reference.program.language;
        let report = checker
            .clone()
            .seed(0)
            .groups([group])
            .run_program(&reference.program)?;
        let Some((_, failure)) = failures(&report).next() else {
            if !report.ran_out_of_time() {
                lock(&self.proved).push((language, group));
            }
            return Ok(());
        };
        let advice = match failure.fault() {
            Fault::Timeout | Fault::NotListening => "try a higher --time-limit",
            _ if self.settings.memory_limit.is_some() => "try a higher --memory-limit",
            _ if self.settings.framework.is_some() => "check the framework given to --with",
            _ => "check the limits of this machine, or try --no-confine",
        };
        let name = self.toolchain(language).0;
        let cause = tool::first_lines([failure.actual()].into_iter().chain(failure.log().lines()));
        Err(CommandError(format!(
            "even a correct {name} solver fails here; {advice}\n{cause}"
        )))
    }

    /// A language's name for messages, and its toolchain.
    fn toolchain(&self, language: Language) -> (&str, &dyn Toolchain) {
        match language {
            Language::Java => ("Java", &self.java),
            Language::Python => ("Python", &Python),
            Language::Rust => ("Rust", &self.rust),
            _ => ("C++", &Cpp),
        }
    }
}

fn failures(report: &Report) -> impl Iterator<Item = (Group, &Failure)> {
    report
        .failures()
        .iter()
        .map(|failure| (failure.group, failure))
}

fn skills_passed(result: &Result<Report, Unchecked>) -> usize {
    let groups = report_of(result).into_iter().flat_map(Report::groups);
    let skills = groups.flat_map(|group| group.skills());
    skills
        .filter(|skill| skill.status() == Status::Passed)
        .count()
}

/// Whether the program was killed from outside, or could not start.
fn may_be_the_machine(failure: &Failure) -> bool {
    let signs = [
        "SIGKILL",
        "initialization of VM",
        "native thread",
        "start new thread",
    ];
    failure.fault() == Fault::NotListening
        || has_words(failure, &signs)
        || has_words(failure, &tool::MACHINE_TROUBLE)
}

fn has_words(failure: &Failure, words: &[&str]) -> bool {
    let printed = [failure.actual(), failure.log()].concat();
    words.iter().any(|words| printed.contains(words))
}
