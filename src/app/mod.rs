//! Everything that only the `powermaze` command needs.
//!
//! [`cli`] turns flags into calls. [`single`] checks one solver, and [`class`] grades many. Both
//! follow a [`plan`], have [`submission`] build and run the code, and write [`marks`] through [`save`].
//! [`sets`] makes many mazes.
//!
//! A struct of options derives `clap::Args` where it is used, so that no field is copied.

mod choices;
mod class;
mod cli;
mod error;
mod files;
mod marks;
mod maze_data;
mod parallel;
mod plan;
mod save;
mod sets;
mod single;
mod starter;
mod submission;

pub use cli::run_command;
