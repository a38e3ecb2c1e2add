//! A contest problem, as the engine sees it.

use std::cell::OnceCell;

use super::call::{Answer, Call, solve, tasks};
use super::{cases, grid, hints, simpler};
use crate::check::drive::Run;
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::report::{Attempt, Explanation, LONGEST_DRAWN, Panel, Reply};
use crate::check::rules::{
    Candidates, Diagnosis, Finding, Mistake, Prober, Rules, Skill, SolverName,
};
use crate::check::task::Task;
use crate::contest::Contest;
use crate::error::MazeError;
use crate::generate::random::Random;
use crate::maze::Maze;

pub struct ContestRules {
    contest: &'static Contest,
    seed: u64,
    pool: OnceCell<Vec<Task>>,
}

impl ContestRules {
    pub const GROUPS: &[Group] = &[Group::Plain, Group::Power, Group::Scale];

    pub fn new(contest: &'static Contest, seed: u64) -> ContestRules {
        ContestRules {
            contest,
            seed,
            pool: OnceCell::new(),
        }
    }

    fn pool(&self) -> &[Task] {
        self.pool
            .get_or_init(|| cases::pool(self.contest, &mut Random::new(self.seed)))
    }
}

impl Rules for ContestRules {
    type Call = Call;

    fn skills(&self, group: Group) -> Vec<Skill<Call>> {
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

    fn judge(&self, calls: &[Call], answers: &[Answer], _: &[Group]) -> Option<Mistake> {
        let call = calls.iter().zip(answers).position(|pair| match pair {
            (Call::Solve { task, .. }, &Answer::Length(length)) => !task.has_length(length),
            _ => false,
        })?;
        Some(Mistake {
            call,
            fault: Fault::WrongLength,
            part: self.part(&calls[call]),
        })
    }

    fn part(&self, call: &Call) -> Group {
        match call {
            Call::Solve { task, .. } if cases::needs_walls(task) => Group::Power,
            _ => Group::Plain,
        }
    }

    fn rooms(&self, calls: &[Call]) -> usize {
        tasks(calls).map(Task::rooms).max().unwrap_or(0)
    }

    fn reuses(&self, calls: &[Call]) -> bool {
        tasks(calls).count() > 1
    }

    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a, Call> {
        simpler::simpler(self.contest, calls)
    }

    fn diagnose(&self, finding: &Finding<Call>, prober: &mut dyn Prober<Call>) -> Diagnosis {
        hints::diagnose(self.contest, self.pool(), finding, prober).unwrap_or_default()
    }

    fn explain(&self, _: Group, finding: &Finding<Call>, _: &SolverName) -> Explanation {
        let calls = &finding.calls;
        let task = tasks(calls)
            .next_back()
            .filter(|_| calls.last() != Some(&Call::New));
        let drawn =
            task.filter(|task| task.maze().rows().max(task.maze().columns()) <= LONGEST_DRAWN);
        let line = |task: &Task| {
            format!(
                "a new solution gets a {}x{} grid, with a budget of {}",
                task.maze().rows(),
                task.maze().columns(),
                task.budget()
            )
        };
        let inputs = calls.iter().filter_map(|call| match call {
            Call::Solve { task, rows } => Some(self.contest.judge_input(rows, task.budget())),
            Call::New => None,
        });
        Explanation {
            listing: tasks(calls)
                .map(line)
                .chain(task.is_none().then(|| "a new solution".into()))
                .collect::<Vec<_>>()
                .join("\n"),
            requests: calls.iter().map(Call::to_string).collect(),
            expected: task.map_or("ok".into(), |task| {
                task.length()
                    .map_or(-1, |length| length as i128)
                    .to_string()
            }),
            actual: match (&finding.error, finding.last_answer()) {
                (_, Some(Answer::Length(length))) => length.unwrap_or(-1).to_string(),
                (error, _) => error
                    .as_ref()
                    .map(|error| error.message.clone())
                    .unwrap_or_default(),
            },
            maze: task.map(|task| Maze::clone(task.maze())),
            panels: drawn
                .into_iter()
                .flat_map(|task| {
                    [
                        Panel::maze("the grid", task.maze()),
                        Panel::right_path(task, task.path()),
                    ]
                })
                .collect(),
            draws_path: drawn.is_some(),
            reproduction: (
                "To reproduce it, paste this into the judge's test box:",
                inputs.collect::<Vec<_>>().join("\n"),
            ),
        }
    }

    fn attempt(&self, calls: &[Call], run: &Run<Call>) -> Option<Attempt> {
        let answer = match run.answers.get(calls.len() - 1) {
            Some(&Answer::Length(length)) => Ok(Reply {
                length,
                flags: None,
            }),
            _ => Err(run.error.clone()?),
        };
        Some(Attempt {
            task: tasks(calls).next_back()?.clone(),
            answer,
            counts: Vec::new(),
            looks: None,
            looks_before: 0,
        })
    }
}
