//! Results with their points, in each format that people and tools read.
//!
//! A [`Verdict`] is what the checker found, without points. A [`Scheme`] says what each skill is
//! worth. A [`Marked`] puts the two together for one [`Student`], and is the only place that works
//! out a score. The public modules each write marks in one format.
//!
//! Names and program output come from students, so each format must keep them as plain text.
//! Control characters and XML are escaped, Gradescope's output is labelled as text, and a CSV cell
//! never starts like a formula.

pub mod chart;
pub mod csv;
pub mod gradescope;
pub mod json;
pub mod junit;
pub mod summary;
pub mod table;

mod losses;
mod marked;
mod scheme;
mod student;
mod verdict;

#[cfg(test)]
mod tests;

pub use marked::{Marked, Override};
pub use scheme::{Scheme, Weight};
pub use student::Student;
pub use verdict::Verdict;
