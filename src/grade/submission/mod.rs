//! Recognising a submission, and building it in a scratch folder into a program to check.

mod choice;
mod files;
mod java;
mod rust;
mod tool;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::Problem;
use crate::check::{Checker, Program, Report};
use tempfile::TempDir;

use crate::command_error::{At, CommandError, Result, shown};
use crate::grade::scratch::Scratch;
use crate::text::visible;
use choice::choose;
pub use files::{is_archive, is_source_file};
pub use java::class_name;

/// How submissions are found and built.
#[derive(Clone, Debug, Default)]
pub struct BuildSettings {
    /// The Java class to check, if it is not the usual one.
    pub class: Option<String>,
    /// A folder with the course's Java framework.
    pub framework: Option<PathBuf>,
    /// The path or git URL that a Rust solver gets this library from.
    pub source: Option<String>,
    pub build_cache: Option<PathBuf>,
    /// The solver is for the assignment's first part.
    pub no_power: bool,
    /// Replaces the usual limit, in MiB. 0 lifts it.
    pub memory_limit: Option<u64>,
    pub problem: Problem,
    /// Lets solvers and compilers use all of the user's files, and the network.
    pub no_confine: bool,
}

/// Whether a path is one solver, and not a class: a source file, or a folder whose solver lies at
/// its top or in its `src`.
pub fn is_single_submission(path: &Path, settings: &BuildSettings) -> bool {
    let is_here =
        |name: &String| path.join(name).is_file() || path.join("src").join(name).is_file();
    ["java", "rs"].iter().any(|extension| files::has_extension(path, extension))
        || solver_names(settings).iter().any(is_here)
}

/// The names that a solver's file may have, best first.
fn solver_names(settings: &BuildSettings) -> Vec<String> {
    if let Some(class) = &settings.class {
        return vec![format!("{class}.java")];
    }
    let first_part = settings.no_power.then_some("MazeSolver.java");
    first_part.into_iter().chain(["MazeSolverWithPower.java", "lib.rs"]).map(String::from).collect()
}

/// Why a submission has no report.
#[derive(Clone)]
pub enum Unchecked {
    /// The folder holds no solver that we know.
    Unrecognised(String),
    /// It holds solvers that differ, and a person must say which one counts.
    SeveralSolvers(String),
    /// With the compiler's first error.
    DoesNotCompile(String),
    /// Our side is at fault, as with a missing JDK or framework, so it says nothing about the student's work.
    Setup(CommandError),
}

impl From<CommandError> for Unchecked {
    fn from(failure: CommandError) -> Unchecked {
        Unchecked::Setup(failure)
    }
}

impl Unchecked {
    pub fn name(&self) -> &'static str {
        match self {
            Unchecked::Unrecognised(_) => "no-solver",
            Unchecked::SeveralSolvers(_) => "several-solvers",
            Unchecked::DoesNotCompile(_) => "does-not-compile",
            Unchecked::Setup(_) => "not-graded",
        }
    }

    /// Whether the work may well be right, so that it gets no score rather than 0.
    pub fn needs_a_person(&self) -> bool {
        matches!(self, Unchecked::SeveralSolvers(_) | Unchecked::Setup(_))
    }
}

impl fmt::Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unchecked::Unrecognised(why) | Unchecked::SeveralSolvers(why) => f.write_str(why),
            Unchecked::DoesNotCompile(error) => write!(f, "the solver does not compile:\n{error}"),
            Unchecked::Setup(failure) => failure.fmt(f),
        }
    }
}

/// A submission that is ready to run. Its files are removed when it is dropped.
pub struct Built {
    pub program: Program,
    /// What reports call the solver.
    pub solver: String,
    _folder: TempDir,
}

/// Builds submissions. Threads may share one.
pub struct SubmissionBuilder {
    settings: BuildSettings,
    framework: Vec<PathBuf>,
    /// Cargo builds one thing at a time in a cache. This holds whether the library is built there.
    cargo: Mutex<Option<Result<()>>>,
    scratch: Scratch,
}

impl SubmissionBuilder {
    pub fn new(settings: BuildSettings) -> Result<SubmissionBuilder> {
        let framework =
            settings.framework.as_deref().map(java::framework).transpose()?.unwrap_or_default();
        Ok(SubmissionBuilder {
            settings,
            framework,
            cargo: Mutex::default(),
            scratch: Scratch::new()?,
        })
    }

    /// Proves that the tools which these submissions need are installed. Gives notes to show once.
    pub fn prove_setup(&self, submissions: &[PathBuf], _checker: &Checker) -> Result<Vec<String>> {
        let files = submissions.iter().filter_map(|path| files::below(path).ok());
        if files.flatten().any(|file| files::has_extension(&file, "java")) {
            tool::command("javac", java::JDK, self.scratch.path())?;
        }
        Ok(Vec::new())
    }

    /// Builds and checks a submission, which is only read.
    pub fn check(
        &self,
        path: &Path,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> std::result::Result<Report, Unchecked> {
        let built = self.build(path, notes)?;
        let report = checker.clone().solver_name(&built.solver).run_program(&built.program);
        Ok(report.map_err(CommandError::from)?)
    }

    /// Builds a submission, which is only read.
    pub fn build(
        &self,
        path: &Path,
        notes: &mut Vec<String>,
    ) -> std::result::Result<Built, Unchecked> {
        let files = files::below(path).map_err(Unchecked::Unrecognised)?;
        let names = solver_names(&self.settings);
        let choices = names.into_iter().map(|name| choose(&name, path, &files));
        let choice = choices.filter_map(std::result::Result::transpose).next();
        let choice = choice.ok_or_else(|| self.nothing_among(&files))??;
        notes.extend(choice.note);

        let folder = self.temp_dir()?;
        let build = if files::has_extension(choice.file, "rs") { rust::build } else { java::build };
        let (program, solver) = build(choice.file, &files, folder.path(), self)?;
        Ok(Built { program: program.current_dir(folder.path()), solver, _folder: folder })
    }

    fn nothing_among(&self, files: &[PathBuf]) -> Unchecked {
        if let Some(name) =
            files.iter().find(|file| is_archive(file)).and_then(|file| file.file_name())
        {
            let name = shown(name.as_ref());
            return CommandError(format!("found no solver, but it may be in {name}; unpack that"))
                .into();
        }
        Unchecked::Unrecognised(match &self.settings.class {
            Some(class) => format!("found no {}.java", visible(class)),
            None => "found neither MazeSolverWithPower.java nor a starter's src/lib.rs; \
                     --class names another Java class, and `check -- COMMAND` runs any program"
                .into(),
        })
    }

    /// An empty folder, which goes when it is dropped.
    pub fn temp_dir(&self) -> Result<TempDir> {
        let folder = self.scratch.path();
        tempfile::Builder::new().prefix("solver-").rand_bytes(10).tempdir_in(folder).at(folder)
    }
}
