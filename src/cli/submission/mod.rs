//! Recognising a submission, and building it in a scratch folder into a program to check.

mod choice;
mod files;
mod java;
mod rust;
mod tool;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use powermaze::check::{Checker, Program, Report};
use tempfile::TempDir;

use crate::failure::{At, Failure, Result, shown};
use crate::scratch::Scratch;
use crate::starter::SourceFlag;
use crate::text::visible;
use choice::choose;
pub use files::is_archive;

#[derive(clap::Args)]
#[command(next_help_heading = "Building")]
pub struct BuildFlags {
    /// The Java class to check [default: MazeSolverWithPower; with --no-power, MazeSolver if there is one]
    #[arg(long, value_name = "NAME", value_parser = java::class_name)]
    class: Option<String>,

    /// A folder with the course's Java framework, which replaces the student's copies
    #[arg(long = "with", value_name = "DIR")]
    framework: Option<PathBuf>,

    #[command(flatten)]
    source: SourceFlag,

    /// Keep Rust's build cache here, so that the next run starts at once
    #[arg(long, value_name = "DIR")]
    build_cache: Option<PathBuf>,
}

impl BuildFlags {
    pub fn framework(&self) -> Option<&Path> {
        self.framework.as_deref()
    }

    pub fn build_cache(&self) -> Option<&Path> {
        self.build_cache.as_deref()
    }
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
    Setup(Failure),
}

impl From<Failure> for Unchecked {
    fn from(failure: Failure) -> Unchecked {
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

/// A submission's program, and what reports call its solver.
struct Built {
    program: Program,
    solver: String,
}

/// Builds submissions. Threads may share one.
pub struct Workshop<'a> {
    flags: &'a BuildFlags,
    no_power: bool,
    /// Replaces the usual limit, in MiB.
    memory_limit: Option<u64>,
    framework: Vec<PathBuf>,
    /// Cargo builds one thing at a time in a cache. This holds whether the library is built there.
    cargo: Mutex<Option<Result<()>>>,
    scratch: Scratch,
}

impl<'a> Workshop<'a> {
    pub fn new(
        flags: &'a BuildFlags,
        no_power: bool,
        memory_limit: Option<u64>,
    ) -> Result<Workshop<'a>> {
        let framework =
            flags.framework.as_deref().map(java::framework).transpose()?.unwrap_or_default();
        Ok(Workshop {
            flags,
            no_power,
            memory_limit,
            framework,
            cargo: Mutex::default(),
            scratch: Scratch::new()?,
        })
    }

    /// Builds and checks a submission. Its folder is only read.
    pub fn check(
        &self,
        folder: &Path,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> std::result::Result<Report, Unchecked> {
        let files = files::below(folder).map_err(Unchecked::Unrecognised)?;
        let choices = self.solver_names().into_iter().map(|name| choose(&name, folder, &files));
        let choice = choices.filter_map(std::result::Result::transpose).next();
        let choice = choice.ok_or_else(|| self.nothing_among(&files))??;
        notes.extend(choice.note);

        let bench = self.bench()?;
        let build = if files::has_extension(choice.file, "rs") { rust::build } else { java::build };
        let Built { program, solver } = build(choice.file, &files, bench.path(), self)?;
        let report =
            checker.clone().solver_name(solver).run_program(&program.current_dir(bench.path()));
        Ok(report.map_err(Failure::from)?)
    }

    /// The names that a solver's file may have, best first.
    fn solver_names(&self) -> Vec<String> {
        if let Some(class) = &self.flags.class {
            return vec![format!("{class}.java")];
        }
        let first_part = self.no_power.then_some("MazeSolver.java");
        first_part
            .into_iter()
            .chain(["MazeSolverWithPower.java", "lib.rs"])
            .map(String::from)
            .collect()
    }

    fn nothing_among(&self, files: &[PathBuf]) -> Unchecked {
        if let Some(name) =
            files.iter().find(|file| is_archive(file)).and_then(|file| file.file_name())
        {
            let name = shown(name.as_ref());
            return Failure(format!("found no solver, but it may be in {name}; unpack that"))
                .into();
        }
        Unchecked::Unrecognised(match &self.flags.class {
            Some(class) => format!("found no {}.java", visible(class)),
            None => "found neither MazeSolverWithPower.java nor a starter's src/lib.rs; \
                     --class names another Java class, and `check -- COMMAND` runs any program"
                .into(),
        })
    }

    /// An empty folder, which goes when it is dropped.
    fn bench(&self) -> Result<TempDir> {
        let folder = self.scratch.path();
        tempfile::Builder::new().prefix("solver-").rand_bytes(10).tempdir_in(folder).at(folder)
    }
}
