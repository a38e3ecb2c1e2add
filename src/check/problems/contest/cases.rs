//! The cases of a contest problem. All of them lie within its limits.

use crate::check::mazes::cells::{self, corners, winding};
use crate::check::mazes::features::*;
use crate::check::mazes::symmetry::every_form;
use crate::check::mazes::thin::{Size, meander};
use crate::check::problems::skill::{
    Case, Idea, Skill, cases_for, idea, later_arrival, sort_into_skills,
};
use crate::contest::Contest;
use crate::generate::random::Random;
use crate::judge::call::solve;
use crate::judge::{LENGTHS, Task};

/// The skills of `plain`, in which crossing a wall does not help. One that a problem's limits rule
/// out gets no cases, and is dropped.
const PLAIN: &[Idea] = &[
    idea("a direct path", 1, always),
    idea("a single cell", 1, same_ends),
    idea("no path", 1, no_path),
    idea("rows differ from columns", 1, not_square),
    idea("a path that turns back", 1, goes_back),
    idea("walking can be quicker", 1, walking_is_quicker),
];

const POWER: &[Idea] = &[
    idea("crossing a wall", 1, always),
    idea("crossing several", 1, several_walls),
    idea("too small a budget", 1, no_path),
    idea("the budget nearly covers the direct route", 1, |task| {
        task.budget().abs_diff(direct_moves(task)) <= 2 && task.budget() > 1
    }),
    idea("rows differ from columns", 1, not_square),
    idea("a large budget", 1, |task| {
        task.budget() > direct_moves(task) + 2
    }),
    idea("walking can be quicker", 1, walking_is_quicker),
    later_arrival(8, later_arrival_wins),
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

/// With a budget of 1, one of these fails a depth-first search that avoids its own path and remembers
/// each answer, in whichever order it tries the moves.
const AGAINST_MEMOS: [&[&str]; 4] = [
    &["B###...", "..##...", "...#...", ".#...##", "...###E"],
    &["B..", ".#.", ".#.", "...", "#..", "..#", ".##", ".#E"],
    &["B..", "##.", ".#.", "##.", "...", "..#", ".##", "..E"],
    &["B.##....", "...#.##.", "#....##E"],
];

/// With a budget of 2, a search that is nearly right can get every smaller grid right, and this one wrong.
const AGAINST_NEAR_MISSES: &[&str] = &[
    "E###....", "##.#.#..", "....##.#", "...##.B.", "..#.##..", "..#...##",
];

/// The sizes of the grids that are all walls, or have a large budget.
const FILLED_SIZES: [Size; 13] = [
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
];

/// The small tasks, which `plain`, `power` and the experiments share. Even a solution that tries every
/// path gets through them.
pub fn pool(contest: &Contest, random: &mut Random) -> Vec<Task> {
    let mut tasks = Vec::new();
    for index in 0..900 {
        let size = match index % 6 {
            0 => (1 + random.below(3), 1 + random.below(3)),
            1 => (1 + random.below(2), 4 + random.below(8)),
            2 => (4 + random.below(3), 1 + random.below(4)),
            side => (side, side),
        };
        let density = (1 + random.below(8)) as f64 / 10.0;
        let budget = [0, 1, 1, 1, 2, 2, 3, 4][random.below(8)];
        tasks.extend(cells::random(contest, random, size, density, budget));
    }
    for size in FILLED_SIZES {
        tasks.extend(around_the_direct_route(contest, size));
        let most = *(contest.budgets)(size.0 * size.1).end();
        for budget in [size.0 * size.1, most / 2, most] {
            tasks.extend(cells::random(contest, random, size, 0.6, budget));
        }
    }
    for &(rows, budget) in RARE_GRIDS {
        let example = cells::parse(contest, rows, budget);
        tasks.extend(in_every_form(contest, example.clone()));
        if let Some(task) = example {
            // Its near neighbours show what a fault depends on.
            let cells = task.maze().rooms();
            tasks.extend(
                cells.filter_map(|(cell, _)| cells::with_cell_flipped(contest, &task, cell)),
            );
        }
    }
    tasks
}

/// Each form of a designed grid that is within the limits.
fn in_every_form(contest: &Contest, task: Option<Task>) -> Vec<Task> {
    let mut forms: Vec<Task> = task.iter().flat_map(every_form).collect();
    forms.retain(|form| contest.allows(form));
    forms
}

/// A grid that is all walls, with budgets just below and above what the direct route needs.
fn around_the_direct_route(contest: &Contest, size: Size) -> impl Iterator<Item = Task> {
    let between = (size.0 + size.1).saturating_sub(3);
    (between.saturating_sub(2)..=between + 2)
        .filter_map(move |budget| cells::task(contest, size, corners(size), budget, |_| true))
}

pub fn small(contest: &Contest, pool: &[Task], with_walls: bool) -> Vec<Skill> {
    let tasks = pool.iter().filter(|task| task.needs_walls() == with_walls);
    sort_into_skills(tasks, if with_walls { POWER } else { PLAIN }, |tasks| {
        skill(
            contest,
            with_walls,
            cases_for(tasks, usize::MAX, |task| solve(task, contest.rows)),
        )
    })
}

pub fn large(contest: &Contest, random: &mut Random) -> Vec<Skill> {
    let side = contest.longest_side;
    let (full, most) = ((side, side), *(contest.budgets)(side * side).end());
    let winding = |side, budget| winding(contest, side, budget);
    let mut scattered =
        |size, density, budget| cells::random(contest, random, size, density, budget);

    let mut designed = Vec::from(AGAINST_MEMOS.map(|rows| cells::parse(contest, rows, 1)));
    designed.push(cells::square(contest, 16, 1, |(row, col)| row + col >= 28));
    designed.push(cells::parse(contest, AGAINST_NEAR_MISSES, 2));
    let forms = designed
        .into_iter()
        .flat_map(|task| in_every_form(contest, task));
    let mut middling: Vec<Option<Task>> = forms.map(Some).collect();
    middling.extend((0..60).map(|index| {
        scattered(
            (6 + index % 10, 6 + index % 9),
            0.3 + (index % 4) as f64 / 10.0,
            1 + index % 5,
        )
    }));
    let thin = [(1, side), (side, 1), (2, side), (side, 3)]
        .into_iter()
        .flat_map(|size| [(size, 2), (size, side / 2)]);
    let thin = thin
        .map(|(size, budget)| scattered(size, 0.3, budget))
        .collect();
    let rooms = meander(14);
    let mut long = vec![
        winding(side, 1),
        winding(side, 3),
        winding(side, 7),
        // The same, but it turns back at every step.
        cells::square(contest, 40, 1, |(row, col)| {
            let room = rooms
                .room(row / 3, col / 3)
                .expect("each room is three cells wide");
            match (row % 3, col % 3) {
                (0, 0) => false,
                (0, _) => room.has_east_wall(),
                (_, 0) => room.has_south_wall(),
                _ => true,
            }
        }),
    ];
    long.splice(
        0..0,
        in_every_form(contest, winding(13, 1)).into_iter().map(Some),
    );
    let largest = [(0.0, 1), (0.25, 1), (0.4, 2), (0.45, 5), (0.6, 12)]
        .map(|(density, budget)| scattered(full, density, budget));
    let mut many = vec![
        scattered((20, 20), 0.8, 17),
        scattered(full, 0.8, 35),
        scattered(full, 0.5, most),
    ];
    // These overflow a signed byte, and an unsigned one.
    many.extend([128, 256].map(|budget| scattered((17, 17), 0.8, budget)));
    many.extend(
        around_the_direct_route(contest, full)
            .skip(1)
            .take(2)
            .map(Some),
    );

    let sets: [(&str, Vec<Option<Task>>); 5] = [
        ("mid-sized grids", middling),
        ("long thin grids", thin),
        ("long paths", long),
        ("the largest grids", largest.into()),
        ("large budgets in large grids", many),
    ];
    let cases = |tasks: Vec<Option<Task>>| {
        tasks
            .iter()
            .flatten()
            .map(|task| solve(task, contest.rows))
            .collect()
    };
    sets.into_iter()
        .map(|(name, tasks)| Skill {
            needs_speed: true,
            ..skill(contest, true, cases(tasks)).named(name, 1)
        })
        .collect()
}

/// A skill with its controls: grids whose answers differ. In a skill about walls, two of them need a
/// wall, and in the third the budget does not cover the direct route.
fn skill(contest: &Contest, with_walls: bool, cases: Vec<Case>) -> Skill {
    let detour = [
        "B..####", "##.####", "##.####", "...####", ".######", ".######", "......E",
    ];
    let grids: &[&[&str]] = if with_walls {
        &[&["B#", "#E"], &["B#.", "##.", "##E"], &detour]
    } else {
        &[&["B.", ".E"], &["B..", "##.", "##E"]]
    };
    let controls = grids
        .iter()
        .filter_map(|rows| cells::parse(contest, rows, 1));
    Skill {
        part: 1,
        judged: LENGTHS,
        controls: controls.map(|task| solve(&task, contest.rows)).collect(),
        cases,
        ..Skill::default()
    }
}
