//! The *controls*: the simplest cases, with which every skill starts.
//!
//! Without them, "no path" would be passed by a solver that never finds one, and a skill about
//! superpowers might be passed by one that never uses them, or never runs out of them.

use crate::check::mazes::thin::{sealed, shelves, with_walls};
use crate::check::problems::skill::{Case, Skill};
use crate::grid::Direction;
use crate::judge::call::{lengths_to_count, one_search};
use crate::judge::{Aspect, LENGTHS, SearchMethod, Task};

/// For [`case`], to ask for the count at every length.
pub const EVERY_COUNT: usize = usize::MAX;

/// A skill with these cases, and its controls. `max_power` is `None` unless the skill is about
/// superpowers, and so in part 2.
pub fn with_controls(
    judged: &'static [Aspect],
    max_power: Option<usize>,
    cases: Vec<Case>,
) -> Skill {
    let controls = control_tasks(judged, max_power)
        .iter()
        .map(|task| case(task, method(max_power), judged, EVERY_COUNT))
        .collect();

    Skill {
        part: if max_power.is_some() { 2 } else { 1 },
        judged,
        controls,
        cases,
        ..Skill::default()
    }
}

/// Tiny tasks whose answers differ.
fn control_tasks(judged: &[Aspect], max_power: Option<usize>) -> Vec<Task> {
    if max_power > Some(0) {
        let shut_in = with_walls((2, 2), |room, _| room == (0, 0));
        let mut tasks = vec![
            Task::new(sealed((2, 2)), (0, 0), (0, 1), 1),
            Task::corner_to_corner(shut_in, 1),
        ];
        if judged == LENGTHS {
            // This one fails a solver that never runs out. The direct route has three walls, so a
            // solver that crosses just one too many still passes.
            tasks.push(shelves(4, 1));
        }
        return tasks;
    }

    let bend = with_walls((2, 2), |room, side| {
        room == (0, 0) && side == Direction::South
    });
    let mut tasks = vec![
        Task::new(bend.clone(), (0, 0), (0, 1), 0),
        Task::new(bend, (0, 0), (1, 0), 0),
    ];
    if max_power.is_none() && judged.contains(&Aspect::Counts) {
        // In the bend, each length has one room, so a count that is always 1 would pass.
        let fork = with_walls((2, 2), |room, _| room == (1, 0));
        tasks.push(Task::corner_to_corner(fork, 0));
    }
    tasks
}

/// The method that a skill calls. One about superpowers passes its budget even when that is 0.
pub fn method(max_power: Option<usize>) -> SearchMethod {
    match max_power {
        Some(_) => SearchMethod::WithPower,
        None => SearchMethod::Plain,
    }
}

/// One search and, if counts are judged, about `most_counts` of them.
pub fn case(task: &Task, method: SearchMethod, judged: &[Aspect], most_counts: usize) -> Case {
    let lengths = if judged.contains(&Aspect::Counts) {
        lengths_to_count(task, most_counts)
    } else {
        Vec::new()
    };
    one_search(task, method, lengths)
}
