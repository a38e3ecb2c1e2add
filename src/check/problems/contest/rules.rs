//! A contest problem, as the engine sees it.

use std::sync::OnceLock;

use super::{cases, pool, simpler};
use crate::check::hints::Pools;
use crate::check::problems::rules::{Candidates, Rules};
use crate::check::problems::skill::Skill;
use crate::check::report::Group;
use crate::contest::Contest;
use crate::error::MazeError;
use crate::generate::random::Random;
use crate::judge::call::solve;
use crate::judge::{Call, Task};

/// What the user's own mazes are worth together, where most skills are worth 1.
const OWN_POINTS: f64 = 6.25;

/// The cases of one contest problem, for one seed.
pub struct ContestRules {
    contest: &'static Contest,
    seed: u64,
    /// Made when it is first needed.
    pool: OnceLock<Vec<Task>>,
}

impl ContestRules {
    pub fn new(contest: &'static Contest, seed: u64) -> ContestRules {
        ContestRules {
            contest,
            seed,
            pool: OnceLock::new(),
        }
    }

    fn pool(&self) -> &[Task] {
        self.pool
            .get_or_init(|| pool::tasks(self.contest, &mut Random::new(self.seed)))
    }
}

impl Rules for ContestRules {
    fn groups(&self) -> &'static [Group] {
        &[Group::Plain, Group::Power, Group::Scale, Group::Own]
    }

    fn skills(&self, group: Group) -> Vec<Skill> {
        match group {
            Group::Plain => cases::plain(self.contest, self.pool()),
            Group::Power => cases::power(self.contest, self.pool()),
            // Another stream than the pool's, so that these do not depend on which groups run.
            Group::Scale => cases::large(self.contest, &mut Random::new(!self.seed)),
            _ => Vec::new(),
        }
    }

    fn own_case(&self, task: &Task, _: Option<usize>) -> Result<Vec<Call>, MazeError> {
        if !self.contest.allows(task) {
            return Err(MazeError::invalid(format!(
                "the judge never asks for this maze with a budget of {}: its tests have {}",
                task.budget(),
                self.contest.limits
            )));
        }

        // The problem decides the wall cost, whatever the file suggested.
        let own = task.with_wall_cost(self.contest.wall_cost);
        Ok(solve(&own, self.contest.rows))
    }

    fn own_skill(&self, _: &Task) -> Skill {
        Skill {
            part: 1,
            points: OWN_POINTS,
            ..Skill::default()
        }
    }

    fn shares_process(&self) -> bool {
        self.contest.shares_process
    }

    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a> {
        simpler::simpler(self.contest, calls)
    }

    fn pools(&self) -> Pools<'_> {
        Pools::Contest {
            contest: self.contest,
            tasks: self.pool(),
        }
    }
}
