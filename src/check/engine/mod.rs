//! Checking a solver, for any problem.
//!
//! [`skill`] runs the cases of one skill, and that alone decides whether it passes. For a skill that
//! fails, [`minimize`] makes the case small, the hints look for the cause, and [`blame`] says whose
//! fault it is. [`groups`] puts those steps together.

mod blame;
mod groups;
mod minimize;
mod skill;

pub(super) use groups::check;
