//! A solver's program, and how it is started.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout};

use crate::check::language::Language;
use crate::process::{self, ProcessGroup};

/// A program that speaks the line protocol, for [`Checker::run_program`].
///
/// [`Checker::run_program`]: crate::check::Checker::run_program
#[derive(Clone, Debug)]
#[must_use]
pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
    folder: Option<PathBuf>,
    memory_mib: Option<u64>,
    pub(in crate::check) language: Language,
}

impl Program {
    /// A program at this path or on `PATH`, with a memory limit of 2 GiB.
    pub fn new(path: impl AsRef<OsStr>) -> Program {
        Program {
            path: path.as_ref().to_owned(),
            arguments: Vec::new(),
            folder: None,
            memory_mib: Some(2048),
            language: Language::Other,
        }
    }

    /// A Rust program that calls [`serve`](crate::check::serve). Rust needs no memory for a
    /// runtime, so the limit is 512 MiB.
    pub fn rust(path: impl AsRef<OsStr>) -> Program {
        Program::new(path).language(Language::Rust).memory_limit_mib(Some(512))
    }

    /// Adds arguments.
    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Runs it in this folder.
    pub fn current_dir(self, folder: impl Into<PathBuf>) -> Program {
        Program { folder: Some(folder.into()), ..self }
    }

    /// Caps each process's memory, where the platform allows; Linux does. `None` lifts the cap.
    pub fn memory_limit_mib(self, memory_mib: Option<u64>) -> Program {
        Program { memory_mib, ..self }
    }

    /// The language in which reports write calls and tests.
    pub fn language(self, language: Language) -> Program {
        Program { language, ..self }
    }

    pub(in crate::check) fn path(&self) -> &Path {
        self.path.as_ref()
    }

    /// Starts it, with these variables added to its environment.
    pub(in crate::check) fn spawn(
        &self,
        variables: &[(&str, &str)],
    ) -> io::Result<(ProcessGroup, ChildStdin, ChildStdout, ChildStderr)> {
        let mut command = process::capped(&self.path, self.memory_mib)?;
        command.args(&self.arguments).envs(variables.iter().copied());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        ProcessGroup::spawn(&mut command)
    }
}
