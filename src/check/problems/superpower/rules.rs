//! The assignment, as the engine sees it.

use std::sync::{Arc, Mutex, OnceLock};

use super::cases::{large, pool, reuse, small};
use super::simpler;
use crate::check::hints::Pools;
use crate::check::problems::rules::{Candidates, Rules};
use crate::check::problems::skill::Skill;
use crate::check::report::Group;
use crate::error::MazeError;
use crate::generate::random::Random;
use crate::judge::panics::lock;
use crate::judge::{Call, SearchMethod, Task, call};

/// The flags of a longer path might not fit in one answer of the protocol.
const MOST_OWN_ROOMS: usize = 100_000;
/// What the user's own mazes are worth together, where the skills of a part are worth 100.
const OWN_POINTS: f64 = 25.0;
/// More random streams than there are groups, so that no two seeds share one.
const STREAMS_FOR_A_SEED: u64 = 8;

/// The cases of the assignment, for one seed. Each is made when it is first needed.
#[derive(Default)]
pub struct Superpower {
    seed: u64,
    /// The largest budget to ask for, or `None` for a solver with no superpowers.
    max_power: Option<usize>,
    plain_pool: OnceLock<Vec<Task>>,
    power_pool: OnceLock<Vec<Task>>,
    /// For each group.
    skills: [OnceLock<Vec<Skill>>; Group::ALL.len()],
}

impl Superpower {
    /// A whole class gets the same cases, and making them takes longer than many a solver's run.
    /// So the latest are kept, for the next check with the same settings.
    pub fn shared(seed: u64, max_power: Option<usize>) -> Arc<Superpower> {
        // A check with a seed asks the fixed cases too, so neither may replace the other.
        static FIXED: Mutex<Option<Arc<Superpower>>> = Mutex::new(None);
        static SEEDED: Mutex<Option<Arc<Superpower>>> = Mutex::new(None);
        let mut latest = lock(if seed == 0 { &FIXED } else { &SEEDED });

        match &*latest {
            Some(rules) if rules.seed == seed && rules.max_power == max_power => rules.clone(),
            _ => {
                let rules = Arc::new(Superpower {
                    seed,
                    max_power,
                    ..Superpower::default()
                });
                *latest = Some(rules.clone());
                rules
            }
        }
    }

    /// Each group has a stream of its own, so its cases do not depend on which others run.
    fn random(&self, group: Group) -> Random {
        let first_stream = self.seed.wrapping_mul(STREAMS_FOR_A_SEED);
        Random::new(first_stream.wrapping_add(group as u64))
    }

    /// Makes the skills of one group. The user's own mazes are added by the rubric.
    fn make_skills(&self, group: Group) -> Vec<Skill> {
        let random = &mut self.random(group);
        match group {
            Group::Plain => small::plain(self.plain_pool()),
            Group::Power => small::power(self.power_pool(), self.max_power),
            Group::Flags => small::flags(self.both_pools()),
            Group::Reachable => {
                let mut skills = small::reachable(self.both_pools());
                skills.push(small::any_order(self.plain_pool(), random));
                skills.sort_by_key(|skill| skill.part);
                skills
            }
            Group::Reuse => reuse::skills(random, self.max_power),
            Group::Scale => large::skills(random, self.max_power),
            Group::Own => Vec::new(),
        }
    }

    /// The small tasks for the plain search.
    fn plain_pool(&self) -> &[Task] {
        self.plain_pool
            .get_or_init(|| pool::plain(&mut self.random(Group::Plain)))
    }

    /// The small tasks for the search with superpowers. A solver that has none gets none.
    fn power_pool(&self) -> &[Task] {
        let Some(max_power) = self.max_power else {
            return &[];
        };
        self.power_pool
            .get_or_init(|| pool::with_power(&mut self.random(Group::Power), max_power))
    }

    /// The plain pool, and those tasks of the other that have a budget.
    fn both_pools(&self) -> impl Iterator<Item = &Task> {
        let with_budget = self.power_pool().iter().filter(|task| task.budget() > 0);
        self.plain_pool().iter().chain(with_budget)
    }

    /// Why a solver cannot be given a user's own task, in words that follow "this maze".
    fn objection(&self, task: &Task) -> Option<&'static str> {
        let maze = task.maze();
        if maze.has_whole_cells() {
            Some(
                "has whole cells for walls, as in the contest problems. The assignment's walls are thin, \
                 as in the `rooms` format",
            )
        } else if maze.grid().outside().is_some() {
            Some("has a shape, but the assignment's mazes are rectangles")
        } else if maze.wall_cost() != 1 {
            Some("has a wall cost, but in the assignment every move counts 1")
        } else if task.rooms() > MOST_OWN_ROOMS {
            Some("has more than 100,000 rooms, which is the most that a solver is given")
        } else if task.budget() > 0 && self.max_power.is_none() {
            Some("has a budget, but the solver has no superpowers")
        } else {
            None
        }
    }
}

impl Rules for Superpower {
    fn groups(&self) -> &'static [Group] {
        Group::ALL
    }

    fn skills(&self, group: Group) -> Vec<Skill> {
        self.skills[group as usize]
            .get_or_init(|| self.make_skills(group))
            .clone()
    }

    fn own_case(&self, task: &Task, counts: Option<usize>) -> Result<Vec<Call>, MazeError> {
        if let Some(objection) = self.objection(task) {
            return Err(MazeError::invalid(format!("this maze {objection}")));
        }

        let lengths = match counts {
            Some(most) => call::lengths_and_beyond(task, most),
            None => Vec::new(),
        };
        Ok(call::one_search(task, SearchMethod::Plain, lengths))
    }

    fn own_skill(&self, task: &Task) -> Skill {
        Skill {
            part: if task.budget() > 0 { 2 } else { 1 },
            points: OWN_POINTS,
            ..Skill::default()
        }
    }

    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a> {
        simpler::simpler(calls, self.both_pools())
    }

    fn pools(&self) -> Pools<'_> {
        Pools::Assignment {
            plain: self.plain_pool(),
            with_power: self.power_pool(),
        }
    }
}
