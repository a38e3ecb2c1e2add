//! From a folder or a zip with a class's work to one submission for each student.

mod listing;
mod roster;
mod source;
mod unpack;

pub use roster::{Export, Submission};
pub use unpack::unpack_one;

#[cfg(test)]
mod tests;
