//! The skills of the four groups that each judge one part of an answer, on small mazes.

use super::controls::skill;
use crate::check::call::{lengths_to_count, one_search};
use crate::check::group::Group;
use crate::check::problems::shared::ideas::*;
use crate::check::rules::{LENGTHS, Skill};
use crate::check::task::Task;
use crate::generate::random::Random;

const SAME_ENDS: Idea = ("start equals end", same_ends);
const NO_PATH: Idea = ("no path", no_path);
const NOT_SQUARE: Idea = ("rows differ from columns", not_square);

const PLAIN: &[Idea] = &[
    ("a single route", always),
    ("the shortest of several routes", has_loop),
    SAME_ENDS,
    NO_PATH,
    NOT_SQUARE,
];

/// The point of the part comes early, so that its cases involve none of the ideas after it.
const POWER: &[Idea] = &[
    ("crossing a wall", always),
    ("the budget is a limit", budget_limits),
    (LATE, later_arrival_wins),
    ("superpowers to spare", budget_to_spare),
    ("several walls", several_walls),
    ("too few superpowers", no_path),
    SAME_ENDS,
    NOT_SQUARE,
    ("large budgets", large_budget),
];

const FLAGS: &[Idea] = &[
    ("the whole path", always),
    SAME_ENDS,
    NO_PATH,
    NOT_SQUARE,
    ("through walls", has_budget),
    (LATE, later_arrival_wins),
];

const REACHABLE: &[Idea] = &[
    ("exactly k steps", always),
    ("rooms beyond the end", |task| {
        !no_path(task) && !same_ends(task) && task.length() < Some(task.counts().len() - 1)
    }),
    SAME_ENDS,
    NO_PATH,
    NOT_SQUARE,
    ("with superpowers", has_budget),
    (LATE, later_arrival_wins_somewhere),
    ("a length with no rooms", has_gap),
];

pub fn plain(tasks: &[Task]) -> Vec<Skill> {
    sort_into_skills(tasks.iter(), PLAIN, |name, tasks| {
        skill(
            name,
            LENGTHS,
            None,
            cases_for(tasks, 400, |task| one_search(task, false, [])),
        )
    })
}

pub fn power(tasks: &[Task], max_power: usize) -> Vec<Skill> {
    sort_into_skills(tasks.iter(), POWER, |name, tasks| {
        skill(
            name,
            LENGTHS,
            Some(max_power),
            cases_for(tasks, 400, |task| one_search(task, true, [])),
        )
    })
}

pub fn flags<'a>(tasks: impl Iterator<Item = &'a Task>) -> Vec<Skill> {
    sort_into_skills(tasks, FLAGS, |name, tasks| {
        let power = power_of(&tasks);
        skill(
            name,
            &[Group::Flags],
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
    const COUNTS: &[Group] = &[Group::Reachable];
    let every_count = |task: &Task| one_search(task, false, lengths_to_count(task, usize::MAX));
    let mut skills = sort_into_skills(tasks.clone(), REACHABLE, |name, tasks| {
        let power = power_of(&tasks);
        skill(
            name,
            COUNTS,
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
    skills.push(skill(
        "any k, in any order",
        COUNTS,
        None,
        some.into_iter().map(any_order).collect(),
    ));
    skills
}

/// In these groups, either all tasks of a skill have a budget or none has.
fn power_of(tasks: &[&Task]) -> Option<usize> {
    tasks
        .first()
        .map(|task| task.budget())
        .filter(|&budget| budget > 0)
}
