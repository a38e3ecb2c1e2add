//! Searches of small mazes, which the first four groups and the experiments share.
//!
//! None has more than 25 rooms, so even a solver that tries every path gets through, and fails
//! `scale` alone.

use std::sync::Arc;

use crate::check::mazes::features::{has_gap, later_arrival_wins};
use crate::check::mazes::symmetry::{every_form, four_forms};
use crate::check::mazes::thin::{
    Size, every_maze, random_task, rooms, saving, sealed, shelves, with_random_ends, with_walls,
};
use crate::generate::random::Random;
use crate::grid::{Direction, Position};
use crate::judge::Task;

const WITH_ALL_ENDS: [Size; 6] = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)];
const WITH_SOME_ENDS: [Size; 4] = [(1, 4), (4, 1), (2, 3), (3, 2)];
const FOR_LATE_ARRIVALS: [Size; 8] = [
    (2, 3),
    (3, 2),
    (3, 3),
    (3, 3),
    (4, 4),
    (4, 4),
    (5, 5),
    (3, 4),
];
const FOR_GAPS: [Size; 4] = [(2, 3), (3, 3), (3, 3), (4, 4)];
const SEALED: [Size; 8] = [
    (1, 5),
    (5, 1),
    (3, 3),
    (4, 4),
    (3, 4),
    (1, 12),
    (12, 1),
    (5, 5),
];

/// Mazes of two columns, with their ends and budgets, in which searches that are nearly right go wrong.
/// The test in `problems/tests.rs` finds such mazes. A `_` is a wall below a room.
const AGAINST_NEAR_MISSES: [([&str; 6], Position, Position, usize); 2] = [
    (
        ["_  ", "_  ", "_  ", " | ", " | ", "   "],
        (0, 0),
        (4, 0),
        1,
    ),
    (
        ["_  ", "  _", "   ", " |_", "_  ", "   "],
        (5, 1),
        (0, 1),
        2,
    ),
];

pub fn plain(random: &mut Random) -> Vec<Task> {
    let mut tasks = tiny(random, |_| 0);
    for _ in 0..250 {
        let size = random_size(random);
        tasks.push(random_task(random, size, 0));
    }
    tasks
}

pub fn with_power(random: &mut Random, max_power: usize) -> Vec<Task> {
    let mut tasks = tiny(random, |random| [0, 1, 1, 1, 2, 2, 3][random.below(7)]);
    for _ in 0..400 {
        let size = random_size(random);
        let budget = [0, 1, 1, 1, 2, 2, 3, 4][random.below(8)];
        tasks.push(random_task(random, size, budget));
    }
    // Chance alone gives too few of these.
    for size in FOR_LATE_ARRIVALS.repeat(6) {
        tasks.extend(search_for(random, size, arrives_strictly_later));
    }
    for size in FOR_GAPS.repeat(4) {
        tasks.extend(search_for(random, size, has_gap).map(|task| to_the_farthest_room(&task)));
    }

    for size in SEALED {
        let task = Task::corner_to_corner(sealed(size), size.0 + size.1 - 2);
        tasks.extend([task.with_budget(task.budget() - 1), task.backwards(), task]);
    }
    for size in [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (4, 4), (5, 5)] {
        for budget in [size.0 * size.1, size.0 * size.1 + 1, 16, 32, 64, max_power] {
            let task = Task::corner_to_corner(sealed(size), budget);
            tasks.extend([task, random_task(random, size, budget)]);
        }
    }
    // Here only a much larger budget shortens the way.
    for (side, budget) in [(4, 1), (5, 1), (5, 2), (5, 3)] {
        let task = shelves(side, budget);
        tasks.extend(four_forms(&task));
    }
    tasks.extend([2, 3].map(saving).iter().flat_map(every_form));
    for (rows, start, end, budget) in AGAINST_NEAR_MISSES {
        let maze = with_walls((rows.len(), 2), |(row, col), side| match side {
            Direction::East => rows[row].as_bytes()[1] == b'|',
            _ => rows[row].as_bytes()[2 * col] == b'_',
        });
        tasks.extend(every_form(&Task::new(maze, start, end, budget)));
    }
    tasks.retain(|task| task.budget() <= max_power);
    tasks
}

/// Every tiny maze: the smallest with every pair of ends, and the rest with one pair.
fn tiny(random: &mut Random, budget: impl Fn(&mut Random) -> usize) -> Vec<Task> {
    let mut tasks = Vec::new();
    for maze in WITH_ALL_ENDS.into_iter().flat_map(every_maze).map(Arc::new) {
        for start in rooms(&maze) {
            tasks.extend(
                rooms(&maze).map(|end| Task::new(maze.clone(), start, end, budget(random))),
            );
        }
    }
    for maze in WITH_SOME_ENDS.into_iter().flat_map(every_maze) {
        let budget = budget(random);
        tasks.push(with_random_ends(random, maze, budget));
    }
    tasks
}

/// Mostly square, since the others are left out for a solver that mixes up rows and columns.
fn random_size(random: &mut Random) -> Size {
    match random.below(12) {
        0 => (1 + random.below(2), 6 + random.below(5)),
        1 => (6 + random.below(5), 1 + random.below(2)),
        2 | 3 => (2 + random.below(4), 2 + random.below(4)),
        other => (3 + other % 3, 3 + other % 3),
    }
}

/// A random task that is `wanted`. It tries each room of a maze as the end.
fn search_for(random: &mut Random, size: Size, wanted: fn(&Task) -> bool) -> Option<Task> {
    (0..300).find_map(|_| {
        let budget = 1 + random.below(4) / 3;
        let task = random_task(random, size, budget);
        let (once, walls) = (task.lengths_visiting_once(), task.maze().grid());
        let lost = (0..task.rooms()).filter(|&room| once[room] != task.lengths()[room]);
        lost.map(|room| task.with_ends(task.start(), walls.position(room)))
            .find(wanted)
    })
}

/// No way of breaking ties saves a search that visits each room once.
fn arrives_strictly_later(task: &Task) -> bool {
    let walls = task.maze().grid();
    let is_late = |(length, room)| task.lengths()[walls.index(room)] < Some(length);
    later_arrival_wins(task)
        && task
            .path()
            .is_some_and(|path| path.rooms().enumerate().any(is_late))
}

fn to_the_farthest_room(task: &Task) -> Task {
    let farthest = (0..task.rooms())
        .max_by_key(|&room| task.lengths()[room])
        .unwrap_or(0);
    task.with_ends(task.start(), task.maze().grid().position(farthest))
}
