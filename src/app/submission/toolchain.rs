//! What each language must provide.

use std::path::{Path, PathBuf};

use super::find::Solver;
use super::settings::BuildSettings;
use super::source::SourceFile;
use super::tool;
use super::unchecked::Unchecked;
use crate::app::error::Result;
use crate::app::save::Scratch;
use crate::app::starter;
use crate::check::process::Launch;

/// Builds the solvers of one language. It looks for its tools when it is first used.
pub trait Toolchain: Send + Sync {
    /// Builds the solver and our adapter into a program that serves the line protocol. It runs none
    /// of the student's code, and writes only into the job's folder.
    fn build(&self, job: &Job) -> std::result::Result<Runnable, Unchecked>;
}

/// One solver to build.
pub struct Job<'a> {
    pub solver: &'a Solver<'a>,
    /// An empty folder for this solver alone.
    pub folder: &'a Path,
    pub settings: &'a BuildSettings,
    /// For files that all solvers share.
    pub scratch: &'a Scratch,
}

/// A solver that was built.
#[derive(Default)]
pub struct Runnable {
    pub launch: Launch,
    /// What it must be able to read, beside the system and the job's folder.
    pub readable: Vec<PathBuf>,
    /// What the student changed in `Room` or `Maze`, if the solver needs those changes.
    pub framework_changes: Option<String>,
    pub notes: Vec<String>,
}

impl Job<'_> {
    /// Where copies of the student's files go. Compilers run there, so that their messages have
    /// the paths that the student knows.
    pub fn source_folder(&self) -> PathBuf {
        self.folder.join("source")
    }

    /// Copies the files in the solver's language that lie beside it or below it.
    pub fn copy_sources(&self) -> Result<()> {
        let SourceFile { language, .. } = *self.solver.file;
        let files = self.solver.files.in_language(language);
        let files = files.filter(|file| file.path.starts_with(self.solver.file.folder()));
        let files: Vec<_> = files.map(|file| (&file.path, &file.text)).collect();
        starter::write(&self.source_folder(), &files)
    }

    /// The solver's path as an argument, which a compiler cannot mistake for a flag.
    pub fn solver_argument(&self) -> PathBuf {
        let path = &self.solver.file.path;
        let is_plain = path.to_string_lossy().starts_with(char::is_alphanumeric);
        if is_plain {
            path.clone()
        } else {
            Path::new(".").join(path)
        }
    }

    /// A compiler that is confined to this job's folder.
    pub fn compiler(&self, program: &Path, readable: &[PathBuf]) -> Launch {
        let launch = tool::confined(Launch::new(program), readable, self.folder, self.settings);
        Launch {
            folder: Some(self.source_folder()),
            ..launch
        }
    }
}
