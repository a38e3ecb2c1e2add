//! What a contest's description means for the checker.

use super::grid::{is_solid, size};
use crate::check::call::Call;
use crate::check::task::Task;
use crate::contest::{Contest, Rows};

impl Contest {
    /// Whether the path goes from the top left to the bottom right, and not between any two cells.
    pub(super) fn is_corner_to_corner(&self) -> bool {
        self.rows == Rows::Numbers
    }

    /// Whether the judge could ask this. A solution may rely on the limits, so nothing else is asked.
    pub(super) fn allows(&self, task: &Task) -> bool {
        let maze = task.maze();
        let has_right_ends = if self.is_corner_to_corner() {
            (task.start(), task.end()) == ((0, 0), maze.bottom_right())
        } else {
            task.start() != task.end()
        };
        maze.has_whole_cells()
            && maze.rows().max(maze.columns()) <= self.longest_side
            && (self.budgets)(task.rooms()).contains(&task.budget())
            && has_right_ends
            && !is_solid(task, task.start())
            && !is_solid(task, task.end())
    }

    /// The rows and the budget, as the judge's test box takes them.
    pub(super) fn judge_input(&self, rows: &[String], budget: usize) -> String {
        match self.rows {
            Rows::Numbers => format!("{:?}\n{budget}", numbers(rows)).replace(' ', ""),
            Rows::Strings => format!("{{\"{}\"}}\n{budget}", rows.join("\", \"")),
        }
    }
}

/// A fresh solution solves one task.
pub fn solve(contest: &Contest, task: &Task) -> Vec<Call> {
    let [floor, wall, start, end] = match contest.rows {
        Rows::Numbers => ['0', '1', '0', '0'],
        Rows::Strings => ['.', '#', 'B', 'E'],
    };
    let cell = |room| match room {
        _ if room == task.start() => start,
        _ if room == task.end() => end,
        _ if is_solid(task, room) => wall,
        _ => floor,
    };
    let (rows, columns) = size(task);
    let rows = (0..rows).map(|row| (0..columns).map(|col| cell((row, col))).collect());
    vec![
        Call::New,
        Call::Solve {
            task: task.clone(),
            rows: rows.collect(),
        },
    ]
}

/// Rows of digits as the lists that a solution is given.
pub fn numbers(rows: &[String]) -> Vec<Vec<i32>> {
    let digits = |row: &String| row.chars().map(|cell| i32::from(cell == '1')).collect();
    rows.iter().map(digits).collect()
}
