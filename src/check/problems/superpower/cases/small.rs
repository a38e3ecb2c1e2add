//! The skills of the four groups that each judge one part of an answer, on small mazes.

use super::controls::skill;
use crate::check::call::{lengths_to_count, one_search};
use crate::check::problems::shared::ideas::*;
use crate::check::rules::{LENGTHS, ONLY_COUNTS, ONLY_FLAGS, Skill};
use crate::check::task::Task;
use crate::generate::random::Random;

const SAME_ENDS: &str = "start equals end";
const NOT_SQUARE: &str = "rows differ from columns";

const PLAIN: &[Idea] = &[
    ("a single route", 9, always),
    ("the shortest of several routes", 30, has_loop),
    (SAME_ENDS, 5, same_ends),
    ("no path", 6, no_path),
    (NOT_SQUARE, 8, not_square),
];

/// The point of the part comes early, so that its cases involve none of the ideas after it.
const POWER: &[Idea] = &[
    ("crossing a wall", 6, always),
    ("the budget is a limit", 4, budget_limits),
    (LATE, 54, later_arrival_wins),
    ("superpowers to spare", 3, budget_to_spare),
    ("several walls", 3, several_walls),
    ("too few superpowers", 3, no_path),
    (SAME_ENDS, 1, same_ends),
    (NOT_SQUARE, 2, not_square),
    ("large budgets", 1, large_budget),
];

const FLAGS: &[Idea] = &[
    ("the whole path", 8, always),
    (SAME_ENDS, 1, same_ends),
    ("no path", 1, no_path),
    (NOT_SQUARE, 1, not_square),
    ("through walls", 4, has_budget),
    (LATE, 2, later_arrival_wins),
];

const REACHABLE: &[Idea] = &[
    ("exactly k steps", 7, always),
    ("rooms beyond the end", 3, |task| {
        !no_path(task) && !same_ends(task) && task.length() < Some(task.counts().len() - 1)
    }),
    (SAME_ENDS, 1, same_ends),
    ("no path", 1, no_path),
    (NOT_SQUARE, 1, not_square),
    ("with superpowers", 4, has_budget),
    (LATE, 2, later_arrival_wins_somewhere),
    ("a length with no rooms", 1, has_gap),
];

pub fn plain(tasks: &[Task]) -> Vec<Skill> {
    sort_into_skills(tasks.iter(), PLAIN, |tasks| {
        skill(
            LENGTHS,
            None,
            cases_for(tasks, 400, |task| one_search(task, false, [])),
        )
    })
}

pub fn power(tasks: &[Task], max_power: usize) -> Vec<Skill> {
    sort_into_skills(tasks.iter(), POWER, |tasks| {
        skill(
            LENGTHS,
            Some(max_power),
            cases_for(tasks, 400, |task| one_search(task, true, [])),
        )
    })
}

pub fn flags<'a>(tasks: impl Iterator<Item = &'a Task>) -> Vec<Skill> {
    sort_into_skills(tasks, FLAGS, |tasks| {
        let power = power_of(&tasks);
        skill(
            ONLY_FLAGS,
            power,
            cases_for(tasks, if power.is_some() { 400 } else { 100 }, |task| {
                one_search(task, false, [])
            }),
        )
    })
}

pub fn reachable<'a>(
    tasks: impl Iterator<Item = &'a Task> + Clone,
    random: &mut Random,
) -> Vec<Skill> {
    let every_count = |task: &Task| one_search(task, false, lengths_to_count(task, usize::MAX));
    let mut skills = sort_into_skills(tasks.clone(), REACHABLE, |tasks| {
        let power = power_of(&tasks);
        skill(
            ONLY_COUNTS,
            power,
            cases_for(tasks, if power.is_some() { 200 } else { 60 }, every_count),
        )
    });

    let mut some: Vec<&Task> = tasks.filter(|task| !has_budget(task)).step_by(12).collect();
    some.sort_by_key(|task| task.rooms());
    let any_order = |task: &Task| {
        let beyond = task.counts().len();
        let mut lengths: Vec<usize> = (0..=beyond)
            .chain(0..beyond)
            .chain([task.rooms(), 1000])
            .collect();
        random.shuffle(&mut lengths);
        one_search(task, false, lengths)
    };
    skills.push(
        skill(ONLY_COUNTS, None, some.into_iter().map(any_order).collect())
            .named("any k, in any order", 2),
    );
    skills
}

/// In these groups, either all tasks of a skill have a budget or none has.
fn power_of(tasks: &[&Task]) -> Option<usize> {
    tasks
        .first()
        .map(|task| task.budget())
        .filter(|&budget| budget > 0)
}
