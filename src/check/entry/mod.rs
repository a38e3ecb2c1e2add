//! The ways to start a check.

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
pub use limits::within_limits;
pub use starter_main::serve_or_run;
pub use starter_tests::StarterTests;
