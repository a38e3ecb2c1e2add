//! Grading a class: from its export to a report for each student, and the marks of all.

mod grading;
mod options;
mod outputs;
mod records;
mod tasks;
mod workers;

pub use grading::Class;
pub use options::{DEFAULT_REPORTS, GradebookFiles, Options};
