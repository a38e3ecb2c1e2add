//! Judging someone else's flags, and drawing them.

use super::task::Task;
use crate::grid::Position;
use crate::maze::{Maze, Path};
use crate::render::{Style, order_flags};

/// Each method takes the rooms that a solver flagged, each given once.
impl Task {
    /// Whether they are one path of the right length, or for no path, at most the start.
    pub fn has_flags(&self, flags: &[Position]) -> bool {
        match self.length() {
            None => flags.iter().all(|&room| room == self.start()),
            Some(length) => self.ordered(flags).is_some_and(|path| {
                path.length() == length && path.crossed_walls().len() <= self.budget()
            }),
        }
    }

    /// The rooms as a path, within the budget if they make one, and else through any walls.
    pub fn ordered(&self, flags: &[Position]) -> Option<Path> {
        order_flags(self.maze(), flags, self.ends(), self.budget())
    }

    /// The flags in the `plain` style, with the walls that they cross if they make a path.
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
