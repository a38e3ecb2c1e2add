//! All tests of the public API and the command, in one program so that they link once.
//!
//! Tests that need more than Rust are ignored unless `--include-ignored` is given.

mod checker;
mod contests;
mod files;
mod generate;
mod images;
mod maze;
mod pages;
mod pictures;
mod search;
mod support;

#[cfg(all(feature = "cli", unix))]
mod class;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod defaults;
#[cfg(all(feature = "cli", unix))]
mod grading;
#[cfg(feature = "cli")]
mod starter;
