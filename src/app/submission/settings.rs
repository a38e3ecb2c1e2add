//! What the user chose about building.

use std::path::PathBuf;

use super::source::is_identifier;
use crate::Problem;

/// How submissions are found and built.
#[derive(Clone, Debug, Default)]
pub struct BuildSettings {
    pub problem: Problem,
    /// The class to check, if it is not the usual one.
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
    /// Lets solvers and compilers use all of the user's files, and the network.
    pub no_confine: bool,
}

impl BuildSettings {
    /// The memory that a solver may take, if there is a limit.
    pub(super) fn memory_mib(&self) -> Option<u64> {
        Some(self.memory_limit.unwrap_or(512)).filter(|&limit| limit > 0)
    }
}

/// The name of a class, without any package before it or `.java` after it.
pub fn class_name(text: &str) -> Result<String, &'static str> {
    let name = text
        .strip_suffix(".java")
        .unwrap_or(text)
        .rsplit('.')
        .next()
        .unwrap_or_default();
    is_identifier(name)
        .then(|| name.into())
        .ok_or("expected the name of a class, such as MazeSolver")
}
