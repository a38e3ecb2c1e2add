//! What the checker found, as data with its text and its pages. Nothing here runs a solver.

mod attempt;
mod diagnosis;
mod explain;
mod failure;
mod group;
mod language;
mod page;
mod reproduce;
mod results;
mod text;
mod trial;

pub(crate) use attempt::Attempt;
pub(crate) use diagnosis::{Cause, Diagnosis};
pub use failure::Failure;
pub use group::Group;
pub use language::Language;
pub use results::{GroupReport, Report, SkillReport, Status};
