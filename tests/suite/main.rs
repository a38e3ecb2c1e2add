//! All tests of the public API and the command, in one program so that they link once.

#[cfg(feature = "cli")]
mod command;
mod contests;
mod generate;
mod maze;
mod pictures;
mod search;
mod support;
