//! The question that a path answers.

use crate::grid::Walls;

/// From where, to where, and through how many walls at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    pub start: usize,
    pub end: usize,
    pub budget: u32,
}

impl Query {
    /// Lowers the budget to the most that can be of use, which changes no answer.
    pub fn new(walls: &Walls, start: usize, end: usize, budget: usize) -> Query {
        let budget = budget.min(walls.most_useful_budget_between(start, end)) as u32;
        Query { start, end, budget }
    }
}
