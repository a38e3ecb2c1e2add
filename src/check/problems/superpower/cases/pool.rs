//! The *pools*: searches of small mazes, which the first four groups and the experiments share.
//!
//! No maze has more than 25 rooms. So even a solver that tries every path gets through them, and fails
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

/// Every maze of these sizes is asked with every pair of ends.
const WITH_ALL_ENDS: &[Size] = &[(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)];
/// Every maze of these sizes is asked with one pair.
const WITH_SOME_ENDS: &[Size] = &[(1, 4), (4, 1), (2, 3), (3, 2)];

/// How many random tasks each pool has.
const RANDOM_PLAIN_TASKS: usize = 250;
const RANDOM_POWER_TASKS: usize = 400;
/// The budgets to draw from. Most bugs show with 1 or 2, so those are listed more often.
const TINY_BUDGETS: &[usize] = &[0, 1, 1, 1, 2, 2, 3];
const RANDOM_BUDGETS: &[usize] = &[0, 1, 1, 1, 2, 2, 3, 4];

/// The sizes in which to look for a later arrival that wins, and how often to go through them.
#[rustfmt::skip]
const FOR_LATE_ARRIVALS: &[Size] = &[(2, 3), (3, 2), (3, 3), (3, 3), (4, 4), (4, 4), (5, 5), (3, 4)];
const LATE_ARRIVAL_ROUNDS: usize = 6;
/// The same, for a length that has no rooms.
const FOR_GAPS: &[Size] = &[(2, 3), (3, 3), (3, 3), (4, 4)];
const GAP_ROUNDS: usize = 4;
/// How many random mazes of one size are tried for such a task, before that size is passed over.
const MOST_TRIES: usize = 300;

