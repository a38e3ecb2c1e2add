//! Reading a path from someone else's flags.

use crate::grid::Position;
use crate::maze::{Maze, Path};
use crate::render::{Style, order_flags};

/// Some flagged rooms, each once, and the search that they answer.
#[derive(Clone, Copy)]
pub(crate) struct Flags<'a> {
    pub maze: &'a Maze,
    pub start: Position,
    pub end: Position,
    pub budget: usize,
    pub rooms: &'a [Position],
}

impl Flags<'_> {
    /// Whether they are one path of the right length, or for no path, at most the start.
    pub fn are_right(self, right_length: Option<usize>) -> bool {
        match right_length {
            None => self.rooms.iter().all(|&room| room == self.start),
            Some(length) => self.ordered().is_some_and(|path| {
                path.length() == length && path.crossed_walls().len() <= self.budget
            }),
        }
    }

    /// The rooms as a path, within the budget if they make one, and else through any walls.
    pub fn ordered(self) -> Option<Path> {
        order_flags(self.maze, self.rooms, (self.start, self.end), self.budget)
    }

    /// The flags in the `plain` style, with the walls that they cross if they make a path.
    pub fn picture(self) -> String {
        let path = self.ordered();
        self.on_maze()
            .picture(Style::Plain)
            .path(path.as_ref())
            .ends(self.start, self.end)
            .to_string()
    }

    /// A copy of the maze with just these flags.
    pub fn on_maze(self) -> Maze {
        let mut flagged = Maze::from_walls(self.maze.walls().clone());
        for &(row, col) in self.rooms {
            // A flag outside the maze has no place in it.
            let _ = flagged.set_on_path(row, col, true);
        }
        flagged
    }
}
