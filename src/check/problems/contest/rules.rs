//! A contest problem, as the engine sees it.

use std::sync::OnceLock;

use super::statement::solve;
use super::{cases, grid, hints, simpler};
use crate::check::call::{Answer, Call};
use crate::check::group::Group;
use crate::check::report::{Explanation, LONGEST_DRAWN, Panel};
use crate::check::rules::{Candidates, Diagnosis, Finding, Prober, Rules, Skill, SolverName};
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
    pub const GROUPS: &[Group] = &[Group::Plain, Group::Power, Group::Scale];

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
            grid::size(task),
            ends,
            task.budget(),
            |cell| grid::is_solid(task, cell),
        );
        own.filter(|_| self.contest.allows(task))
            .map(|task| solve(self.contest, &task))
            .ok_or_else(|| {
                MazeError::Invalid(format!(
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

    fn diagnose(&self, finding: &Finding, prober: &mut dyn Prober) -> Diagnosis {
        hints::diagnose(self.contest, self.pool(), finding, prober).unwrap_or_default()
    }

    fn explain(&self, _: Group, finding: &Finding, _: &SolverName) -> Explanation {
        let (mut listing, mut inputs) = (Vec::new(), Vec::new());
        for call in &finding.calls {
            if let Call::Solve { task, rows } = call {
                let ((height, width), budget) = (grid::size(task), task.budget());
                listing.push(format!(
                    "a new solution gets a {height}x{width} grid, with a budget of {budget}"
                ));
                inputs.push(self.contest.judge_input(rows, budget));
            }
        }
        let mut explanation = Explanation {
            reproduction: (
                "To reproduce it, paste this into the judge's test box:",
                inputs.join("\n"),
            ),
            ..Explanation::default()
        };
        if let Some(Call::Solve { task, .. }) = finding.calls.last() {
            explanation.expected = task
                .length()
                .map_or("-1".into(), |length| length.to_string());
            if task.maze().rows().max(task.maze().columns()) <= LONGEST_DRAWN {
                explanation.panels = vec![
                    Panel::maze("the grid", task.maze()),
                    Panel::right_path(task, task.path()),
                ];
                explanation.draws_path = true;
                explanation.starts_at_b = !self.contest.is_corner_to_corner();
            }
        } else {
            explanation.expected = "ok".into();
            listing.push("a new solution".into());
        }
        if let Some(Answer::Path { length, .. }) = finding.last_answer() {
            explanation.actual = length.unwrap_or(-1).to_string();
        }
        Explanation {
            listing: listing.join("\n"),
            ..explanation
        }
    }
}
