//! What one confined program may use, and how that is handed to the process that enforces it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::usage::Allowance;
use crate::check::process::Launch;

/// The first argument of the copy of this command that confines itself.
pub const BECOME_CONFINED: &str = "--become-confined";
/// Ends each list of paths among its arguments. The paths are absolute, so none looks like this.
pub const END_OF_LIST: &str = "--";

/// What a confined program is there for, which decides how strictly it is confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It runs none of the student's code, and must start programs and set permissions.
    Compiler,
    /// Its system calls are filtered too.
    Solver,
}

impl Role {
    /// The role as an argument.
    pub fn name(self) -> &'static str {
        match self {
            Role::Compiler => "compiler",
            Role::Solver => "solver",
        }
    }
}

/// What a program may use beside the system's own files. Each path includes all that is below it.
pub struct Confinement {
    pub role: Role,
    /// The one folder that it may change. It may read that too.
    pub writable: PathBuf,
    pub readable: Vec<PathBuf>,
    /// These stay closed even if they lie in a folder that is readable.
    pub private: Vec<PathBuf>,
}

impl Confinement {
    /// The same program, confined as far as this system allows.
    pub fn apply(self, mut launch: Launch) -> Launch {
        launch.restriction = Some(Arc::new(Allowance::new(&self.writable)));

        // A copy of this command starts in its place, with the program as the last arguments.
        if cfg!(target_os = "linux") {
            let mut arguments = self.into_arguments();
            arguments.push(launch.program.into());
            arguments.append(&mut launch.arguments);
            launch.arguments = arguments;
            // With no path, the launch fails and says so.
            launch.program = std::env::current_exe().unwrap_or_default();
        }
        launch
    }

    /// The rules as arguments, in the order in which `enter` reads them.
    fn into_arguments(self) -> Vec<OsString> {
        let mut arguments = vec![
            BECOME_CONFINED.into(),
            self.role.name().into(),
            self.writable.into(),
        ];
        for list in [self.readable, self.private] {
            arguments.extend(list.into_iter().map(OsString::from));
            arguments.push(END_OF_LIST.into());
        }
        arguments
    }
}
