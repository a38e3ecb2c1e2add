//! Checks anyone's solver, and explains each fault on a maze small enough to trace by hand.
//!
//! One line checks a Rust solver:
//!
//! ```no_run
//! # use powermaze::Maze as MySolver;
//! powermaze::check::assert_solver(MySolver::default);
//! ```
//!
//! That runs it on a thread, which contains panics and reports an endless loop, but cannot stop one,
//! nor survive running out of stack or memory. To catch those too, make a program that calls
//! [`serve`], and check it with [`Checker::run_program`], as the starter from `powermaze new` does.
//!
//! The mazes that a solver is given refuse their own search, so that it cannot just pass each call
//! on. That stops the shortcut, not a determined cheat.

mod assertions;
mod call;
mod cause;
mod checker;
mod command_line;
mod drive;
mod engine;
mod fault;
mod finding;
mod flags;
mod group;
mod language;
pub(crate) mod panics;
mod prober;
mod problems;
mod report;
mod rules;
mod settings;
mod task;

pub use assertions::{
    assert_bomb_man, assert_flags, assert_obstacles, assert_plain_solver, assert_solver,
};
pub use checker::Checker;
pub use command_line::serve_or_run;
pub(crate) use drive::process;
pub use drive::{Program, Server, serve};
pub use fault::Fault;
pub use group::Group;
pub use language::Language;
pub use report::{Failure, GroupReport, Report, SkillReport, Status};
pub(crate) use {
    fault::CallError,
    report::{Attempt, length_text},
    rules::Skill,
    task::Task,
};
