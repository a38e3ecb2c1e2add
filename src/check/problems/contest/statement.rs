//! What a contest's description means for the checker.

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
        let is_floor = |(row, col)| maze.room(row, col).is_ok_and(|room| !room.is_solid());
        let has_right_ends = if self.is_corner_to_corner() {
            (task.start(), task.end()) == ((0, 0), maze.bottom_right())
        } else {
            task.start() != task.end()
        };
        maze.has_whole_cells()
            && maze.rows().max(maze.columns()) <= self.longest_side
            && (self.budgets)(task.rooms()).contains(&task.budget())
            && has_right_ends
            && is_floor(task.start())
            && is_floor(task.end())
    }

    /// The characters for the floor, a wall, the start and the end.
    pub(super) fn cells(&self) -> [char; 4] {
        match self.rows {
            Rows::Numbers => ['0', '1', '0', '0'],
            Rows::Strings => ['.', '#', 'B', 'E'],
        }
    }

    /// The rows and the budget, as the judge's test box takes them.
    pub(super) fn judge_input(&self, rows: &[String], budget: usize) -> String {
        match self.rows {
            Rows::Numbers => format!("{:?}\n{budget}", numbers(rows)).replace(' ', ""),
            Rows::Strings => format!("{{\"{}\"}}\n{budget}", rows.join("\", \"")),
        }
    }
}

/// Rows of digits as the lists that a solution is given.
pub fn numbers(rows: &[String]) -> Vec<Vec<i32>> {
    let digits = |row: &String| row.chars().map(|cell| i32::from(cell == '1')).collect();
    rows.iter().map(digits).collect()
}
