//! Judging the rooms that a solver flagged, and drawing them.
//!
//! Flags are judged by what they are, and never compared with our own, since any shortest path is
//! right.

use super::task::Task;
use crate::grid::Position;
use crate::maze::{Maze, Path};
use crate::render::{Style, order_flags};

/// Each method takes the rooms that a solver flagged, each given once.
impl Task {
    /// Whether the flags are right: they make one shortest path within the budget.
    ///
    /// If there is no path, no room may be flagged except the start.
    pub fn has_flags(&self, flags: &[Position]) -> bool {
        match self.length() {
            None => flags.iter().all(|&room| room == self.start()),
            Some(length) => self.ordered(flags).is_some_and(|path| {
                path.length() == length && path.crossed_walls().len() <= self.budget()
            }),
        }
    }

    /// Puts the flagged rooms in order, as a path from the start to the end.
    ///
    /// A path within the budget is preferred, but the result may cross more walls. It is `None` if
    /// the shortest way through flagged rooms leaves some of them out.
    pub fn ordered(&self, flags: &[Position]) -> Option<Path> {
        order_flags(self.maze(), flags, self.ends(), self.budget())
    }

    /// Draws the flags in the `plain` style. If they make a path, its crossed walls are marked too.
    pub fn picture(&self, flags: &[Position]) -> String {
        let path = self.ordered(flags);
        self.flagged_maze(flags)
            .picture(Style::Plain)
            .path(path.as_ref())
            .ends(self.start(), self.end())
            .to_string()
    }

    /// A copy of the maze with just these flags.
    pub fn flagged_maze(&self, flags: &[Position]) -> Maze {
        let mut flagged = Maze::from_walls(self.maze().grid().clone());
        for &(row, col) in flags {
            // A flag outside the maze has no place in it.
            let _ = flagged.set_on_path(row, col, true);
        }
        flagged
    }
}
