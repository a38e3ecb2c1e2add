//! Grading a class: from its export to a report for each student, and the marks of all.
//!
//! [`grading`] takes these steps in order:
//!
//! 1. [`export`] finds each student's work, with the help of the [`platform`] that made the export.
//! 2. The teacher's files are read: the [`gradebook`], whose rows [`matching`] pairs with the
//!    students, and the [`overrides`].
//! 3. [`tasks`] decides whose work is checked, and whose verdict is taken from the [`records`] of an
//!    earlier run.
//! 4. [`workers`] checks several submissions at once, and each report is saved when it is ready.
//! 5. [`outputs`] writes the table and the files for the whole class.
//!
//! The outputs hold no times or dates, so a run that is killed and resumed gives the same files as
//! one that was not. Nothing here looks for copied work, or takes marks off for lateness.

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
