//! The cases of a contest problem. All of them lie within its limits.

use super::call::{Call, solve};
use super::grid::{self, Size, corners};
use super::statement::Statement;
use crate::check::problems::shared::ideas::{cases_for, sort_into_skills};
use crate::check::rules::{Case, LENGTHS, Skill};
use crate::check::task::Task;
use crate::generate::random::Random;

/// Even a solution that tries every path gets through grids of this size.
const MOST_SMALL_CELLS: usize = 25;

/// The small tasks, which `plain`, `power` and the experiments share.
pub fn pool(statement: &Statement, random: &mut Random) -> Vec<Task> {
    let mut tasks = Vec::new();
    for index in 0..900 {
        let size = match index % 6 {
            0 => (1 + random.below(3), 1 + random.below(3)),
            1 => (1 + random.below(2), 4 + random.below(8)),
            2 => (4 + random.below(3), 1 + random.below(4)),
            side => (side, side),
        };
        let (density, budget) =
            ((1 + random.below(8)) as f64 / 10.0, [0, 1, 1, 1, 2, 2, 3, 4][random.below(8)]);
        tasks.extend(grid::random(statement, random, size, density, budget));
    }
    for size in [
        (1, 1),
        (1, 2),
        (2, 1),
        (1, 6),
        (6, 1),
        (2, 2),
        (2, 3),
        (3, 3),
        (3, 4),
        (4, 3),
        (4, 4),
        (2, 9),
        (5, 5),
    ] {
        tasks.extend(around_the_direct_route(statement, size));
        let most = *(statement.budgets)(size.0 * size.1).end();
        for budget in [size.0 * size.1, most / 2, most] {
            tasks.extend(grid::random(statement, random, size, 0.6, budget));
        }
    }
    for &(rows, budget, keeps) in statement.examples {
        let example =
            grid::parse(statement, rows, budget).expect("an example is within the limits");
        let mut task = example.clone();
        for _ in 0..300 {
            let varied = grid::varied(statement, &task, random)
                .filter(|varied| varied.rooms() <= MOST_SMALL_CELLS && keeps(varied));
            task = varied.inspect(|varied| tasks.push(varied.clone())).unwrap_or(task);
        }
        tasks.push(example);
    }
    tasks
}

/// A grid that is all walls, with budgets just below and above what the direct route needs.
fn around_the_direct_route(statement: &Statement, size: Size) -> impl Iterator<Item = Task> {
    let between = (size.0 + size.1).saturating_sub(3);
    (between.saturating_sub(2)..=between + 2)
        .filter_map(move |budget| grid::task(statement, size, corners(size), budget, |_| true))
}

/// Whether crossing walls changes the answer. That tells `power` from `plain`.
pub fn needs_walls(task: &Task) -> bool {
    task.budget() > 0 && (task.path().is_none() || task.walls_crossed() > 0)
}

pub fn small(statement: &Statement, pool: &[Task], with_walls: bool) -> Vec<Skill<Call>> {
    let tasks = pool.iter().filter(|task| needs_walls(task) == with_walls);
    sort_into_skills(tasks, statement.ideas[usize::from(with_walls)], |name, tasks| {
        skill(statement, name, with_walls, cases_for(tasks, 400, |task| solve(statement, task)))
    })
}

pub fn large(statement: &Statement, random: &mut Random) -> Vec<Skill<Call>> {
    let side = statement.longest_side;
    let (full, most) = ((side, side), *(statement.budgets)(side * side).end());
    // A corridor that runs along every third row, so that a short cut needs two walls.
    let winding = |side: usize, budget| {
        let is_wall =
            |(row, col): (usize, usize)| row % 3 != 0 && col != [side - 1, 0][row / 3 % 2];
        grid::task(statement, (side, side), corners((side, side)), budget, is_wall)
    };
    let mut scattered =
        |size, density, budget| grid::random(statement, random, size, density, budget);

    let mut middling =
        vec![grid::task(statement, (16, 16), corners((16, 16)), 1, |(row, col)| row + col >= 28)];
    middling.extend((0..60).map(|index| {
        scattered((6 + index % 10, 6 + index % 9), 0.3 + (index % 4) as f64 / 10.0, 1 + index % 5)
    }));
    let thin = [(1, side), (side, 1), (2, side), (side, 3)]
        .into_iter()
        .flat_map(|size| [(size, 2), (size, side / 2)]);
    let thin = thin.map(|(size, budget)| scattered(size, 0.3, budget)).collect();
    let long = vec![winding(13, 1), winding(side, 1), winding(side, 3), winding(side, 7)];
    let largest = [(0.0, 1), (0.25, 1), (0.4, 2), (0.45, 5), (0.6, 12)]
        .map(|(density, budget)| scattered(full, density, budget));
    let mut many =
        vec![scattered((20, 20), 0.8, 17), scattered(full, 0.8, 35), scattered(full, 0.5, most)];
    // These overflow a signed byte, and an unsigned one.
    many.extend([128, 256].map(|budget| scattered((17, 17), 0.8, budget)));
    many.extend(around_the_direct_route(statement, full).skip(1).take(2).map(Some));

    let sets: [(&str, Vec<Option<Task>>); 5] = [
        ("mid-sized grids", middling),
        ("long thin grids", thin),
        ("long paths", long),
        ("the largest grids", largest.into()),
        ("large budgets in large grids", many),
    ];
    let cases = |tasks: Vec<Option<Task>>| {
        tasks.iter().flatten().map(|task| solve(statement, task).into()).collect()
    };
    sets.into_iter().map(|(name, tasks)| skill(statement, name, true, cases(tasks))).collect()
}

/// A skill with its controls: grids whose answers differ. In a skill about walls, two of them need a
/// wall, and in the third the budget does not cover the direct route.
fn skill(
    statement: &Statement,
    name: &str,
    with_walls: bool,
    cases: Vec<Case<Call>>,
) -> Skill<Call> {
    let detour = ["B..####", "##.####", "##.####", "...####", ".######", ".######", "......E"];
    let grids: &[&[&str]] = if with_walls {
        &[&["B#", "#E"], &["B#.", "##.", "##E"], &detour]
    } else {
        &[&["B.", ".E"], &["B..", "##.", "##E"]]
    };
    let controls = grids.iter().filter_map(|rows| grid::parse(statement, rows, 1));
    Skill {
        name: name.into(),
        judged: LENGTHS,
        controls: controls.map(|task| solve(statement, &task)).collect(),
        cases,
    }
}
