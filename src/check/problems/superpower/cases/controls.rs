//! The simplest cases, with which every skill starts.
//!
//! Without them, "no path" would be passed by a solver that never finds one, and a skill about
//! superpowers might be passed by one that never uses them, or never runs out of them.

use crate::check::mazes::thin::{sealed, shelves, with_walls};
use crate::check::problems::skill::{Case, Skill};
use crate::grid::Direction;
use crate::judge::call::{lengths_to_count, one_search};
use crate::judge::{Aspect, LENGTHS, Task};

/// A skill with its controls. `max_power` is `None` unless it is about superpowers, and so in part 2.
pub fn skill(judged: &'static [Aspect], max_power: Option<usize>, cases: Vec<Case>) -> Skill {
    let bend = with_walls((2, 2), |room, side| {
        room == (0, 0) && side == Direction::South
    });
    let shut_in = with_walls((2, 2), |room, _| room == (0, 0));
    let tasks = match max_power {
        None | Some(0) => [(0, 1), (1, 0)].map(|end| Task::new(bend.clone(), (0, 0), end, 0)),
        Some(_) => [
            Task::new(sealed((2, 2)), (0, 0), (0, 1), 1),
            Task::corner_to_corner(shut_in, 1),
        ],
    };
    let control = |task: &Task| case(task, max_power.is_some(), judged, usize::MAX);
    let mut controls: Vec<_> = tasks.iter().map(control).collect();
    if max_power.is_none() && judged.contains(&Aspect::Counts) {
        // So far, each length has had one room.
        let fork = with_walls((2, 2), |room, _| room == (1, 0));
        controls.push(control(&Task::corner_to_corner(fork, 0)));
    }
    if max_power > Some(0) && judged == LENGTHS {
        // The direct route has three walls, so a solver that crosses just one too many still passes.
        controls.push(control(&shelves(4, 1)));
    }
    Skill {
        part: if max_power.is_some() { 2 } else { 1 },
        judged,
        controls,
        cases,
        ..Skill::default()
    }
}

/// One search and, if they are judged, about so many counts.
pub fn case(task: &Task, with_power: bool, judged: &[Aspect], counts: usize) -> Case {
    let lengths = judged
        .contains(&Aspect::Counts)
        .then(|| lengths_to_count(task, counts));
    one_search(task, with_power, lengths.unwrap_or_default())
}
