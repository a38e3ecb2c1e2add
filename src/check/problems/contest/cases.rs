//! The skills of a contest problem, with their points and their cases.
//!
//! `plain` and `power` share out the tasks of the [pool](super::pool). `scale` has grids of its own.
//! Every case lies within the problem's limits, and a skill that the limits rule out is dropped.

use super::pool::{around_the_direct_route, in_every_form};
use crate::check::mazes::cells::{self, winding};
use crate::check::mazes::features::*;
use crate::check::mazes::thin::meander;
use crate::check::problems::skill::{Case, Skill, SmallSkill, sort_into_skills};
use crate::contest::Contest;
use crate::generate::random::Random;
use crate::judge::call::solve;
use crate::judge::{LENGTHS, Task};

/// The skills of `plain`, in which crossing a wall does not help.
const PLAIN: &[SmallSkill] = &[
    SmallSkill::new("a direct path", 1, always),
    SmallSkill::new("a single cell", 1, same_ends),
    SmallSkill::new("no path", 1, no_path),
    SmallSkill::new("rows differ from columns", 1, not_square),
    SmallSkill::new("a path that turns back", 1, goes_back),
    SmallSkill::new("walking can be quicker", 1, walking_is_quicker),
];

const POWER: &[SmallSkill] = &[
    SmallSkill::new("crossing a wall", 1, always),
    SmallSkill::new("crossing several", 1, several_walls),
    SmallSkill::new("too small a budget", 1, no_path),
    SmallSkill::new(
        "the budget nearly covers the direct route",
        1,
        is_near_direct_route,
    ),
    SmallSkill::new("rows differ from columns", 1, not_square),
    SmallSkill::new("a large budget", 1, is_beyond_direct_route),
    SmallSkill::new("walking can be quicker", 1, walking_is_quicker),
    SmallSkill::later_arrival(8, later_arrival_wins),
];

/// Many solutions answer at once if the budget covers the direct route. They get that bound wrong by
/// up to this much.
const NEAR: usize = 2;

/// Whether a wrong bound for that shortcut could show in this task.
fn is_near_direct_route(task: &Task) -> bool {
    task.budget().abs_diff(direct_moves(task)) <= NEAR && task.budget() > 1
}

/// Whether the budget is well above anything that a path can use.
fn is_beyond_direct_route(task: &Task) -> bool {
    task.budget() > direct_moves(task) + NEAR
}

/// A grid as rows of text, for [`cells::parse`].
type Grid = &'static [&'static str];

/// The cases with which a skill starts, each with a budget of 1. Their answers differ, so no constant
/// answer passes.
const PLAIN_CONTROLS: &[Grid] = &[&["B.", ".E"], &["B..", "##.", "##E"]];
/// Two of these need a wall. In the third, the budget does not cover the direct route.
const POWER_CONTROLS: &[Grid] = &[
    &["B#", "#E"],
    &["B#.", "##.", "##E"],
    &[
        "B..####", "##.####", "##.####", "...####", ".######", ".######", "......E",
    ],
];

/// With a budget of 1, one of these fails a depth-first search that avoids its own path and remembers
/// each answer, in whichever order it tries the moves.
const AGAINST_MEMOS: [Grid; 4] = [
    &["B###...", "..##...", "...#...", ".#...##", "...###E"],
    &["B..", ".#.", ".#.", "...", "#..", "..#", ".##", ".#E"],
    &["B..", "##.", ".#.", "##.", "...", "..#", ".##", "..E"],
    &["B.##....", "...#.##.", "#....##E"],
];

/// With a budget of 2, a search that is nearly right can get every smaller grid right, and this one wrong.
const AGAINST_NEAR_MISSES: Grid = &[
    "E###....", "##.#.#..", "....##.#", "...##.B.", "..#.##..", "..#...##",
];

/// How many of the mid-sized grids are random.
const RANDOM_MID_SIZED_GRIDS: usize = 60;

/// The skills of the group `plain`.
pub fn plain(contest: &Contest, pool: &[Task]) -> Vec<Skill> {
    let tasks = pool.iter().filter(|task| !task.needs_walls());
    sort_into_skills(tasks, PLAIN, |tasks| {
        skill(contest, PLAIN_CONTROLS, tasks.iter().copied())
    })
}

/// The skills of the group `power`.
pub fn power(contest: &Contest, pool: &[Task]) -> Vec<Skill> {
    let tasks = pool.iter().filter(|task| task.needs_walls());
    sort_into_skills(tasks, POWER, |tasks| {
        skill(contest, POWER_CONTROLS, tasks.iter().copied())
    })
}

