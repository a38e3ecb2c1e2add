//! Building a submission into a program.
//!
//! [`SubmissionBuilder`] holds what all the submissions of one command share: the toolchains and a
//! scratch folder. Its methods for checking a submission are in `versions`, `trial` and `proof`.

use std::path::Path;
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use tempfile::TempDir;

use super::confinement::{self, MEMORY_GAP, Role};
use super::cpp::Cpp;
use super::files::Files;
use super::find::{Solver, find};
use super::java::Java;
use super::parts::set_other_work_aside;
use super::python::Python;
use super::rust::Rust;
use super::settings::BuildSettings;
use super::signature::correct_solver;
use super::source::SourceFile;
use super::tool;
use super::toolchain::{Installed, Job, Toolchain, set_up_once};
use super::unchecked::{Reason, Unchecked};
use crate::app::error::{CommandError, Result};
use crate::app::save::Scratch;
use crate::check::{Group, Language, Program};

/// A submission that is ready to run. Its files are removed when it is dropped.
pub struct Built {
    pub program: Program,
    /// If it needs the student's own changes to `Room` or `Maze`, a sentence that names those changes.
    pub(super) framework_changes: Option<String>,
    _folder: TempDir,
}

/// Builds and checks submissions. Threads may share one.
pub struct SubmissionBuilder {
    pub(super) settings: BuildSettings,
    java: Java,
    rust: Rust,
    /// The compiler or interpreter of each language, which is looked for when it is first needed.
    tools: [OnceLock<Result<Installed>>; Language::ALL.len()],
    /// The groups that our own solver has passed, in each language.
    pub(super) proved: Mutex<Vec<(Language, Group)>>,
    /// Fields are dropped in order. This is last, so that it is removed after the toolchains have stopped.
    scratch: Scratch,
}

impl SubmissionBuilder {
    /// Fails if the framework cannot be read, or the scratch folder cannot be made.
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

    /// The tools that would build this submission, so that a change in them can be noticed.
    pub fn tools_for(&self, submission: &Path) -> Option<&Installed> {
        self.tool(self.language_of(submission)?).ok()
    }

    /// Finds the solver in a submission, which is a folder or one file, and builds it.
    pub fn build(&self, path: &Path, notes: &mut Vec<String>) -> Result<Built, Unchecked> {
        let files = self.read(path, notes)?;
        let solver = find(&files, &self.settings, notes)?;
        notes.extend(self.unenforced_limits(&[solver.file.language]));
        self.build_with_retry(&solver, None, notes)
    }

    /// The files of a submission, without any work for other problems.
    pub(super) fn read(&self, path: &Path, notes: &mut Vec<String>) -> Result<Files, Unchecked> {
        let mut files = Files::read(path).map_err(|why| Reason::Unclear.because(why.0))?;
        set_other_work_aside(&mut files, self.settings.problem, notes);
        Ok(files)
    }

    /// The language of the submission's solver, if it has one.
    pub(super) fn language_of(&self, submission: &Path) -> Option<Language> {
        let files = self.read(submission, &mut Vec::new()).ok()?;
        let solver = find(&files, &self.settings, &mut Vec::new()).ok()?;
        Some(solver.file.language)
    }

    /// A note for each limit that this system cannot put on solvers in these languages.
    pub(super) fn unenforced_limits(&self, languages: &[Language]) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.settings.no_confine && !languages.is_empty() {
            notes.extend(confinement::gap().map(String::from));
        }

        // Java keeps to the memory limit by itself. The others need the system's help.
        let needs_system = languages.iter().any(|&it| it != Language::Java);
        if needs_system && self.settings.memory_mib().is_some() {
            notes.extend(MEMORY_GAP.map(String::from));
        }
        notes
    }

    /// Builds a solver. A compiler that dies, runs out of disk or threads, or names no line of the code
    /// gets one more try, since that may not be the student's fault.
    pub(super) fn build_with_retry(
        &self,
        solver: &Solver,
        deadline: Option<Instant>,
        notes: &mut Vec<String>,
    ) -> Result<Built, Unchecked> {
        let result = self.build_once(solver, deadline, notes);
        let compiler_failed = matches!(&result, Err(why) if why.reason == Reason::CompilerFailed);
        if !compiler_failed || tool::time_left(deadline).is_zero() {
            return result;
        }

        // If even our own solver cannot be built, the machine is at fault and the command stops.
        self.build_correct_solver(solver.file.language)?;
        self.build_once(solver, deadline, notes)
    }

    /// Builds our own solver in this language, just as a student's is built.
    pub(super) fn build_correct_solver(&self, language: Language) -> Result<Built> {
        let problem = self.settings.problem;
        let path = format!("lib.{}", language.extension());
        let source = SourceFile::new(path, language, correct_solver(problem, language));
        let files = Files {
            sources: vec![source],
            ..Files::default()
        };

        // Our solver has the usual class, whichever class the user named.
        let usual = BuildSettings {
            problem,
            ..BuildSettings::default()
        };
        let built = find(&files, &usual, &mut Vec::new())
            .and_then(|solver| self.build_once(&solver, None, &mut Vec::new()));

        built.map_err(|why| match why.reason {
            // These do not blame the code, and their own words say what is wrong, such as a missing JDK.
            Reason::Setup | Reason::Unclear => CommandError(why.detail),
            _ => CommandError(format!(
                "even a correct {} solver cannot be built here; {why}",
                self.toolchain(language).language_name()
            )),
        })
    }

    /// Copies the submission into a new folder, and builds the solver there.
    fn build_once(
        &self,
        solver: &Solver,
        deadline: Option<Instant>,
        notes: &mut Vec<String>,
    ) -> Result<Built, Unchecked> {
        let language = solver.file.language;
        let folder = self.temp_dir()?;
        let job = Job {
            solver,
            tool: self.tool(language)?,
            folder: folder.path(),
            settings: &self.settings,
            scratch: &self.scratch,
            deadline,
        };

        job.copy_files()?;
        let mut runnable = self.toolchain(language).build(&job)?;
        notes.append(&mut runnable.notes);

        // The solver may read all that was built for it, but write only among the copies of its own files.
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

    /// The compiler or interpreter of a language. Fails if it is not installed.
    fn tool(&self, language: Language) -> Result<&Installed> {
        set_up_once(&self.tools[language as usize], || {
            self.toolchain(language).find()
        })
    }

    /// What builds the solvers of a language.
    pub(super) fn toolchain(&self, language: Language) -> &dyn Toolchain {
        match language {
            Language::Java => &self.java,
            Language::Python => &Python,
            Language::Rust => &self.rust,
            // No source file is in `Other`, which is for programs that the user has built.
            Language::Cpp | Language::Other => &Cpp,
        }
    }
}
