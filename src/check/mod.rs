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

mod drive;
mod engine;
mod entry;
mod hints;
mod mazes;
mod problems;
mod report;

pub use crate::judge::Fault;
pub use drive::{Program, Server, serve};
pub use entry::{
    Checker, StarterTests, assert_bomb_man, assert_flags, assert_obstacles, assert_plain_solver,
    assert_solver, serve_or_run, within_limits,
};
#[cfg(feature = "cli")]
pub(crate) use report::{Account, Attempt, Charge, Loss, Seriousness, settle};
pub use report::{Failure, Group, GroupReport, Language, Report, SkillReport, Status};
#[cfg(feature = "cli")]
pub(crate) use {drive::process, problems::Skill};
