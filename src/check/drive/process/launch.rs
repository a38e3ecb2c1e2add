//! How to start a program, and its limits.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

use super::group::{ProcessGroup, Started};
use super::observe::{KIB_PER_MIB, Process};

/// `ulimit -f` counts in blocks of 512 bytes.
const BLOCKS_PER_MIB: u64 = 2048;
/// For a program whose files are limited in size. We measure each of its open files again and again, so
/// there must not be many.
const MOST_OPEN_FILES: u64 = 128;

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
    /// The folder that it starts in, if not ours.
    pub folder: Option<PathBuf>,
    /// Whether the program gets only `variables`, and not our own environment too.
    pub clears_environment: bool,
    pub variables: Vec<(OsString, OsString)>,
    /// The most memory that each of its processes may take.
    pub memory_mib: Option<u64>,
    /// The largest file that it may write.
    pub file_mib: Option<u64>,
    /// Further limits. Whoever runs the program must check them.
    pub restriction: Option<Arc<dyn Restriction>>,
}

impl Launch {
    /// A program with no arguments and no limits.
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

    /// Starts the program. Only Unix applies the limits on memory and files.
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

    /// A shell that sets the limits, and then becomes the program. Setting them ourselves would need
    /// unsafe code.
    fn in_shell(&self) -> io::Result<Command> {
        // The shell would start whether or not the program can, so look for the program first.
        let program = find_program(&self.program)?;

        // Some systems refuse a limit. The program then runs without it, and the complaint is hidden.
        // The program and its arguments are passed as `$0` and `$@`, so they need no quoting.
        let limits = self.limit_commands();
        let script = format!("{{ {limits} }} 2>/dev/null; exec \"$0\" \"$@\"");

        let mut command = Command::new("/bin/sh");
        command.arg("-c").arg(script).arg(program);
        Ok(command)
    }

    /// The shell commands that set the limits.
    fn limit_commands(&self) -> String {
        // A solver may crash hundreds of times in one check, and must leave no core dumps.
        let mut commands = String::from("ulimit -c 0;");

        if let Some(mib) = self.memory_mib {
            // `-d` counts memory that can be written. `-v` would also count what is only reserved.
            commands += &format!("ulimit -d {};", mib.saturating_mul(KIB_PER_MIB));
        }
        if let Some(mib) = self.file_mib {
            let blocks = mib * BLOCKS_PER_MIB;
            commands += &format!("ulimit -f {blocks}; ulimit -n {MOST_OPEN_FILES};");
        }
        commands
    }
}

/// The absolute path of a program, which is given by its path or by its name on `PATH`.
fn find_program(program: &Path) -> io::Result<PathBuf> {
    let mut name = program.as_os_str().to_owned();
    if program.extension().is_none() {
        name.push(env::consts::EXE_SUFFIX);
    }

    let is_bare_name = program.components().count() == 1;
    let folders = if is_bare_name {
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
    } else {
        vec![PathBuf::from(".")]
    };

    let mut paths = folders.iter().map(|folder| folder.join(&name));
    let Some(found) = paths.find(|path| is_executable(path)) else {
        let problem = "no such program, or it is not executable";
        return Err(io::Error::new(io::ErrorKind::NotFound, problem));
    };

    // The program may be started in another folder, where a relative path would lead elsewhere.
    std::path::absolute(found)
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    /// The bits that let the owner, the group or anyone else run a file.
    const EXECUTE_BITS: u32 = 0o111;

    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & EXECUTE_BITS != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file()
}
