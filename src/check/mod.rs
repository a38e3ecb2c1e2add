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

// How the folders fit together: `entry` starts a check, and `problems` gives its skills and their cases.
// `engine` sends the cases to the solver through `drive`, and `hints` looks for the cause of each fault.
// The result is a `report`. `mazes` has the mazes that cases and experiments are made of.
//
// These words have one meaning throughout:
//
// part     One half of the assignment: 1 is the plain search, and 2 the search with superpowers.
// group    A set of skills that a report shows on one line, such as `flags`. It may span both parts.
// skill    A set of cases about one idea, such as "no path". It has points, and lies in one part.
// case     A list of calls that starts with a new solver.
// run      What came back from a list of calls, before it is judged.
// fault    A bug in the solver. `Fault` is the way in which it shows, such as a wrong length.
// finding  The calls of a run up to the first wrong answer, with what was wrong about that.
// failure  One fault as a report explains it: the smallest finding for it, with a hint and a test.
// attempt  What a solver did in one search, right or wrong, as a replay shows it.
// slip     A small mistake in a search that is otherwise right.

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
pub(crate) use {drive::process, entry::Questions, problems::Skill};
