//! What the checker found, as data with its text and its pages. Nothing here runs a solver.

mod attempt;
mod explain;
mod failure;
mod groups;
mod page;
mod reproduce;
mod text;
mod trial;

pub(crate) use attempt::Attempt;
pub(super) use explain::{actual_text, expected_text};
pub use failure::Failure;
pub use groups::{GroupReport, Report, SkillReport, Status};
pub(super) use reproduce::{listing, reproduction};
pub(crate) use text::length_text;
