//! What solvers are asked: the skills of each kind of problem, with their points and their cases.

mod contest;
mod rubric;
mod rules;
mod skill;
mod superpower;
#[cfg(test)]
mod tests;

pub(super) use rubric::{OwnMaze, Rubric};
pub(super) use rules::Rules;
pub(crate) use skill::Skill;

use std::sync::Arc;

use crate::contest::{Interface, Problem};

/// `max_power` is the largest budget to ask for, or `None` for a solver with no superpowers.
pub(super) fn rules(problem: Problem, seed: u64, max_power: Option<usize>) -> Arc<dyn Rules> {
    match &problem.statement().interface {
        Interface::Traits => superpower::Superpower::shared(seed, max_power),
        Interface::OneCall(contest) => Arc::new(contest::ContestRules::new(contest, seed)),
    }
}
