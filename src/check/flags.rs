//! Reading a path from someone else's flags.

use crate::direction::Position;
use crate::maze::{Maze, Path};
use crate::render::{Picture, Style};
use crate::search::{Query, shortest_path_among};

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
            Some(length) => {
                self.ordered_within(self.budget).is_some_and(|path| path.length() == length)
            }
        }
    }

    /// The rooms as a path, within the budget if they make one, and else through any walls.
    pub fn ordered(self) -> Option<Path> {
        self.ordered_within(self.budget).or_else(|| self.ordered_within(usize::MAX))
    }

    /// The flags in the `plain` style, with the walls that they cross if they make a path.
    pub fn picture(self) -> String {
        self.draw(|picture| picture.ends(self.start, self.end))
    }

    /// The same, so that it shows whether the ends are flagged too.
    pub fn picture_without_ends(self) -> String {
        self.draw(|picture| picture)
    }

    fn draw(self, adjust: impl FnOnce(Picture) -> Picture) -> String {
        let mut flagged = Maze::from_walls(self.maze.walls().clone());
        for &(row, col) in self.rooms {
            // A flag outside the maze has no place in the picture.
            let _ = flagged.set_on_path(row, col, true);
        }
        let path = self.ordered();
        adjust(flagged.picture(Style::Plain).path(path.as_ref())).to_string()
    }

    /// The shortest path through flagged rooms alone, if it takes in all of them.
    fn ordered_within(self, budget: usize) -> Option<Path> {
        let walls = self.maze.walls();
        let mut flagged = vec![false; walls.rooms()];
        for &room in self.rooms {
            flagged[self.maze.index(room).ok()?] = true;
        }
        let (start, end) = (self.maze.index(self.start).ok()?, self.maze.index(self.end).ok()?);
        let query = Query { start, end, budget: budget.min(walls.rows() + walls.columns()) as u32 };
        let moves = shortest_path_among(walls, query, |room| flagged[room])?;
        (flagged[end] && moves.len() + 1 == self.rooms.len())
            .then(|| Path::new(walls, self.start, moves))
    }
}
