//! Skills, and sorting small tasks into them by what each task involves.

use crate::check::mazes::features::later_arrival_wins_somewhere;
use crate::check::report::Group;
use crate::judge::{Aspect, Call, Task};

/// A skill that is worth this much, of its part's 100 points, is the main one of that part.
const MAIN_POINTS: u32 = 30;

/// A list of calls that starts with a new solver.
pub type Case = Vec<Call>;

/// Cases about one thing that a solver must handle, such as "no path". They pass or fail together.
#[derive(Clone, Default)]
pub struct Skill {
    pub group: Group,
    pub name: String,
    /// The part of the assignment: 1, or 2 for superpowers.
    pub part: usize,
    pub points: f64,
    /// The aspects of each answer that count.
    pub judged: &'static [Aspect],
    /// A few of the simplest cases, which run first. No constant answer passes them. The skills for
    /// the user's own mazes have none.
    pub controls: Vec<Case>,
    /// Smallest first, so that the first failure is already a small one.
    pub cases: Vec<Case>,
    /// The tasks that a solver which fails this skill will probably get wrong too. Later skills then
    /// leave those out, so that one bug is not charged twice.
    pub suspect_tasks: Option<fn(&Task) -> bool>,
    /// It tests what its part is about. So it keeps the tasks that are only suspect, and leaves out
    /// just those in which experiments have shown an earlier fault.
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
    /// The same skill with its name and its points.
    pub fn named(self, name: &str, points: u32) -> Skill {
        Skill {
            name: name.into(),
            points: points.into(),
            is_main: points >= MAIN_POINTS,
            ..self
        }
    }
}

/// A skill on small mazes, before it has its cases.
pub struct SmallSkill {
    name: &'static str,
    points: u32,
    /// Whether a task involves what the skill is about.
    fits: fn(&Task) -> bool,
    /// See [`Skill::suspect_tasks`].
    suspect_tasks: fn(&Task) -> bool,
}

impl SmallSkill {
    /// A skill for the tasks that `fits` accepts. If it fails, just those tasks are suspect.
    pub const fn new(name: &'static str, points: u32, fits: fn(&Task) -> bool) -> SmallSkill {
        SmallSkill {
            name,
            points,
            fits,
            suspect_tasks: fits,
        }
    }

    /// A search that loses the later arrival at one room may lose it at any, and then its flags and
    /// counts are wrong too. So more tasks are suspect than those that fit this skill.
    pub const fn later_arrival(points: u32, fits: fn(&Task) -> bool) -> SmallSkill {
        SmallSkill {
            suspect_tasks: later_arrival_wins_somewhere,
            ..SmallSkill::new("a later arrival wins", points, fits)
        }
    }
}

/// Shares the tasks out among the skills of a table. A task goes to the last skill that it fits, so no
/// skill has a task that needs a later one. The first skill takes the tasks that fit no other.
///
/// `with_cases` makes a skill from its tasks, which it gets smallest first.
pub fn sort_into_skills<'a>(
    tasks: impl Iterator<Item = &'a Task>,
    table: &[SmallSkill],
    with_cases: impl Fn(&[&'a Task]) -> Skill,
) -> Vec<Skill> {
    let mut shares = vec![Vec::new(); table.len()];
    for task in tasks {
        let last = table.iter().rposition(|row| (row.fits)(task));
        shares[last.unwrap_or(0)].push(task);
    }

    let mut skills = Vec::new();
    for (row, mut tasks) in table.iter().zip(shares) {
        tasks.sort_by_key(|task| (task.rooms(), task.budget()));
        let mut skill = with_cases(&tasks).named(row.name, row.points);
        // Every task fits the first skill, and later skills cannot leave them all out.
        if !skills.is_empty() {
            skill.suspect_tasks = Some(row.suspect_tasks);
        }
        skills.push(skill);
    }
    skills
}
