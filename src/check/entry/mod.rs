//! The ways to start a check.

mod assertions;
mod checker;
mod starter_main;

pub use assertions::{
    assert_bomb_man, assert_flags, assert_obstacles, assert_plain_solver, assert_solver,
};
pub use checker::Checker;
pub use starter_main::serve_or_run;
