//! The assignment, as the engine sees it.

use std::sync::{Arc, Mutex, OnceLock};

use super::cases::{large, pool, reuse, small};
use super::simpler;
use crate::check::hints::Material;
use crate::check::problems::rules::{Candidates, Rules};
use crate::check::problems::skill::Skill;
use crate::check::report::Group;
use crate::error::MazeError;
use crate::generate::random::Random;
use crate::judge::panics::lock;
use crate::judge::{Call, Task, call};

/// The flags of a longer path might not fit in one answer of the protocol.
const MOST_OWN_ROOMS: usize = 100_000;
/// What the user's own mazes are worth together, where the skills of a part are worth 100.
const OWN_POINTS: f64 = 25.0;

#[derive(Default)]
pub struct Superpower {
    seed: u64,
    /// The largest budget to ask for, or `None` for a solver with no superpowers.
    max_power: Option<usize>,
    /// The small tasks without superpowers, and those with them.
    pools: [OnceLock<Vec<Task>>; 2],
    /// For each group.
    skills: [OnceLock<Vec<Skill>>; Group::ALL.len()],
}

impl Superpower {
    /// A whole class gets the same cases, and making them takes longer than many a solver's run.
    /// So the latest are kept, for the next check with the same settings.
    pub fn shared(seed: u64, max_power: Option<usize>) -> Arc<Superpower> {
        // One for the fixed cases, and one for those of another seed.
        static LATEST: Mutex<[Option<Arc<Superpower>>; 2]> = Mutex::new([None, None]);
        let latest = &mut lock(&LATEST)[usize::from(seed != 0)];
        latest.take_if(|rules| (rules.seed, rules.max_power) != (seed, max_power));
        let new = || {
            Superpower {
                seed,
                max_power,
                ..Superpower::default()
            }
            .into()
        };
        latest.get_or_insert_with(new).clone()
    }

    /// Each group has a stream of its own, so its cases do not depend on which others run.
    fn random(&self, group: Group) -> Random {
        Random::new(self.seed.wrapping_mul(8).wrapping_add(group as u64))
    }

    fn make_skills(&self, group: Group) -> Vec<Skill> {
        let random = &mut self.random(group);
        match group {
            Group::Plain => small::skills(group, self.pool(false).iter(), None),
            Group::Power => small::skills(group, self.pool(true).iter(), self.max_power),
            Group::Flags => small::skills(group, self.both_pools(), None),
            Group::Reachable => {
                let mut skills = small::skills(group, self.both_pools(), None);
                skills.push(small::any_order(self.pool(false), random));
                skills.sort_by_key(|skill| skill.part);
                skills
            }
            Group::Reuse => reuse::skills(random, self.max_power),
            Group::Scale => large::skills(random, self.max_power),
            Group::Own => Vec::new(),
        }
    }

    fn pool(&self, with_power: bool) -> &[Task] {
        self.pools[usize::from(with_power)].get_or_init(|| match self.max_power {
            _ if !with_power => pool::plain(&mut self.random(Group::Plain)),
            Some(max_power) => pool::with_power(&mut self.random(Group::Power), max_power),
            None => Vec::new(),
        })
    }

    /// Both pools, in which a task has superpowers just if it has a budget.
    fn both_pools(&self) -> impl Iterator<Item = &Task> {
        self.pool(false)
            .iter()
            .chain(self.pool(true).iter().filter(|task| task.budget() > 0))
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
        let maze = task.maze();
        let problem = if maze.has_whole_cells() {
            "has whole cells for walls, as in the contest problems. The assignment's walls are thin, as in the `rooms` format"
        } else if maze.grid().outside().is_some() {
            "has a shape, but the assignment's mazes are rectangles"
        } else if maze.wall_cost() != 1 {
            "has a wall cost, but in the assignment every move counts 1"
        } else if task.rooms() > MOST_OWN_ROOMS {
            "has more than 100,000 rooms, which is the most that a solver is given"
        } else if task.budget() > 0 && self.max_power.is_none() {
            "has a budget, but the solver has no superpowers"
        } else {
            let lengths = counts.map(|most| call::lengths_and_beyond(task, most));
            return Ok(call::one_search(task, false, lengths.unwrap_or_default()));
        };
        Err(MazeError::invalid(format!("this maze {problem}")))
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

    fn material(&self) -> Material<'_> {
        Material::Traits {
            plain: self.pool(false),
            with_power: self.pool(true),
        }
    }
}
