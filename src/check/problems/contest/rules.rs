//! A contest problem, as the engine sees it.

use std::sync::OnceLock;

use super::{cases, grid, hints, simpler};
use crate::check::call::{Call, solve};
use crate::check::group::Group;
use crate::check::prober::Prober;
use crate::check::problems::shared::sampler::Sampler;
use crate::check::rules::{Candidates, Diagnosis, Finding, Rules, Skill};
use crate::check::task::Task;
use crate::contest::Contest;
use crate::error::MazeError;
use crate::generate::random::Random;

pub struct ContestRules {
    contest: &'static Contest,
    seed: u64,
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
            .get_or_init(|| cases::pool(self.contest, &mut Random::new(self.seed)))
    }
}

impl Rules for ContestRules {
    fn skills(&self, group: Group) -> Vec<Skill> {
        match group {
            Group::Plain | Group::Power => {
                cases::small(self.contest, self.pool(), group == Group::Power)
            }
            Group::Scale => cases::large(self.contest, &mut Random::new(!self.seed)),
            _ => Vec::new(),
        }
    }

    fn own_case(&self, task: &Task, _: Option<usize>) -> Result<Vec<Call>, MazeError> {
        // The problem decides the wall cost, whatever the file suggested.
        let ends = (task.start(), task.end());
        let own = grid::task(
            self.contest,
            task.maze().size(),
            ends,
            task.budget(),
            |cell| grid::is_solid(task, cell),
        );
        own.filter(|_| self.contest.allows(task))
            .map(|task| solve(&task, self.contest.rows))
            .ok_or_else(|| {
                MazeError::invalid(format!(
                    "the judge never asks for this maze with a budget of {}: its tests have {}",
                    task.budget(),
                    self.contest.limits
                ))
            })
    }

    fn shares_process(&self) -> bool {
        self.contest.shares_process
    }

    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a> {
        simpler::simpler(self.contest, calls)
    }

    fn diagnose(&self, finding: &Finding, prober: &mut Prober) -> Option<Diagnosis> {
        hints::diagnose(
            self.contest,
            self.pool(),
            &mut Sampler::new(finding, prober)?,
        )
    }
}
