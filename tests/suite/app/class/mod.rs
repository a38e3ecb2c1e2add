//! `grade` on whole classes.
//!
//! Work with no solver scores 0 without running anything, so most of these tests use that.

mod clashes;
mod exports;
mod folders;
mod gradebooks;
mod machine;
mod matching;
mod overrides;
mod resuming;
