//! What the user chose about building.

use std::path::PathBuf;

use crate::Problem;

/// The memory that a solver may take, unless the user says otherwise.
const USUAL_MEMORY_MIB: u64 = 512;

/// How submissions are found and built.
#[derive(Clone, Debug, Default)]
pub struct BuildSettings {
    /// The class to check, if not the usual one.
    pub class: Option<String>,
    /// A folder with the course's Java framework, which replaces the student's copies.
    pub framework: Option<PathBuf>,
    /// A path or a git URL of the library, for Rust solvers.
    pub source: Option<String>,
    /// Where Cargo's builds are kept between runs.
    pub build_cache: Option<PathBuf>,
    /// Solvers and compilers run with no confinement.
    pub no_confine: bool,
    /// What no confined program may read, even if it lies among the files of its tools.
    pub private: Vec<PathBuf>,
    /// The problem that the solvers should solve.
    pub problem: Problem,
    /// The solver is for the assignment's first part.
    pub no_power: bool,
    /// Replaces the usual limit on memory, in MiB. 0 lifts it.
    pub memory_limit: Option<u64>,
}

impl BuildSettings {
    /// The class that the user named, or else the problem's usual one.
    pub(super) fn class_name(&self) -> &str {
        let usual = self.problem.statement().class;
        self.class.as_deref().unwrap_or(usual)
    }

    /// The memory that a solver may take, if there is a limit.
    pub(super) fn memory_mib(&self) -> Option<u64> {
        match self.memory_limit {
            None => Some(USUAL_MEMORY_MIB),
            Some(0) => None,
            Some(limit) => Some(limit),
        }
    }
}
