//! What the checker found, as data with its text and its pages. Nothing here runs a solver.
//!
//! A check gives a [`Report`] (`results`), which has two views of the same outcome:
//!
//! - For marks, the result of each skill and each group (`skills`), and what each fault costs (`marks`).
//! - For the student, a [`Failure`] for each fault. It has the hint (`diagnosis`), the pictures
//!   (`explain`), and a test that shows the fault again (`reproduce`).
//!
//! One search, as `powermaze run` and a replay show it, is an [`Attempt`]. `remarks` finds what is worth
//! saying about it, `attempt_text` puts that in words, and `page` makes the web page. `text` lays out
//! the text for all of these.

mod attempt;
mod attempt_text;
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
