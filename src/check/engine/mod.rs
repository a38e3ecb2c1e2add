//! Checking a solver, for any problem.
//!
//! [`skill`] runs the cases of one skill. For a skill that fails, [`minimize`] makes the case small,
//! the hints look for the cause, and [`blame`] says whose fault it is. A slip is then undone by
//! [`mended`], and the skill starts again. [`examiner`] puts those steps together.

mod blame;
mod examiner;
mod mended;
mod minimize;
mod skill;

pub(super) use examiner::check;
