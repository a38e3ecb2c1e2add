//! Making and changing tasks on grids of whole cells.

use super::thin::Size;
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

/// A task whose ends are floor, whatever `is_solid` says. It is `None` outside the problem's limits.
pub fn task(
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
    Some(Task::new(Maze::from_walls(walls), start, end, budget)).filter(|task| contest.allows(task))
}

/// The same, from corner to corner of a square.
pub fn square(
    contest: &Contest,
    side: usize,
    budget: usize,
    is_solid: impl FnMut(Position) -> bool,
) -> Option<Task> {
    let size = (side, side);
    task(contest, size, corners(size), budget, is_solid)
}

/// A corridor that runs along every third row, so that a short cut needs two walls.
pub fn winding(contest: &Contest, side: usize, budget: usize) -> Option<Task> {
    let is_wall = |(row, col): Position| row % 3 != 0 && col != [side - 1, 0][row / 3 % 2];
    square(contest, side, budget, is_wall)
}

pub fn is_solid(task: &Task, (row, col): Position) -> bool {
    task.maze().room(row, col).is_ok_and(|room| room.is_solid())
}

pub fn corners((rows, columns): Size) -> (Position, Position) {
    ((0, 0), (rows - 1, columns - 1))
}

/// Reads rows of `.`, `#`, `B` and `E`.
pub fn parse(contest: &Contest, rows: &[&str], budget: usize) -> Option<Task> {
    let size = (rows.len(), rows[0].len());
    let cells = rows.concat();
    let [start, end] =
        ['B', 'E'].map(|marker| cells.find(marker).map(|at| (at / size.1, at % size.1)));
    task(contest, size, (start?, end?), budget, |(row, col)| {
        rows[row].as_bytes()[col] == b'#'
    })
}

/// Scattered walls, with the ends anywhere if the problem allows that.
pub fn random(
    contest: &Contest,
    random: &mut Random,
    size: Size,
    density: f64,
    budget: usize,
) -> Option<Task> {
    let mut cell = || (random.below(size.0), random.below(size.1));
    let ends = if contest.is_corner_to_corner() {
        corners(size)
    } else {
        (cell(), cell())
    };
    task(contest, size, ends, budget, |_| random.chance(density))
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
