//! All tests of the public API and the command, in one program so that they link once.
//!
//! Each module tests the module of `src/` that has its name. Tests that need more than Rust are
//! ignored unless `--include-ignored` is given.

#[cfg(feature = "cli")]
mod app;
mod check;
mod contest;
mod file;
mod generate;
mod maze;
mod render;
mod search;
mod snapshot;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
mod strategy;
mod support;
