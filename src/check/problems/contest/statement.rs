//! All that differs from one contest problem to another.

use std::ops::RangeInclusive;

use crate::check::problems::shared::ideas::Idea;
use crate::check::problems::shared::survey::Survey;
use crate::check::task::Task;

pub struct Statement {
    /// The characters for the floor, a wall, the start and the end.
    pub cells: [char; 4],
    pub wall_cost: usize,
    pub longest_side: usize,
    /// The budgets that may be asked for, in a grid of so many cells.
    pub budgets: fn(usize) -> RangeInclusive<usize>,
    /// The path goes from the top left to the bottom right. Otherwise the ends are any two cells.
    pub corner_to_corner: bool,
    /// The limits above, in words.
    pub limits: &'static str,
    /// Whether the judge runs many tests in one process.
    pub shares_process: bool,
    /// The skills of `plain`, in which crossing a wall does not help, and those of `power`.
    pub ideas: [&'static [Idea]; 2],
    /// Grids that chance seldom gives, each with its budget and what its variations must keep.
    pub examples: &'static [Example],
    /// The rows and the budget, as the judge's test box takes them.
    pub judge_input: fn(&[String], usize) -> String,
    /// The cause of wrong lengths, if it is a bug that only this problem has.
    pub cause: fn(&Survey) -> Option<&'static str>,
}

pub type Example = (&'static [&'static str], usize, fn(&Task) -> bool);

impl Statement {
    /// Whether the judge could ask this. A solution may rely on the limits, so nothing else is asked.
    pub fn allows(&self, task: &Task) -> bool {
        let maze = task.maze();
        let is_floor = |(row, col)| maze.room(row, col).is_ok_and(|room| !room.is_solid());
        let has_right_ends = if self.corner_to_corner {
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
}
