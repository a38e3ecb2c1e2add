//! Results with their points, in each format that people and tools read.
//!
//! Names and output come from students. Each format makes sure that they stay text.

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

pub use marked::{Decision, Marked};
pub use scheme::Scheme;
pub use student::Student;
pub use verdict::Verdict;
