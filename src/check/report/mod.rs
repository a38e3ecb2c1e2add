//! What the checker found, as data with its text and its pages. Nothing here runs a solver.

mod attempt;
mod failure;
mod groups;
mod page;
mod text;
mod trial;

pub(crate) use attempt::Attempt;
pub(super) use failure::Explanation;
pub use failure::Failure;
pub use groups::{GroupReport, Report, SkillReport, Status};
pub(super) use text::{LONGEST_DRAWN, Panel, indented, length_text, rooms_text};
pub(crate) use trial::Trial;
