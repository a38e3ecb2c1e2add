//! Checking a solver, for any problem.
//!
//! [`skill`] runs the cases of one skill, and that alone decides whether it passes. For a skill that
//! fails, [`minimize`] makes the case small, [`diagnose`] looks for the cause, and [`blame`] says
//! whose fault it is. [`group`] puts those steps together.

mod blame;
mod diagnose;
mod group;
mod minimize;
mod skill;

pub(super) use group::check;
