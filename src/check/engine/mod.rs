//! Checking a solver, for any problem.
//!
//! [`runner`] runs the cases of one skill. For a skill that fails, [`minimize`] makes the case small,
//! the hints look for the cause, and [`blame`] says whose fault it is and how serious.
//!
//! One fault must not hide another, nor cost points twice. So a *slip* that the hints recognise, such as
//! lengths that are one too high, is undone in later answers by [`mended`], and the skill starts again.
//! After a fault in a special case, such as "no path", later skills leave that case out: see
//! [`exclusion`].
//!
//! [`examiner`] puts those steps together.

mod blame;
mod examiner;
mod exclusion;
mod mended;
mod minimize;
mod runner;

pub(super) use examiner::check;
