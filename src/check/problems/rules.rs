//! What the engine needs to know about a problem. Each problem implements [`Rules`].

use super::skill::{Case, Skill};
use crate::check::hints::Pools;
use crate::check::report::Group;
use crate::error::MazeError;
use crate::judge::{Call, Task};

/// One problem: its cases, and how to shrink and study one that fails.
pub trait Rules: Send + Sync {
    /// The groups that its solvers may be checked on, in order.
    fn groups(&self) -> &'static [Group];

    /// The skills of a group, simplest first.
    fn skills(&self, group: Group) -> Vec<Skill>;

    /// The case for a user's own task. If the problem has counts, it asks for about `counts` of them.
    ///
    /// # Errors
    /// If the problem never asks such a task. The message says why.
    fn own_case(&self, task: &Task, counts: Option<usize>) -> Result<Case, MazeError>;

    /// A skill with only two things filled in: the part that a user's own task counts in, and what
    /// all such tasks are worth together.
    fn own_skill(&self, task: &Task) -> Skill;

    /// Whether one process must answer many cases. If not, a solver may rely on fresh globals.
    fn shares_process(&self) -> bool {
        true
    }

    /// Valid cases that are a little simpler, most promising first. Each must be simpler by some
    /// measure that cannot fall for ever, so that shrinking ends.
    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a>;

    /// The small tasks that the experiments on a failure may ask.
    fn pools(&self) -> Pools<'_>;
}

/// Simpler cases to try. They are made one by one, since the first that fails is taken.
pub type Candidates<'a> = Box<dyn Iterator<Item = Case> + 'a>;
