//! Skills, and sorting small tasks into them by the ideas that they involve.

use crate::check::mazes::features::later_arrival_wins_somewhere;
use crate::check::report::Group;
use crate::judge::{Aspect, Call, Task};

/// A skill that is worth this much is the point of its part.
const MAIN_POINTS: u32 = 30;

/// Cases about one idea, which pass or fail together.
#[derive(Clone, Default)]
pub struct Skill {
    pub group: Group,
    pub name: String,
    /// The part of the assignment: 1, or 2 for superpowers.
    pub part: usize,
    pub points: f64,
    /// The aspects of each answer that count.
    pub judged: &'static [Aspect],
    /// A few of the simplest cases, which run first. No constant answer passes them.
    pub controls: Vec<Case>,
    /// Smallest first, so that the first failure is already a small one.
    pub cases: Vec<Case>,
    /// The tasks that a slip in this skill may spoil. If it fails, later skills do without them.
    pub touches: Option<fn(&Task) -> bool>,
    /// It is the point of its part, and so keeps the cases that another skill only may have spoilt.
    pub is_main: bool,
    /// Its case is one of the user's own mazes, which is asked whatever else has failed.
    pub is_users: bool,
    /// Its cases are so large that a slow solver would get through some and not others, depending
    /// on the machine. So it is not tried once a search has run away on a large maze.
    pub needs_speed: bool,
    /// A report says only whether it passed.
    pub is_hidden: bool,
}

impl Skill {
    pub fn named(self, name: &str, points: u32) -> Skill {
        Skill {
            name: name.into(),
            points: points.into(),
            is_main: points >= MAIN_POINTS,
            ..self
        }
    }
}

/// A list of calls that starts with a new solver.
pub type Case = Vec<Call>;

/// Something that a task may involve, and the skill for it.
pub struct Idea {
    name: &'static str,
    points: u32,
    is_in: fn(&Task) -> bool,
    /// The tasks that a solver may get wrong if it has missed this idea.
    touches: fn(&Task) -> bool,
}

pub const fn idea(name: &'static str, points: u32, is_in: fn(&Task) -> bool) -> Idea {
    Idea {
        name,
        points,
        is_in,
        touches: is_in,
    }
}

/// A search that loses one later arrival may lose any, and so spoil flags and counts.
pub const fn later_arrival(points: u32, is_in: fn(&Task) -> bool) -> Idea {
    Idea {
        touches: later_arrival_wins_somewhere,
        ..idea("a later arrival wins", points, is_in)
    }
}

/// Makes a skill for each idea. A task goes to the last idea that it involves, and the first idea takes
/// the tasks that involve no other.
///
/// `finish` makes a skill from its tasks, smallest first.
pub fn sort_into_skills<'a>(
    tasks: impl Iterator<Item = &'a Task>,
    ideas: &[Idea],
    finish: impl Fn(Vec<&'a Task>) -> Skill,
) -> Vec<Skill> {
    let mut sorted = vec![Vec::new(); ideas.len()];
    for task in tasks {
        let last = ideas.iter().rposition(|idea| (idea.is_in)(task));
        sorted[last.unwrap_or(0)].push(task);
    }

    let mut skills = Vec::new();
    for (idea, mut tasks) in ideas.iter().zip(sorted) {
        tasks.sort_by_key(|task| (task.rooms(), task.budget()));
        skills.push(Skill {
            touches: (!skills.is_empty()).then_some(idea.touches),
            ..finish(tasks).named(idea.name, idea.points)
        });
    }
    skills
}

/// At most about `most` cases, spread evenly over the tasks.
pub fn cases_for(tasks: Vec<&Task>, most: usize, calls: impl Fn(&Task) -> Case) -> Vec<Case> {
    let step = tasks.len().div_ceil(most).max(1);
    tasks.into_iter().step_by(step).map(calls).collect()
}
