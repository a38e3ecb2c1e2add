//! The learning platforms, one in each file. To add one, implement [`Platform`] and list it here.

mod canvas;
mod gradescope;
mod interface;
mod moodle;
mod sheet;

pub use interface::{Content, Entry, GradebookLayout, Platform, Upload};
pub use sheet::Sheet;

/// An export belongs to the first of these that finds uploads in it.
pub const ALL: [&dyn Platform; 3] = [&gradescope::Gradescope, &moodle::Moodle, &canvas::Canvas];
