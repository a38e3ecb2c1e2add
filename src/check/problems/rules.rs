//! What the engine needs to know about a problem. Each problem implements [`Rules`].

use super::skill::Skill;
use crate::check::hints::Material;
use crate::check::report::Group;
use crate::error::MazeError;
use crate::judge::{Call, Task};

/// One problem: its cases, and how to shrink and study one that fails.
pub trait Rules: Send + Sync {
    /// The groups that its solvers may be checked on, in order.
    fn groups(&self) -> &'static [Group];

    /// The skills of a group, simplest first.
    fn skills(&self, group: Group) -> Vec<Skill>;

    /// The case for a user's own task, or why this problem cannot ask it. Where the
    /// problem has counts, it then asks for about so many.
    fn own_case(&self, task: &Task, counts: Option<usize>) -> Result<Vec<Call>, MazeError>;

    /// The part that a user's own task counts in, and what all such tasks are worth together.
    fn own_skill(&self, task: &Task) -> Skill;

    /// Whether one process must answer many cases. If not, a solver may rely on fresh globals.
    fn shares_process(&self) -> bool {
        true
    }

    /// Valid cases that are a little simpler, most promising first. Each must be simpler by some
    /// measure that cannot fall for ever, so that shrinking ends.
    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a>;

    /// What the experiments on a failure may use.
    fn material(&self) -> Material<'_>;
}

pub type Candidates<'a> = Box<dyn Iterator<Item = Vec<Call>> + 'a>;
