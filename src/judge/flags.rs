//! Reading a path from someone else's flags.

use super::task::Task;
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path};
use crate::render::{Style, order_flags};

/// Flags that take longer than this to put in order have many orders, or none.
const MOST_TRIES: usize = 1_000_000;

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

    /// The path that the solver took, if its flags show that. Unlike a shortest path, it may pass
    /// beside itself, so this tries every way through all the flags, and gives up if two fit.
    pub fn path_taken(&self, flags: &[Position]) -> Option<Path> {
        if let Some(path) = self.ordered(flags) {
            return Some(path);
        }
        let walls = self.maze().grid();
        let (start, end) = (walls.index(self.start()), walls.index(self.end()));
        let mut unvisited = vec![false; walls.rooms()];
        for &room in flags {
            unvisited[self.maze().index(room).ok()?] = true;
        }
        let moves_from = |room, power: usize| {
            Direction::ALL.into_iter().filter_map(move |side| {
                let left = power.checked_sub(walls.sides(room).has_wall(side).into())?;
                Some((side, walls.neighbor(room, side)?, left))
            })
        };
        let (mut way, mut found) = (Vec::new(), None);
        let mut stack = Vec::from_iter(unvisited[start].then_some((0, None, start, self.budget())));
        for _ in 0..MOST_TRIES {
            let Some((depth, side, room, power)) = stack.pop() else {
                return found;
            };
            way.drain(depth..)
                .for_each(|(_, room)| unvisited[room] = true);
            way.push((side, room));
            unvisited[room] = false;
            if room == end {
                let path = || {
                    Path::new(
                        walls,
                        self.start(),
                        way.iter().filter_map(|step| step.0).collect(),
                    )
                };
                if way.len() == flags.len() && found.replace(path()).is_some() {
                    return None;
                }
                continue;
            }
            let onward =
                |room, power| moves_from(room, power).filter(|&(_, next, _)| unvisited[next]);
            // A neighbour that is passed by still needs a way in, and a way out unless it is the end.
            let is_stranded =
                |next| onward(next, self.budget()).count() < 1 + usize::from(next != end);
            for (side, next, left) in onward(room, power) {
                if onward(room, power).all(|(_, other, _)| other == next || !is_stranded(other)) {
                    stack.push((depth + 1, Some(side), next, left));
                }
            }
        }
        None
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
