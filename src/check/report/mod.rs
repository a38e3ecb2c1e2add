//! What the checker found, as data with its text and its pages. Nothing here runs a solver.

mod attempt;
mod diagnosis;
mod explain;
mod failure;
mod group;
mod language;
mod marks;
mod page;
mod remarks;
mod reproduce;
mod results;
mod skills;
mod text;
mod trial;

pub(crate) use attempt::Attempt;
pub(crate) use diagnosis::{Cause, Diagnosis, Kind, Mend, Tasks};
pub use failure::Failure;
pub use group::Group;
pub use language::Language;
#[cfg(feature = "cli")]
pub(crate) use marks::{Account, settle};
pub(crate) use marks::{Charge, Loss, Seriousness};
pub use results::Report;
pub use skills::{GroupReport, SkillReport, Status};
pub(super) use text::shortened;
