//! LeetCode 1293: a 0/1 grid, corner to corner, removing at most `k` obstacles.

use super::contest::{Call, Statement, factory};
use super::shared::ideas::*;
use super::shared::survey::{Sample, Survey};
use crate::check::causes as cause;
use crate::check::drive::Factory;

pub const STATEMENT: Statement = Statement {
    cells: ['0', '1', '0', '0'],
    wall_cost: 1,
    longest_side: 40,
    budgets: |cells| 1..=cells,
    corner_to_corner: true,
    limits: "grids of 0 and 1 with sides from 1 to 40, a path between two corners that hold 0, and k from 1 to rows × columns",
    shares_process: true,
    ideas: [
        &[
            ("a direct path", always),
            ("a single cell", same_ends),
            ("rows differ from columns", not_square),
            ("a path that goes up or left", goes_back),
        ],
        &[
            ("removing an obstacle", always),
            ("removing several", several_walls),
            ("too few removals", no_path),
            ("k nearly covers the direct route", |task| {
                task.budget().abs_diff(direct_moves(task)) <= 2 && task.budget() > 1
            }),
            ("rows differ from columns", not_square),
            ("a large k", |task| task.budget() > direct_moves(task) + 2),
            ("a later arrival wins", later_arrival_wins),
        ],
    ],
    examples: &[
        (&["B##....", ".##.##.", "....##E"], 1, |task| {
            goes_back(task) && task.walls_crossed() == 0
        }),
        (&["B#....#", ".#.##..", "...###E"], 1, goes_back),
        (&["B#..#.", ".#.##.", "...##E"], 1, |task| goes_back(task) && later_arrival_wins(task)),
        (&["B#.#.", "...#E"], 1, later_arrival_wins),
    ],
    judge_input: |rows, k| {
        let rows: Vec<String> = rows.iter().map(|row| format!("{:?}", numbers(row))).collect();
        format!("[{}]\n{k}", rows.join(",").replace(' ', ""))
    },
    cause: shortcut,
};

pub fn solver(
    function: impl Fn(Vec<Vec<i32>>, i32) -> i32 + Send + Sync + 'static,
) -> Factory<Call> {
    factory(move |rows, k| function(rows.iter().map(|row| numbers(row)).collect(), k))
}

fn numbers(row: &str) -> Vec<i32> {
    row.chars().map(|cell| i32::from(cell == '1')).collect()
}

/// Answering at once is right when k ≥ rows + columns − 3, and the answer is then the direct route.
fn shortcut(survey: &Survey) -> Option<&'static str> {
    let is_shortcut = |sample: &Sample| {
        let direct = direct_moves(&sample.task);
        sample.task.budget() + 2 >= direct
            && sample.length.is_some_and(|length| length.abs_diff(direct as i128) <= 1)
    };
    survey.fitting(&[(cause::SHORTCUT, &|sample| !sample.is_wrong || is_shortcut(sample))])
}
