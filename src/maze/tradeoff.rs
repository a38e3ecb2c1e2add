//! How many superpowers are needed, and what more of them buy.

use super::model::Maze;
use super::path::Path;
use crate::error::MazeError;
use crate::grid::Position;
use crate::search::{self, Point};

/// A budget at which the way gets shorter, from [`Maze::tradeoff`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TradeoffPoint {
    /// The budget.
    pub power: usize,
    /// The least length within it.
    pub length: usize,
}

impl Maze {
    /// Each budget at which the way from `start` to `end` gets shorter, in rising order.
    ///
    /// The first is the least power that gets through at all, and more than the last gains nothing.
    /// The list is empty only if the maze has a shape, and the ends lie in different pieces of it.
    /// The flags and the last search stay as they are.
    ///
    /// ```
    /// let maze: powermaze::Maze = "S#E\n.#.\n...".parse()?;
    /// let points = maze.tradeoff((0, 0), (0, 2))?;
    /// assert_eq!(points.iter().map(|p| (p.power, p.length)).collect::<Vec<_>>(), [(0, 6), (1, 2)]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] or [`MazeError::OutsideShape`] for a room outside the maze, and
    /// [`MazeError::SearchRefused`] inside a solver that is being checked.
    pub fn tradeoff(
        &self,
        start: Position,
        end: Position,
    ) -> Result<Vec<TradeoffPoint>, MazeError> {
        // With no limit on the budget, the canonical path gives the last point of the list.
        let query = self.query(start, end, usize::MAX)?;
        let Some(best) = Path::shortest(&self.walls, query) else {
            return Ok(Vec::new());
        };

        let best = Point {
            walls: best.crossed_walls().len() as u32,
            length: best.length() as u32,
        };

        // The search gives the shortest path first, which has the largest budget.
        let mut points = Vec::new();
        for point in search::tradeoff(&self.walls, query, best).into_iter().rev() {
            points.push(TradeoffPoint {
                power: point.walls as usize,
                length: point.length as usize,
            });
        }
        Ok(points)
    }
}
