//! From a folder or a zip with a class's work to one submission for each student.
//!
//! [`source`] reads a folder and a zip alike. [`listing`] finds the folder in it that holds the
//! submissions, and the platform that made them. [`roster`] then unpacks each student's work.

mod listing;
mod roster;
mod source;

pub use roster::{Export, Submission};

#[cfg(test)]
mod tests;
