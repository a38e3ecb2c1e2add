//! The question that a search for a path is given, and the measures of an answer.

use crate::grid::{Length, Walls};

/// From which room, to which room, and through how many walls at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    pub start: usize,
    pub end: usize,
    pub budget: u32,
}

impl Query {
    /// Accepts any budget, and lowers it to the most that can be of use. That changes no answer, and
    /// it keeps every amount of power small enough for a search to store.
    pub fn new(walls: &Walls, start: usize, end: usize, budget: usize) -> Query {
        let budget = budget.min(walls.most_useful_budget_between(start, end)) as u32;
        Query { start, end, budget }
    }
}

/// The two measures of a path: how many walls it crosses, and how long it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub walls: u32,
    pub length: Length,
}
