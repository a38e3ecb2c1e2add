//! The description of a problem, as data. It holds all that differs from one problem to another, so
//! that no other module has to ask which problem it is dealing with.

use std::ops::RangeInclusive;

/// The description of a problem.
pub(crate) struct Statement {
    /// The usual name of a solver's class.
    pub class: &'static str,
    pub interface: Interface,
}

/// What a solver is asked, and so how its answers are judged.
pub(crate) enum Interface {
    /// The two traits. A solver is given a maze of thin walls, and then gives lengths, flags and
    /// counts.
    Traits,
    /// One call of `shortestPath`. It takes a grid and a budget, and gives a length or -1.
    OneCall(Contest),
}

/// The details of a problem whose solution is one call.
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only starters show some of it")
)]
pub(crate) struct Contest {
    /// What the method calls the grid and the budget.
    pub parameters: [&'static str; 2],
    pub rows: Rows,
    /// What entering a solid cell adds to the length.
    pub wall_cost: usize,
    /// The most rows, and the most columns, that a grid may have.
    pub longest_side: usize,
    /// The budgets that may be asked for, in a grid of so many cells.
    pub budgets: fn(usize) -> RangeInclusive<usize>,
    /// The limits above, in words.
    pub limits: &'static str,
    /// Whether the contest's own site runs many tests in one process.
    pub shares_process: bool,
    /// The budget of each published example, whose grid is in `fixtures/examples`, and its answer.
    pub examples: &'static [(usize, i32)],
}

/// How the method is given each row of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    /// As a list of 0 and 1. The path goes from the top left to the bottom right.
    Numbers,
    /// As a string of `.` and `#`, in which `B` and `E` mark any two cells as the ends.
    Strings,
}
