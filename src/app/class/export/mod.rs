//! From a folder or a zip with a class's work to one submission for each student.

mod listing;
mod roster;
mod source;

pub use roster::{Export, Submission};

#[cfg(test)]
mod tests;
