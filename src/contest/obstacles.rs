//! Obstacle elimination: LeetCode problem 1293.
//!
//! Cross a grid from corner to corner in the fewest steps, removing at most `k` obstacles on the way.
//! [`shortest_path`] solves it.

use super::statement::{Contest, Interface, Rows, Statement};
use crate::error::MazeError;
use crate::maze::{IMazeSolverWithPower, Maze};

pub(super) const STATEMENT: Statement = Statement {
    class: "Solution",
    interface: Interface::OneCall(CONTEST),
};

/// The limits are those of the published problem. They bind the checker, but not [`shortest_path`].
const CONTEST: Contest = Contest {
    parameters: ["grid", "k"],
    rows: Rows::Numbers,
    wall_cost: 1,
    longest_side: 40,
    budgets: |cells| 1..=cells,
    limits: "grids of 0 and 1 with sides from 1 to 40, a path between two corners that hold 0, \
             and k from 1 to rows × columns",
    // LeetCode runs all its tests in one process, so a solution must reset any globals.
    shares_process: true,
    examples: &[(1, 6), (1, -1)],
};

/// The fewest steps from the top left to the bottom right of a 0/1 grid, entering at most `k`
/// cells that hold 1, or `None` where LeetCode answers -1.
///
/// Both corners are free even when they hold 1, as in the problem's usual solution.
///
/// ```
/// let grid = [vec![0, 1, 1], vec![1, 1, 1], vec![1, 0, 0]];
/// assert_eq!(powermaze::obstacles::shortest_path(&grid, 1)?, None);
/// assert_eq!(powermaze::obstacles::shortest_path(&grid, 2)?, Some(4));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
///
/// # Errors
/// - [`MazeError::BadCell`] for a value other than 0 and 1.
/// - [`MazeError::UnevenRows`] for rows of different lengths.
/// - [`MazeError::BadSize`] for an empty grid, or one with over [`MAX_ROOMS`](crate::MAX_ROOMS) cells.
pub fn shortest_path(grid: &[impl AsRef<[u8]>], k: usize) -> Result<Option<usize>, MazeError> {
    let mut maze = Maze::from_rows(grid, |&value, (row, col)| match value {
        0 | 1 => Ok(value == 1),
        _ => Err(MazeError::BadCell {
            row,
            col,
            found: value.to_string(),
            rule: "a grid holds only 0 and 1",
        }),
    })?;

    // Starting in a solid cell is free in any maze, so only the exit has to be cleared.
    maze.open_exit();
    let (row, col) = maze.bottom_right();
    maze.path_search_with_power(0, 0, row, col, k)
}
