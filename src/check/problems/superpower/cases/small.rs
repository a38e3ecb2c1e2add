//! The skills of the four groups that each judge one aspect of an answer, on small mazes.
//!
//! Each table gives a skill's name, its points, and the tasks that fit it.

use super::controls::{EVERY_COUNT, case, method, with_controls};
use crate::check::mazes::features::*;
use crate::check::problems::skill::{Skill, SmallSkill, sort_into_skills};
use crate::generate::random::Random;
use crate::judge::call::one_search;
use crate::judge::{Aspect, LENGTHS, ONLY_COUNTS, ONLY_FLAGS, SearchMethod, Task};

const SAME_ENDS: &str = "start equals end";
const NOT_SQUARE: &str = "rows differ from columns";

const PLAIN: &[SmallSkill] = &[
    SmallSkill::new("a single route", 9, always),
    SmallSkill::new("the shortest of several routes", 30, has_loop),
    SmallSkill::new(SAME_ENDS, 5, same_ends),
    SmallSkill::new("no path", 6, no_path),
    SmallSkill::new(NOT_SQUARE, 8, not_square),
];

/// The main skill comes early, so that its cases involve none of the skills after it.
const POWER: &[SmallSkill] = &[
    SmallSkill::new("crossing a wall", 6, always),
    SmallSkill::new("the budget is a limit", 4, budget_limits),
    SmallSkill::later_arrival(54, later_arrival_wins),
    SmallSkill::new("superpowers to spare", 3, budget_to_spare),
    SmallSkill::new("several walls", 3, several_walls),
    SmallSkill::new("too few superpowers", 3, no_path),
    SmallSkill::new(SAME_ENDS, 1, same_ends),
    SmallSkill::new(NOT_SQUARE, 2, not_square),
    SmallSkill::new("large budgets", 1, large_budget),
];

const FLAGS: &[SmallSkill] = &[
    SmallSkill::new("the whole path", 8, always),
    SmallSkill::new(SAME_ENDS, 1, same_ends),
    SmallSkill::new("no path", 1, no_path),
    SmallSkill::new(NOT_SQUARE, 1, not_square),
    SmallSkill::new("through walls", 4, has_budget),
    SmallSkill::later_arrival(2, later_arrival_wins),
];

const REACHABLE: &[SmallSkill] = &[
    SmallSkill::new("exactly k steps", 7, always),
    SmallSkill::new("rooms beyond the end", 3, has_rooms_beyond_the_end),
    SmallSkill::new(SAME_ENDS, 1, same_ends),
    SmallSkill::new("no path", 1, no_path),
    SmallSkill::new(NOT_SQUARE, 1, not_square),
    SmallSkill::new("with superpowers", 4, has_budget),
    SmallSkill::later_arrival(2, later_arrival_wins_somewhere),
    SmallSkill::new("a length with no rooms", 1, has_gap),
];

/// A search that stops at the end misses some rooms of such a task.
fn has_rooms_beyond_the_end(task: &Task) -> bool {
    !is_special(task) && task.length() < Some(task.farthest())
}

/// The most cases in one skill, which keeps a check short. A skill with more tasks asks an even sample.
struct MostCases {
    without_power: usize,
    with_power: usize,
}

const MOST_PLAIN_CASES: usize = 400;
/// Flags and counts are asked of tasks whose lengths have been checked, so fewer are enough.
const MOST_FLAGS_CASES: MostCases = MostCases {
    without_power: 100,
    with_power: 400,
};
const MOST_COUNTS_CASES: MostCases = MostCases {
    without_power: 60,
    with_power: 200,
};

/// The skill about the order of counts asks one task of the pool in so many, since each takes many calls.
const ANY_ORDER_STEP: usize = 12;
/// A length that is beyond any array that has a place for each room of a small maze.
const HUGE_LENGTH: usize = 1000;

/// The skills of the group `plain`.
pub fn plain(tasks: &[Task]) -> Vec<Skill> {
    sort_into_skills(tasks.iter(), PLAIN, |tasks| {
        skill(&even_sample(tasks, MOST_PLAIN_CASES), LENGTHS, None)
    })
}

/// The skills of the group `power`.
///
/// They ask every task. A sample would drop some forms of the designed mazes, and each form is there
/// for another way to write the search.
pub fn power(tasks: &[Task], max_power: Option<usize>) -> Vec<Skill> {
    sort_into_skills(tasks.iter(), POWER, |tasks| {
        skill(tasks, LENGTHS, max_power)
    })
}

/// The skills of the group `flags`.
pub fn flags<'a>(tasks: impl Iterator<Item = &'a Task>) -> Vec<Skill> {
    sort_into_skills(tasks, FLAGS, |tasks| {
        skill_of_either_part(tasks, ONLY_FLAGS, MOST_FLAGS_CASES)
    })
}

/// The skills of the group `reachable`, apart from [`any_order`].
pub fn reachable<'a>(tasks: impl Iterator<Item = &'a Task>) -> Vec<Skill> {
    sort_into_skills(tasks, REACHABLE, |tasks| {
        skill_of_either_part(tasks, ONLY_COUNTS, MOST_COUNTS_CASES)
    })
}

/// A skill about flags or counts. Either all of its tasks have a budget, or none has.
fn skill_of_either_part(tasks: &[&Task], judged: &'static [Aspect], most: MostCases) -> Skill {
    let budget = tasks.first().map_or(0, |task| task.budget());
    if budget == 0 {
        skill(&even_sample(tasks, most.without_power), judged, None)
    } else {
        skill(&even_sample(tasks, most.with_power), judged, Some(budget))
    }
}

/// A skill with a case for each task. `max_power` is `None` unless it is about superpowers.
fn skill(tasks: &[&Task], judged: &'static [Aspect], max_power: Option<usize>) -> Skill {
    let cases = tasks
        .iter()
        .map(|task| case(task, method(max_power), judged, EVERY_COUNT));
    with_controls(judged, max_power, cases.collect())
}

/// At most `most` of the tasks, spread evenly over them.
fn even_sample<'a>(tasks: &[&'a Task], most: usize) -> Vec<&'a Task> {
    let step = tasks.len().div_ceil(most).max(1);
    tasks.iter().copied().step_by(step).collect()
}

/// The one skill of `reachable` that is about which counts are asked for. It asks for each one twice,
/// and for some that no room has, in a random order.
pub fn any_order(tasks: &[Task], random: &mut Random) -> Skill {
    let mut some: Vec<&Task> = tasks.iter().step_by(ANY_ORDER_STEP).collect();
    some.sort_by_key(|task| task.rooms());

    let mut cases = Vec::new();
    for task in some {
        let beyond = task.farthest() + 1;
        let mut lengths: Vec<usize> = (0..=beyond).chain(0..beyond).collect();
        lengths.extend([task.rooms(), HUGE_LENGTH]);
        random.shuffle(&mut lengths);
        cases.push(one_search(task, SearchMethod::Plain, lengths));
    }
    with_controls(ONLY_COUNTS, None, cases).named("any k, in any order", 2)
}
