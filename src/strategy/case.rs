//! One input of a property test.

use std::fmt;

use crate::grid::Position;
use crate::judge::Task;
use crate::maze::Maze;
use crate::render::Style;
use crate::snapshot::Query;

/// A maze and a search in it, from [`queries`](super::queries). `Debug` draws it.
#[derive(Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The maze, with no flags.
    pub maze: Maze,
    /// Where the search starts.
    pub start: Position,
    /// Where the search ends.
    pub end: Position,
    /// How many walls the search may cross.
    pub superpowers: usize,
}

impl Case {
    /// A copy of a task that the test may keep, or change.
    pub(super) fn of(task: &Task) -> Case {
        Case {
            maze: Maze::clone(task.maze()),
            start: task.start(),
            end: task.end(),
            superpowers: task.budget(),
        }
    }

    /// This search, ready to be asked of a solver and judged.
    pub fn query(&self) -> Query<'_> {
        Query::new(&self.maze, self.start, self.end).power(self.superpowers)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Case {
            maze,
            start,
            end,
            superpowers,
        } = self;
        let (rows, columns) = maze.size();

        writeln!(
            f,
            "{rows}x{columns} rooms, from {start:?} to {end:?} with budget {superpowers}"
        )?;
        write!(f, "{}", maze.picture(Style::Plain).ends(*start, *end))
    }
}
