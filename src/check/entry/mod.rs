//! The ways to start a check.
//!
//! `checker` holds a check's settings and runs it, and `assertions` wraps that for one line in a test.
//!
//! The other files serve a Rust starter. `starter_main` is its `main`, and `starter_tests` its tests.
//! `limits` runs a test that a report offers for a hang. All three ask `debugger` whether the solver must
//! stay in this process.

mod assertions;
mod checker;
mod debugger;
mod limits;
mod starter_main;
mod starter_tests;

pub use assertions::{
    assert_bomb_man, assert_flags, assert_obstacles, assert_plain_solver, assert_solver,
};
pub use checker::Checker;
#[cfg(feature = "cli")]
pub(crate) use checker::Questions;
pub use limits::within_limits;
pub use starter_main::serve_or_run;
pub use starter_tests::StarterTests;
