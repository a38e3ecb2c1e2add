//! What each language must provide, and what it is given to work with.
//!
//! A [`Toolchain`] finds its tool, which is then [`Installed`]. After that it turns each [`Job`] into a
//! [`Runnable`].

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Instant;

use super::compile::compile;
use super::confinement::{Confinement, Role};
use super::environment;
use super::files::Files;
use super::find::Solver;
use super::settings::BuildSettings;
use super::unchecked::Unchecked;
use crate::app::error::Result;
use crate::app::save::{Scratch, write_file};
use crate::app::system::names::is_source_file;
use crate::app::system::read::{MIB, read_file_at_most};
use crate::check::process::Launch;

/// How much is copied of the files that are not source code, such as the student's own mazes. The
/// nearest ones come first.
const MOST_COPIED_BYTES: u64 = 64 * MIB;
const MOST_COPIED_FILES: usize = 100;

/// Builds the solvers of one language.
pub trait Toolchain: Send + Sync {
    /// The name of its language, for messages.
    fn language_name(&self) -> &'static str;

    /// Builds the solver and our adapter into a program that serves the line protocol. It runs none
    /// of the student's code, and writes only into the job's folder.
    fn build(&self, job: &Job) -> Result<Runnable, Unchecked>;

    /// Looks for its compiler or interpreter.
    fn find(&self) -> Result<Installed>;
}

/// A compiler or an interpreter on this machine.
#[derive(Hash)]
pub struct Installed {
    /// The real program, and not a version manager's stand-in, which is slow to start or needs the
    /// user's home folder.
    pub program: PathBuf,
    /// What it is always given when it compiles a solver.
    pub flags: Vec<&'static str>,
    /// Its name and version, for messages.
    pub version: String,
    /// Its own files and folders, which it must be able to read when it is confined.
    pub readable: Vec<PathBuf>,
}

/// Sets a tool up when it is first needed. If that fails, every later solver gets the same error.
pub fn set_up_once<T>(
    tool: &OnceLock<Result<T>>,
    set_up: impl FnOnce() -> Result<T>,
) -> Result<&T> {
    tool.get_or_init(set_up).as_ref().map_err(Clone::clone)
}

/// One solver to build.
pub struct Job<'a> {
    pub solver: &'a Solver<'a>,
    /// The tool of its language.
    pub tool: &'a Installed,
    /// An empty folder for this solver alone.
    pub folder: &'a Path,
    pub settings: &'a BuildSettings,
    /// For files that all solvers share.
    pub scratch: &'a Scratch,
    /// When its submission's total time runs out.
    pub deadline: Option<Instant>,
}

/// A solver that was built.
#[derive(Default)]
pub struct Runnable {
    /// How to start it. The builder adds the confinement.
    pub launch: Launch,
    /// What it must be able to read, beside the system, the tool and the job's folder.
    pub readable: Vec<PathBuf>,
    /// A sentence, if it does not build with the `Room` and `Maze` that it should be marked with.
    pub framework_changes: Option<String>,
    /// What a person should know about how it was built.
    pub notes: Vec<String>,
}

impl Job<'_> {
    /// Where copies of the student's files go. Compilers run there, so that their messages have
    /// the paths that the student knows.
    pub fn source_folder(&self) -> PathBuf {
        self.folder.join("source")
    }

    /// Copies the submission, so that the solver finds its own files and cannot harm the originals.
    pub fn copy_files(&self) -> Result<()> {
        let files = self.solver.files;
        let copy = self.source_folder();
        copy_data_files(files, &copy)?;

        // Source code is written as we decoded it, so every compiler gets UTF-8.
        for file in &files.sources {
            write_file(&copy.join(&file.path), &file.text)?;
        }
        Ok(())
    }

    /// How to start a solver's program. It gets the memory limit, and `extra_mib` more for its stack
    /// or its runtime, which the system counts too.
    pub fn launch(&self, program: &Path, extra_mib: u64) -> Launch {
        let limit = self.settings.memory_mib();
        let launch = Launch {
            memory_mib: limit.map(|limit| limit.saturating_add(extra_mib)),
            ..Launch::new(program)
        };

        // Libraries such as NumPy would start a thread for each of the grader's cores.
        launch.variables([("OMP_NUM_THREADS", "1")])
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

    /// The tool, confined to this job's folder. It may read these paths beside its own.
    pub fn compiler(&self, more: &[PathBuf]) -> Launch {
        let launch = Launch::new(&self.tool.program).args(&self.tool.flags);
        let mut launch = self.confined(launch, Role::Compiler, self.folder, more);
        launch.folder = Some(self.source_folder());
        launch
    }

    /// Runs a [`compiler`](Self::compiler). `needs` says what the adapter expects of the solver.
    pub fn compile(&self, compiler: &Launch, needs: &str) -> Result<(), Unchecked> {
        compile(compiler, &self.tool.version, needs, self.deadline)
    }

    /// A program that may write in one folder, and read these paths beside the tool's own.
    pub fn confined(&self, launch: Launch, role: Role, folder: &Path, more: &[PathBuf]) -> Launch {
        // The scratch folder holds our own solvers, and the other students'.
        let mut private = vec![self.scratch.path().to_owned()];
        private.extend(self.settings.private.iter().flat_map(std::path::absolute));

        let confinement = Confinement {
            role,
            writable: folder.into(),
            readable: [&self.tool.readable, more].concat(),
            private,
        };
        environment::confined(launch, confinement, self.settings)
    }
}

/// Copies the files that are not source code into a folder, as far as the limits allow.
fn copy_data_files(files: &Files, folder: &Path) -> Result<()> {
    let data_files = files.paths.iter().filter(|path| !is_source_file(path));

    let mut bytes_left = MOST_COPIED_BYTES;
    for path in data_files.take(MOST_COPIED_FILES) {
        // The solver may not need this file, so one that is too large or unreadable is left out.
        if let Ok(Some(content)) = read_file_at_most(&files.base.join(path), bytes_left) {
            bytes_left -= content.len() as u64;
            write_file(&folder.join(path), content)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use super::*;

    #[test]
    fn every_byte_of_a_data_file_counts_towards_the_limit() {
        let submission = tempfile::tempdir().unwrap();
        // The first 64 files leave 64 bytes of the limit, which the last one fills.
        let mut sizes = vec![MIB - 1; 98];
        sizes.extend([65, 64]);
        for (number, &size) in sizes.iter().enumerate() {
            let file = File::create(submission.path().join(format!("{number:02}.dat"))).unwrap();
            file.set_len(size).unwrap();
        }

        let copy = tempfile::tempdir().unwrap();
        copy_data_files(&Files::read(submission.path()).unwrap(), copy.path()).unwrap();

        let mut copied_bytes = 0;
        for entry in copy.path().read_dir().unwrap() {
            copied_bytes += entry.unwrap().metadata().unwrap().len();
        }
        assert_eq!(copied_bytes, MOST_COPIED_BYTES);
        assert!(copy.path().join("99.dat").exists());
    }
}
