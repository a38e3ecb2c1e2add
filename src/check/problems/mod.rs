//! What solvers are asked: the skills of each kind of problem, with their points and their cases.
//!
//! The engine knows a problem only through its [`Rules`]. [`superpower`] has those of the assignment,
//! and [`contest`] those of the contest problems. A [`Rubric`] then holds the skills of one check.
//!
//! Every case keeps to these rules:
//!
//! - The same seed gives the same cases. Seed 0 gives the fixed ones, from which marks come.
//! - A maze that is designed against one bug is also asked mirrored, transposed and from its end.
//! - Nothing is asked that the problem leaves open, such as a count before a search, a room outside
//!   the maze, or a maze with a gap in its outer wall.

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

/// The rules of a problem. `max_power` is the largest budget to ask for, or `None` for a solver
/// with no superpowers.
pub(super) fn rules(problem: Problem, seed: u64, max_power: Option<usize>) -> Arc<dyn Rules> {
    match &problem.statement().interface {
        Interface::Traits => superpower::Superpower::shared(seed, max_power),
        Interface::OneCall(contest) => Arc::new(contest::ContestRules::new(contest, seed)),
    }
}
