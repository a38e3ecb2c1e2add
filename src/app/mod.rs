//! Everything that only the `powermaze` command needs.
//!
//! [`cli`] turns flags into calls. [`class`] grades many solvers, by a plan from [`checking`], which
//! also checks one. Both have [`submission`] build and run the code, and write [`marks`] through
//! [`save`]. [`generating`] makes many mazes.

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
