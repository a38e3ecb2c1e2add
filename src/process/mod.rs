//! Starting other programs: solvers and compilers.

#[cfg(feature = "cli")]
mod confinement;
mod group;
mod launch;

#[cfg(feature = "cli")]
pub(crate) use confinement::{Confinement, MEMORY_GAP, installed_under};
pub(crate) use group::{ProcessGroup, Started};
pub(crate) use launch::Launch;
#[cfg(feature = "cli")]
pub(crate) use launch::find_program;
