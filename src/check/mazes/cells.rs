//! Tasks for the contest problems, on grids of whole cells.
//!
//! A solution may rely on its problem's limits. So each function that makes a task gives `None` if
//! the task would lie outside them.

use super::thin::{Size, turning_column};
use crate::contest::{Contest, Rows};
use crate::generate::random::Random;
use crate::grid::{Position, Walls};
use crate::judge::Task;
use crate::maze::Maze;

impl Contest {
    /// Whether the path goes from the top left to the bottom right, and not between any two cells.
    fn is_corner_to_corner(&self) -> bool {
        self.rows == Rows::Numbers
    }

    /// Whether the judge could ask this. A solution may rely on the limits, so nothing else is asked.
    pub(crate) fn allows(&self, task: &Task) -> bool {
        let maze = task.maze();
        let has_right_ends = if self.is_corner_to_corner() {
            task.ends() == corners(task.maze().size())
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
}

/// A task whose ends are floor, whatever `is_solid` says. That is asked about each cell in reading order.
fn task(
    contest: &Contest,
    (rows, columns): Size,
    (start, end): (Position, Position),
    budget: usize,
    mut is_solid: impl FnMut(Position) -> bool,
) -> Option<Task> {
    let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
    let solid = cells
        .map(|cell| is_solid(cell) && cell != start && cell != end)
        .collect();
    let mut walls = Walls::from_cells(rows, columns, solid).ok()?;
    walls.set_cost(contest.wall_cost).ok()?;

    let task = Task::new(Maze::from_walls(walls), start, end, budget);
    if contest.allows(&task) {
        Some(task)
    } else {
        None
    }
}

/// The same, from the top left to the bottom right.
pub fn corner_to_corner(
    contest: &Contest,
    size: Size,
    budget: usize,
    is_solid: impl FnMut(Position) -> bool,
) -> Option<Task> {
    task(contest, size, corners(size), budget, is_solid)
}

/// A corridor that runs along every third row, so that a short cut needs two walls.
pub fn winding(contest: &Contest, side: usize, budget: usize) -> Option<Task> {
    corner_to_corner(contest, (side, side), budget, |(row, col)| {
        row % 3 != 0 && col != turning_column(row / 3, side)
    })
}

/// Whether a cell is a wall. One outside the grid is not.
pub fn is_solid(task: &Task, (row, col): Position) -> bool {
    task.maze().room(row, col).is_ok_and(|room| room.is_solid())
}

/// The top left cell and the bottom right one.
fn corners((rows, columns): Size) -> (Position, Position) {
    ((0, 0), (rows - 1, columns - 1))
}

/// Reads rows of `.` for floor, `#` for a wall, `B` for the start and `E` for the end.
pub fn parse(contest: &Contest, rows: &[&str], budget: usize) -> Option<Task> {
    let size = (rows.len(), rows[0].len());
    let ends = (find_marker(rows, 'B')?, find_marker(rows, 'E')?);
    task(contest, size, ends, budget, |(row, col)| {
        rows[row].as_bytes()[col] == b'#'
    })
}

/// The first cell that is drawn with this letter.
fn find_marker(rows: &[&str], marker: char) -> Option<Position> {
    let mut numbered = rows.iter().enumerate();
    numbered.find_map(|(row, text)| Some((row, text.find(marker)?)))
}

/// Scattered walls, with the ends anywhere if the problem allows that.
pub fn random(
    contest: &Contest,
    random: &mut Random,
    size: Size,
    density: f64,
    budget: usize,
) -> Option<Task> {
    let ends = if contest.is_corner_to_corner() {
        corners(size)
    } else {
        (random_cell(random, size), random_cell(random, size))
    };
    task(contest, size, ends, budget, |_| random.chance(density))
}

fn random_cell(random: &mut Random, (rows, columns): Size) -> Position {
    (random.below(rows), random.below(columns))
}

/// The same task with one cell changed from floor to wall, or back.
pub fn with_cell_flipped(contest: &Contest, old: &Task, flipped: Position) -> Option<Task> {
    task(
        contest,
        old.maze().size(),
        old.ends(),
        old.budget(),
        |cell| is_solid(old, cell) != (cell == flipped),
    )
}