/// The sizes of sealed mazes whose budget is just enough, or one short.
#[rustfmt::skip]
const FOR_EXACT_BUDGETS: &[Size] = &[(1, 5), (5, 1), (3, 3), (4, 4), (3, 4), (1, 12), (12, 1), (5, 5)];
/// The sizes of mazes whose budget is more than they can use.
const FOR_LARGE_BUDGETS: &[Size] = &[(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (4, 4), (5, 5)];

/// A task in a maze of two columns, which is drawn as text.
struct Drawn {
    /// A `_` is a wall below a room, and a `|` is one between the two.
    rows: [&'static str; 6],
    start: Position,
    end: Position,
    budget: usize,
}

/// Searches that are nearly right go wrong in these. The test in `problems/tests.rs` finds such mazes.
const AGAINST_NEAR_MISSES: [Drawn; 2] = [
    Drawn {
        rows: ["_  ", "_  ", "_  ", " | ", " | ", "   "],
        start: (0, 0),
        end: (4, 0),
        budget: 1,
    },
    Drawn {
        rows: ["_  ", "  _", "   ", " |_", "_  ", "   "],
        start: (5, 1),
        end: (0, 1),
        budget: 2,
    },
];

impl Drawn {
    fn task(&self) -> Task {
        let maze = with_walls((self.rows.len(), 2), |(row, col), side| match side {
            Direction::East => self.rows[row].as_bytes()[1] == b'|',
            _ => self.rows[row].as_bytes()[2 * col] == b'_',
        });
        Task::new(maze, self.start, self.end, self.budget)
    }
}

/// The tasks for the plain search.
pub fn plain(random: &mut Random) -> Vec<Task> {
    let mut tasks = tiny(random, |_| 0);
    for _ in 0..RANDOM_PLAIN_TASKS {
        let size = random_size(random);
        tasks.push(random_task(random, size, 0));
    }
    tasks
}

/// The tasks for the search with superpowers. Those that chance seldom gives come last, where the
/// experiments expect them.
pub fn with_power(random: &mut Random, max_power: usize) -> Vec<Task> {
    let mut tasks = tiny(random, |random| one_of(random, TINY_BUDGETS));
    for _ in 0..RANDOM_POWER_TASKS {
        let size = random_size(random);
        let budget = one_of(random, RANDOM_BUDGETS);
        tasks.push(random_task(random, size, budget));
    }

    tasks.extend(late_arrivals_and_gaps(random));
    tasks.extend(exact_budgets());
    tasks.extend(large_budgets(random, max_power));
    tasks.extend(designed());

    tasks.retain(|task| task.budget() <= max_power);
    tasks
}

/// One of the budgets, at random.
fn one_of(random: &mut Random, budgets: &[usize]) -> usize {
    budgets[random.below(budgets.len())]
}

/// Every tiny maze: the smallest with every pair of ends, and the rest with one pair.
fn tiny(random: &mut Random, budget: impl Fn(&mut Random) -> usize) -> Vec<Task> {
    let mut tasks = Vec::new();
    for maze in WITH_ALL_ENDS.iter().copied().flat_map(every_maze) {
        let maze = Arc::new(maze);
        for start in rooms(&maze) {
            for end in rooms(&maze) {
                tasks.push(Task::new(maze.clone(), start, end, budget(random)));
            }
        }
    }

    for maze in WITH_SOME_ENDS.iter().copied().flat_map(every_maze) {
        let budget = budget(random);
        tasks.push(with_random_ends(random, maze, budget));
    }
    tasks
}

/// Two times in three a square, since the others are left out for a solver that mixes up rows and columns.
fn random_size(random: &mut Random) -> Size {
    match random.below(12) {
        // Wide, tall, and of any shape.
        0 => (1 + random.below(2), 6 + random.below(5)),
        1 => (6 + random.below(5), 1 + random.below(2)),
        2 | 3 => (2 + random.below(4), 2 + random.below(4)),
        other => (3 + other % 3, 3 + other % 3),
    }
}

/// Chance alone gives too few of these, so they are searched for.
fn late_arrivals_and_gaps(random: &mut Random) -> Vec<Task> {
    let mut tasks = Vec::new();
    for size in FOR_LATE_ARRIVALS.repeat(LATE_ARRIVAL_ROUNDS) {
        tasks.extend(search_for(random, size, arrives_strictly_later));
    }
    for size in FOR_GAPS.repeat(GAP_ROUNDS) {
        // With the end beyond the gap, a solver that stops there also gets the length wrong.
        tasks.extend(search_for(random, size, has_gap).map(|task| to_the_farthest_room(&task)));
    }
    tasks
}

/// A random task that is `wanted`, and whose end is a room that visiting once gets wrong.
fn search_for(random: &mut Random, size: Size, wanted: fn(&Task) -> bool) -> Option<Task> {
    for _ in 0..MOST_TRIES {
        let budget = one_of(random, &[1, 1, 1, 2]);
        let task = random_task(random, size, budget);

        let visiting_once = task.lengths_visiting_once();
        let found = (0..task.rooms())
            .filter(|&room| visiting_once[room] != task.lengths()[room])
            .map(|room| task.with_ends(task.start(), task.maze().grid().position(room)))
            .find(wanted);
        if found.is_some() {
            return found;
        }
    }
    None
}

/// The path gets to some room later than it could, and not just as early. Then no way of breaking ties
/// saves a search that visits each room once.
fn arrives_strictly_later(task: &Task) -> bool {
    let Some(path) = task.path() else {
        return false;
    };

    let walls = task.maze().grid();
    let mut arrivals = path.rooms().enumerate();
    later_arrival_wins(task)
        && arrivals.any(|(length, room)| task.lengths()[walls.index(room)] < Some(length))
}

/// The same task, with the room that has the greatest length as its end.
fn to_the_farthest_room(task: &Task) -> Task {
    let farthest = (0..task.rooms())
        .max_by_key(|&room| task.lengths()[room])
        .unwrap_or(0);
    task.with_ends(task.start(), task.maze().grid().position(farthest))
}

/// Sealed mazes with one superpower too few, and with just enough from either end.
fn exact_budgets() -> Vec<Task> {
    let mut tasks = Vec::new();
    for &(rows, columns) in FOR_EXACT_BUDGETS {
        let moves = rows + columns - 2;
        let task = Task::corner_to_corner(sealed((rows, columns)), moves);
        tasks.extend([task.with_budget(moves - 1), task.backwards(), task]);
    }
    tasks
}

/// Budgets that overflow an array with a place for each room, or a number with a bit for each amount.
fn large_budgets(random: &mut Random, max_power: usize) -> Vec<Task> {
    let mut tasks = Vec::new();
    for &size in FOR_LARGE_BUDGETS {
        let rooms = size.0 * size.1;
        for budget in [rooms, rooms + 1, 16, 32, 64, max_power] {
            tasks.push(Task::corner_to_corner(sealed(size), budget));
            tasks.push(random_task(random, size, budget));
        }
    }
    tasks
}

/// Mazes that are each built against one bug, in several forms.
fn designed() -> Vec<Task> {
    let mut tasks = Vec::new();
    // Here only a much larger budget shortens the way.
    for (side, budget) in [(4, 1), (5, 1), (5, 2), (5, 3)] {
        tasks.extend(four_forms(&shelves(side, budget)));
    }
    for budget in [2, 3] {
        tasks.extend(every_form(&saving(budget)));
    }
    for drawn in &AGAINST_NEAR_MISSES {
        tasks.extend(every_form(&drawn.task()));
    }
    tasks
}
