//! TopCoder's BombMan: from `B` to `E`, where a wall takes a bomb and 3 time units.

use super::contest::{Call, Statement, factory};
use super::shared::ideas::*;
use super::shared::lengths::is_too_long;
use super::shared::survey::{Sample, Survey};
use crate::check::causes as cause;
use crate::check::drive::Factory;
use crate::check::task::Task;
use crate::maze::Maze;

pub const STATEMENT: Statement = Statement {
    cells: ['.', '#', 'B', 'E'],
    wall_cost: crate::bomb_man::WALL_COST,
    longest_side: 50,
    budgets: |_| 0..=100,
    corner_to_corner: false,
    limits: "grids of whole cells with sides from 1 to 50, one `B` and one `E`, and 0 to 100 bombs",
    // TopCoder starts a process for each test, and many solutions rely on globals that start as 0.
    shares_process: false,
    ideas: [
        &[
            ("a direct path", always),
            ("a path round a wall", goes_back),
            ("no path and no bombs", no_path),
            ("rows differ from columns", not_square),
            ("walking can be quicker than bombing", walking_is_quicker),
        ],
        &[
            ("bombing a wall", always),
            ("bombing several", several_walls),
            ("too few bombs", no_path),
            ("rows differ from columns", not_square),
            ("many bombs", large_budget),
            ("walking can be quicker than bombing", walking_is_quicker),
            ("a later arrival wins", later_arrival_wins),
        ],
    ],
    examples: &[
        (&["B#.#E", ".#.##", "...##"], 1, later_arrival_wins),
        (&["B#.#.", ".#.#.", "...##", "####E"], 2, later_arrival_wins),
        (&["B##E", "...."], 2, walking_is_quicker),
        (&["B##E", "....", ".##.", "...."], 2, |task| {
            walking_is_quicker(task) && !not_square(task)
        }),
        (&["B##.#E", "....##"], 3, walking_is_quicker),
    ],
    judge_input: |rows, bombs| format!("{{\"{}\"}}\n{bombs}", rows.join("\", \"")),
    cause: about_time,
};

pub fn solver(function: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static) -> Factory<Call> {
    factory(move |rows, bombs| function(rows.to_vec(), bombs))
}

/// Every path with the fewest moves takes longer than the quickest.
fn walking_is_quicker(task: &Task) -> bool {
    let by_moves = with_wall_cost(task, 1);
    by_moves.length().map(|moves| moves + 2 * by_moves.walls_crossed()) > task.length()
}

fn with_wall_cost(task: &Task, cost: usize) -> Task {
    let mut maze = Maze::clone(task.maze());
    maze.set_wall_cost(cost).expect("a small cost is valid");
    Task::new(maze, task.start(), task.end(), task.budget())
}

fn about_time(survey: &Survey) -> Option<&'static str> {
    let costs =
        |cost| move |sample: &Sample| with_wall_cost(&sample.task, cost).has_length(sample.length);
    // A path with the fewest moves takes two more time units for each wall on it.
    let has_fewest_moves = |sample: &Sample| {
        let moves = with_wall_cost(&sample.task, 1).length();
        let most = moves.map(|moves| (moves + 2 * sample.task.budget().min(moves - 1)) as i128);
        is_too_long(sample) && sample.length.is_some() && sample.length <= most
    };
    let often_bombs = survey.wrong_share(walking_is_quicker) > 0.5;
    survey.fitting(&[
        (cause::WRONG_WALL_COST, &costs(1)),
        (cause::WRONG_WALL_COST, &costs(2)),
        (cause::WRONG_WALL_COST, &costs(4)),
        (cause::ORDER_OF_MOVES, &|sample| {
            often_bombs && (!sample.is_wrong || has_fewest_moves(sample))
        }),
    ])
}
