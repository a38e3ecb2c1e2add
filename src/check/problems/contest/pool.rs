//! The *pool* of a contest problem: the small tasks that `plain`, `power` and the experiments share.
//!
//! Even a solution that tries every path gets through them.

use crate::check::mazes::cells;
use crate::check::mazes::symmetry::every_form;
use crate::check::mazes::thin::Size;
use crate::contest::Contest;
use crate::generate::random::Random;
use crate::judge::Task;

/// How many random grids are drawn. Those that the problem's limits rule out are dropped.
const RANDOM_GRIDS: usize = 900;
/// The budgets to draw from. Most bugs show with 1 or 2, so those are listed more often.
const RANDOM_BUDGETS: [usize; 8] = [0, 1, 1, 1, 2, 2, 3, 4];

/// The share of walls in a grid with a large budget. Most cells are walls, so that the budget is needed.
const FILLED_DENSITY: f64 = 0.6;
/// The sizes of the grids that are all walls, or have a large budget.
#[rustfmt::skip]
const FILLED_SIZES: &[Size] = &[
    (1, 1), (1, 2), (2, 1), (1, 6), (6, 1), (2, 2), (2, 3), (3, 3), (3, 4), (4, 3), (4, 4), (2, 9), (5, 5),
];

/// Grids that chance seldom gives, with their budgets. A problem takes those that are within its limits.
const RARE_GRIDS: &[(&[&str], usize)] = &[
    // The path turns back.
    (&["B##....", ".##.##.", "....##E"], 1),
    (&["B#....#", ".#.##..", "...###E"], 1),
    // A later arrival wins.
    (&["B#..#.", ".#.##.", "...##E"], 1),
    (&["B#.#.", "...#E"], 1),
    (&["B#.#E", ".#.##", "...##"], 1),
    (&["B#.#.", ".#.#.", "...#.", "####.", "####E"], 1),
    (&["B#.#.", ".#.#.", "...##", "####E"], 2),
    // Searches that are nearly right go wrong here. The test in `problems/tests.rs` finds such grids.
    (&["B#", "..", "#.", "#.", "..", ".#", ".#", "#E"], 2),
    (&["B#...#..", "...#.##E"], 2),
    (&["B#...#.", "...###E"], 3),
    (&["B.#", "##.", "#..", "..#", ".##", ".##", "#.E"], 3),
    // Walking is quicker.
    (&["B##E", "...."], 2),
    (&["B##E", "....", ".##.", "...."], 2),
    (&["B##.#E", "....##"], 3),
];

/// The pool: random grids, then those about the size of the budget, and then the rare ones.
pub fn tasks(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let mut tasks = random_grids(contest, random);
    tasks.extend(filled_grids(contest, random));
    tasks.extend(rare_grids(contest));
    tasks
}

/// Scattered walls, with a density from 0.1 to 0.8.
fn random_grids(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let mut tasks = Vec::new();
    for index in 0..RANDOM_GRIDS {
        // By turns tiny, wide, tall, and square with a side of 3, 4 and 5.
        let size = match index % 6 {
            0 => (1 + random.below(3), 1 + random.below(3)),
            1 => (1 + random.below(2), 4 + random.below(8)),
            2 => (4 + random.below(3), 1 + random.below(4)),
            side => (side, side),
        };
        let density = (1 + random.below(8)) as f64 / 10.0;
        let budget = RANDOM_BUDGETS[random.below(RANDOM_BUDGETS.len())];
        tasks.extend(cells::random(contest, random, size, density, budget));
    }
    tasks
}

/// Grids with many walls, and with budgets up to the largest that the problem allows.
fn filled_grids(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let mut tasks = Vec::new();
    for &size in FILLED_SIZES {
        tasks.extend(around_the_direct_route(contest, size));

        let cells = size.0 * size.1;
        let most = *(contest.budgets)(cells).end();
        for budget in [cells, most / 2, most] {
            tasks.extend(cells::random(contest, random, size, FILLED_DENSITY, budget));
        }
    }
    tasks
}

/// Each of [`RARE_GRIDS`] in every form, and with each cell changed in turn.
fn rare_grids(contest: &Contest) -> Vec<Task> {
    let mut tasks = Vec::new();
    for &(rows, budget) in RARE_GRIDS {
        let Some(task) = cells::parse(contest, rows, budget) else {
            continue;
        };
        tasks.extend(in_every_form(contest, &task));

        // The grids that differ from it in one cell show the experiments what a fault depends on.
        for (cell, _) in task.maze().rooms() {
            tasks.extend(cells::with_cell_flipped(contest, &task, cell));
        }
    }
    tasks
}

/// Each form of a designed grid that is within the limits.
pub fn in_every_form(contest: &Contest, task: &Task) -> Vec<Task> {
    let mut forms = every_form(task);
    forms.retain(|form| contest.allows(form));
    forms
}

/// A grid that is all walls, with each budget from two less than the direct route needs to two more.
pub fn around_the_direct_route(contest: &Contest, size: Size) -> impl Iterator<Item = Task> {
    // The route has rows + columns − 1 cells, and its two ends are floor.
    let needed = (size.0 + size.1).saturating_sub(3);
    (needed.saturating_sub(2)..=needed + 2)
        .filter_map(move |budget| cells::corner_to_corner(contest, size, budget, |_| true))
}
