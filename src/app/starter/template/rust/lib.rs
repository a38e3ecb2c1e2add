//! Your solver. README.md has the assignment.

use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze, MazeError};

/// Add whatever you need to remember between calls.
#[derive(Default)]
pub struct MazeSolverWithPower {
    maze: Maze,
}

impl IMazeSolver for MazeSolverWithPower {
    /// Takes the maze to solve, and forgets everything about the previous one.
    fn initialize(&mut self, maze: Maze) {
        self.maze = maze;
    }

    /// The maze, with the flags of the last search.
    fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Part 1. The fewest moves from the start to the end without crossing a wall, or `None`.
    /// Afterwards, exactly the rooms of one such path are flagged.
    fn path_search(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
    ) -> Result<Option<usize>, MazeError> {
        todo!("path_search({start_row}, {start_col}, {end_row}, {end_col})")
    }

    /// Part 1. How many rooms need exactly `k` moves, from the start of the last search and with
    /// its budget.
    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        todo!("num_reachable({k})")
    }
}

impl IMazeSolverWithPower for MazeSolverWithPower {
    /// Part 2. Like `path_search`, but up to `superpowers` of the moves may cross an inner wall.
    fn path_search_with_power(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
        superpowers: usize,
    ) -> Result<Option<usize>, MazeError> {
        todo!(
            "path_search_with_power({start_row}, {start_col}, {end_row}, {end_col}, {superpowers})"
        )
    }
}
