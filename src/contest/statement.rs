//! All that differs from one contest problem to another.

use std::ops::RangeInclusive;

/// A problem whose solution is one call: it takes a grid and a budget, and gives a length or -1.
pub(crate) struct Contest {
    /// The class that has the method `shortestPath`.
    pub class: &'static str,
    /// What the method calls the grid and the budget.
    pub parameters: [&'static str; 2],
    pub rows: Rows,
    pub wall_cost: usize,
    pub longest_side: usize,
    /// The budgets that may be asked for, in a grid of so many cells.
    pub budgets: fn(usize) -> RangeInclusive<usize>,
    /// The limits above, in words.
    pub limits: &'static str,
    /// Whether the judge runs many tests in one process.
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
