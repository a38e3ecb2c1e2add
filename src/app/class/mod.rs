//! Grading a class: from its export to a report for each student, and the marks of all.

mod export;
mod gradebook;
mod grading;
mod matching;
mod options;
mod outputs;
mod overrides;
mod platform;
mod records;
mod tasks;
mod workers;

pub use grading::Class;
pub use options::{DEFAULT_REPORTS, Options};
