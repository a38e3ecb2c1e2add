//! A solver's program, and how it is started.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::process::Launch;
use crate::check::report::Language;

/// The assignment's memory limit. Rust needs none of it for a runtime.
pub const RUST_MEMORY_MIB: u64 = 512;
/// The limit for a program in an unknown language, which leaves room for an interpreter or a JVM.
const DEFAULT_MEMORY_MIB: u64 = 2048;

/// A program that speaks the line protocol, for [`Checker::run_program`].
///
/// ```
/// use powermaze::check::{Language, Program};
///
/// let program = Program::new("python3").args(["server.py"]).language(Language::Python);
/// let program = program.current_dir("my-solver").memory_limit_mib(Some(256));
/// ```
///
/// [`Checker::run_program`]: crate::check::Checker::run_program
#[derive(Clone, Debug)]
#[must_use]
pub struct Program {
    pub(super) launch: Launch,
    /// The language in which a report writes calls and tests.
    pub(crate) language: Language,
    /// What the tests in a report call the solver's type.
    pub(crate) class: String,
    /// Whether what it prints goes straight to our own output, and not into a log.
    pub(crate) is_echoed: bool,
}

impl Program {
    /// A program at this path or on `PATH`, with a memory limit of 2 GiB.
    pub fn new(path: impl AsRef<OsStr>) -> Program {
        Program::from_launch(Launch::new(path), Language::Other, "Solver")
            .memory_limit_mib(Some(DEFAULT_MEMORY_MIB))
    }

    /// A program that the command has built. Its limits are those of `launch`.
    pub(crate) fn from_launch(launch: Launch, language: Language, class: &str) -> Program {
        Program {
            launch,
            language,
            class: class.into(),
            is_echoed: false,
        }
    }

    /// A Rust program that calls [`serve`](crate::check::serve). Rust needs no memory for a
    /// runtime, so the limit is 512 MiB.
    pub fn rust(path: impl AsRef<OsStr>) -> Program {
        Program::new(path)
            .language(Language::Rust)
            .memory_limit_mib(Some(RUST_MEMORY_MIB))
    }

    /// Adds arguments for its command line.
    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        self.launch = self.launch.args(arguments);
        self
    }

    /// Runs it in this folder.
    pub fn current_dir(mut self, folder: impl Into<PathBuf>) -> Program {
        self.launch.folder = Some(folder.into());
        self
    }

    /// Caps each process's memory, where the platform allows; Linux does. `None` lifts the cap.
    pub fn memory_limit_mib(mut self, memory_mib: Option<u64>) -> Program {
        self.launch.memory_mib = memory_mib;
        self
    }

    /// The language in which reports write calls and tests.
    pub fn language(self, language: Language) -> Program {
        Program { language, ..self }
    }
}
