//! Everything that only the `powermaze` command needs.
//!
//! [`cli`] turns flags into calls. [`single`] checks one solver, and [`class`] grades many. Both
//! follow a [`plan`], have [`submission`] build and run the code, and write [`marks`] through [`save`].

mod class;
mod cli;
mod error;
mod marks;
mod parallel;
mod plan;
mod save;
mod single;
mod starter;
mod submission;

pub use cli::run_command;
