//! The skills of the four groups that each judge one aspect of an answer, on small mazes.

use super::controls::{case, skill};
use crate::check::mazes::features::*;
use crate::check::problems::skill::{
    Idea, Skill, cases_for, idea, later_arrival, sort_into_skills,
};
use crate::check::report::Group;
use crate::generate::random::Random;
use crate::judge::call::one_search;
use crate::judge::{LENGTHS, ONLY_COUNTS, ONLY_FLAGS, Task};

const SAME_ENDS: &str = "start equals end";
const NOT_SQUARE: &str = "rows differ from columns";

const PLAIN: &[Idea] = &[
    idea("a single route", 9, always),
    idea("the shortest of several routes", 30, has_loop),
    idea(SAME_ENDS, 5, same_ends),
    idea("no path", 6, no_path),
    idea(NOT_SQUARE, 8, not_square),
];

/// The point of the part comes early, so that its cases involve none of the ideas after it.
const POWER: &[Idea] = &[
    idea("crossing a wall", 6, always),
    idea("the budget is a limit", 4, budget_limits),
    later_arrival(54, later_arrival_wins),
    idea("superpowers to spare", 3, budget_to_spare),
    idea("several walls", 3, several_walls),
    idea("too few superpowers", 3, no_path),
    idea(SAME_ENDS, 1, same_ends),
    idea(NOT_SQUARE, 2, not_square),
    idea("large budgets", 1, large_budget),
];

const FLAGS: &[Idea] = &[
    idea("the whole path", 8, always),
    idea(SAME_ENDS, 1, same_ends),
    idea("no path", 1, no_path),
    idea(NOT_SQUARE, 1, not_square),
    idea("through walls", 4, has_budget),
    later_arrival(2, later_arrival_wins),
];

const REACHABLE: &[Idea] = &[
    idea("exactly k steps", 7, always),
    idea("rooms beyond the end", 3, |task| {
        !is_special(task) && task.length() < Some(task.farthest())
    }),
    idea(SAME_ENDS, 1, same_ends),
    idea("no path", 1, no_path),
    idea(NOT_SQUARE, 1, not_square),
    idea("with superpowers", 4, has_budget),
    later_arrival(2, later_arrival_wins_somewhere),
    idea("a length with no rooms", 1, has_gap),
];

/// The skills of one of the four groups. `max_power` is `None` unless it is `power`.
pub fn skills<'a>(
    group: Group,
    tasks: impl Iterator<Item = &'a Task>,
    max_power: Option<usize>,
) -> Vec<Skill> {
    // The most cases for a skill without superpowers, and for one with them.
    let (ideas, judged, most) = match group {
        Group::Plain => (PLAIN, LENGTHS, [400, 400]),
        // It asks every task. A sample would drop some forms of the designed mazes, and each form is
        // there for another way to write the search.
        Group::Power => (POWER, LENGTHS, [usize::MAX; 2]),
        Group::Flags => (FLAGS, ONLY_FLAGS, [100, 400]),
        _ => (REACHABLE, ONLY_COUNTS, [60, 200]),
    };
    sort_into_skills(tasks, ideas, |tasks| {
        // Outside `power`, either all tasks of a skill have a budget or none has.
        let power = max_power.or(tasks
            .first()
            .map(|task| task.budget())
            .filter(|&budget| budget > 0));
        let calls = |task: &Task| case(task, max_power.is_some(), judged, usize::MAX);
        skill(
            judged,
            power,
            cases_for(tasks, most[usize::from(power.is_some())], calls),
        )
    })
}

/// The one skill of `reachable` that is about which counts are asked for.
pub fn any_order(tasks: &[Task], random: &mut Random) -> Skill {
    let mut some: Vec<&Task> = tasks.iter().step_by(12).collect();
    some.sort_by_key(|task| task.rooms());
    let mut cases = Vec::new();
    for task in some {
        let beyond = task.counts().len();
        let mut lengths: Vec<usize> = (0..=beyond)
            .chain(0..beyond)
            .chain([task.rooms(), 1000])
            .collect();
        random.shuffle(&mut lengths);
        cases.push(one_search(task, false, lengths));
    }
    skill(ONLY_COUNTS, None, cases).named("any k, in any order", 2)
}
