//! How to start a program, and its limits.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

use super::group::{ProcessGroup, Started};
use super::observe::Process;

/// Limits that the system cannot enforce, so that we must watch the program.
pub(crate) trait Restriction: std::fmt::Debug + Send + Sync {
    /// The limit that the running program has passed, if any.
    fn limit_passed(&self, process: &Process) -> Option<&'static str>;
}

/// Like a [`Command`], but with limits, and it can be copied.
#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    /// A path, or a name to look for on `PATH`.
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub folder: Option<PathBuf>,
    /// Whether the program gets only `variables`, and not our own environment too.
    pub clears_environment: bool,
    pub variables: Vec<(OsString, OsString)>,
    pub memory_mib: Option<u64>,
    /// The largest file that it may write.
    pub file_mib: Option<u64>,
    pub restriction: Option<Arc<dyn Restriction>>,
}

impl Launch {
    pub fn new(program: impl AsRef<OsStr>) -> Launch {
        Launch {
            program: program.as_ref().into(),
            ..Launch::default()
        }
    }

    /// Adds arguments.
    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Launch {
        for argument in arguments {
            self.arguments.push(argument.as_ref().into());
        }
        self
    }

    /// Adds environment variables.
    pub fn variables(
        mut self,
        variables: impl IntoIterator<Item = (impl Into<OsString>, impl Into<OsString>)>,
    ) -> Launch {
        for (name, value) in variables {
            self.variables.push((name.into(), value.into()));
        }
        self
    }

    pub fn spawn(&self) -> io::Result<Started> {
        let mut command = if cfg!(unix) {
            self.in_shell()?
        } else {
            Command::new(&self.program)
        };
        if self.clears_environment {
            command.env_clear();
        }
        command
            .args(&self.arguments)
            .envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        ProcessGroup::spawn(&mut command)
    }

    /// A shell that sets the limits, and then becomes the program.
    fn in_shell(&self) -> io::Result<Command> {
        // The shell would start whether or not the program can, so look for the program first.
        let program = find_program(&self.program)?;
        let mut limits = String::from("ulimit -c 0;");
        if let Some(mib) = self.memory_mib {
            // `-d` counts memory that can be written. `-v` would also count what is only reserved.
            limits += &format!("ulimit -d {};", mib.saturating_mul(1024));
        }
        if let Some(mib) = self.file_mib {
            // The unit is a block of 512 bytes.
            // Each open file is measured again and again, so their number is limited too.
            limits += &format!("ulimit -f {}; ulimit -n 128;", mib * 2048);
        }
        let mut command = Command::new("/bin/sh");
        command
            .arg("-c")
            .arg(format!("{{ {limits} }} 2>/dev/null; exec \"$0\" \"$@\""));
        command.arg(program);
        Ok(command)
    }
}

/// The absolute path of a program, which is given by its path or by its name on `PATH`.
fn find_program(program: &Path) -> io::Result<PathBuf> {
    let mut name = program.as_os_str().to_owned();
    if program.extension().is_none() {
        name.push(env::consts::EXE_SUFFIX);
    }
    let folders = match program.components().count() {
        1 => env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
        _ => vec![PathBuf::from(".")],
    };
    let mut paths = folders.iter().map(|folder| folder.join(&name));
    let Some(found) = paths.find(|path| is_executable(path)) else {
        let problem = "no such program, or it is not executable";
        return Err(io::Error::new(io::ErrorKind::NotFound, problem));
    };
    std::path::absolute(found)
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file()
}