/// The skills of the group `scale`.
pub fn large(contest: &Contest, random: &mut Random) -> Vec<Skill> {
    let table = [
        ("mid-sized grids", mid_sized(contest, random)),
        ("long thin grids", long_and_thin(contest, random)),
        ("long paths", long_paths(contest)),
        ("the largest grids", largest(contest, random)),
        (
            "large budgets in large grids",
            large_budgets(contest, random),
        ),
    ];

    let skills = table.map(|(name, tasks)| Skill {
        needs_speed: true,
        ..skill(contest, POWER_CONTROLS, tasks.iter()).named(name, 1)
    });
    skills.into()
}

/// A skill with these controls, and a case for each task.
fn skill<'a>(contest: &Contest, controls: &[Grid], tasks: impl Iterator<Item = &'a Task>) -> Skill {
    let controls: Vec<Case> = controls
        .iter()
        .filter_map(|rows| cells::parse(contest, rows, 1))
        .map(|task| solve(&task, contest.rows))
        .collect();

    Skill {
        part: 1,
        judged: LENGTHS,
        controls,
        cases: tasks.map(|task| solve(task, contest.rows)).collect(),
        ..Skill::default()
    }
}

/// Grids that are too large for a search of every path, and designed ones that need that much room.
fn mid_sized(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let mut designed = Vec::new();
    for rows in AGAINST_MEMOS {
        designed.extend(cells::parse(contest, rows, 1));
    }
    // The grid is open, but the end lies behind two walls. A search of every path never finishes.
    designed.extend(cells::corner_to_corner(
        contest,
        (16, 16),
        1,
        |(row, col)| row + col >= 28,
    ));
    designed.extend(cells::parse(contest, AGAINST_NEAR_MISSES, 2));

    let mut tasks = Vec::new();
    for task in &designed {
        tasks.extend(in_every_form(contest, task));
    }
    // Each number goes round at its own pace, so that they meet in many combinations.
    for index in 0..RANDOM_MID_SIZED_GRIDS {
        let size = (6 + index % 10, 6 + index % 9);
        let density = 0.3 + (index % 4) as f64 / 10.0;
        let budget = 1 + index % 5;
        tasks.extend(cells::random(contest, random, size, density, budget));
    }
    tasks
}

/// Grids with one side as long as the problem allows, and the other very short.
fn long_and_thin(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let side = contest.longest_side;
    let mut tasks = Vec::new();
    for size in [(1, side), (side, 1), (2, side), (side, 3)] {
        // A single row or column seldom has a path with the first budget, and nearly always with the second.
        for budget in [2, side / 2] {
            tasks.extend(cells::random(contest, random, size, 0.3, budget));
        }
    }
    tasks
}

/// Corridors whose paths are far longer than rows + columns.
fn long_paths(contest: &Contest) -> Vec<Task> {
    let mut tasks = Vec::new();
    if let Some(small) = winding(contest, 13, 1) {
        tasks.extend(in_every_form(contest, &small));
    }
    for budget in [1, 3, 7] {
        tasks.extend(winding(contest, contest.longest_side, budget));
    }
    tasks.extend(meander_of_cells(contest));
    tasks
}

/// A corridor that turns back at every step. Its walls are two cells thick, so that the budget of 1
/// gives no short cut.
fn meander_of_cells(contest: &Contest) -> Option<Task> {
    /// This makes 40 cells, which every problem allows.
    const ROOMS_ACROSS: usize = 14;
    let maze = meander(ROOMS_ACROSS);
    // Each room is one cell of floor, and two cells lie between it and the next.
    let side = 3 * ROOMS_ACROSS - 2;

    cells::corner_to_corner(contest, (side, side), 1, |(row, col)| {
        let room = maze
            .room(row / 3, col / 3)
            .expect("each cell belongs to a room");
        match (row % 3, col % 3) {
            (0, 0) => false,
            (0, _) => room.has_east_wall(),
            (_, 0) => room.has_south_wall(),
            _ => true,
        }
    })
}

/// Grids of the largest size, from open to crowded. The more walls, the larger the budget.
fn largest(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let size = (contest.longest_side, contest.longest_side);
    let mut tasks = Vec::new();
    for (density, budget) in [(0.0, 1), (0.25, 1), (0.4, 2), (0.45, 5), (0.6, 12)] {
        tasks.extend(cells::random(contest, random, size, density, budget));
    }
    tasks
}

/// Crowded grids with large budgets, in which a search has the most states to visit.
fn large_budgets(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let side = contest.longest_side;
    let full = (side, side);
    let most = *(contest.budgets)(side * side).end();

    let mut tasks = Vec::new();
    for (size, density, budget) in [
        ((20, 20), 0.8, 17),
        (full, 0.8, 35),
        (full, 0.5, most),
        // These overflow a signed byte, and an unsigned one.
        ((17, 17), 0.8, 128),
        ((17, 17), 0.8, 256),
    ] {
        tasks.extend(cells::random(contest, random, size, density, budget));
    }
    // At this size, only the budget that is one short and the one that is just enough.
    tasks.extend(around_the_direct_route(contest, full).skip(1).take(2));
    tasks
}
