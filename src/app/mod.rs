//! Everything that only the `powermaze` command needs.
//!
//! - [`cli`] turns flags into calls, and prints the results.
//! - [`checking`] holds the plan of a check, and checks one solver. [`class`] grades many.
//! - [`submission`] builds and runs a student's code for both, and [`marks`] gives it points.
//! - [`generating`] makes sets of mazes, and [`starter`] makes a new solver's folder.
//! - [`save`] writes every file, and [`system`] has helpers for names, reading and threads.

mod checking;
mod class;
mod cli;
mod error;
mod generating;
mod marks;
mod save;
mod starter;
mod submission;
mod system;

pub use cli::run_command;
