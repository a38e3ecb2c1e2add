//! Running cases, shrinking failures and assigning blame, for any problem.

mod minimize;
mod runner;
mod shrink;

pub(super) use runner::GroupRunner;
