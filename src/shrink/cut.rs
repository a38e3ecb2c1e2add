//! Taking rows or columns out of a maze. The rooms on the two sides of the cut become neighbours.

use std::cmp::Reverse;
use std::ops::Range;

use super::numbers::ranges;
use crate::grid::{Position, Walls};
use crate::judge::Task;
use crate::maze::Maze;

/// Some rows, or some columns, to take out.
#[derive(Clone, Debug)]
pub struct Cut {
    axis: Axis,
    range: Range<usize>,
}

/// Whether a cut takes out rows or columns.
#[derive(Clone, Copy, Debug)]
enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// The number of a position, or of a size, that belongs to this axis.
    fn of(self, (row, col): Position) -> usize {
        match self {
            Axis::Rows => row,
            Axis::Columns => col,
        }
    }

    /// The position, or the size, with that number replaced.
    fn replace(self, (row, col): Position, number: usize) -> Position {
        match self {
            Axis::Rows => (number, col),
            Axis::Columns => (row, number),
        }
    }
}

impl Cut {
    /// The cuts to try on mazes of up to this size, widest first.
    pub fn all(size: (usize, usize)) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for axis in [Axis::Rows, Axis::Columns] {
            cuts.extend(ranges(axis.of(size)).map(|range| Cut { axis, range }));
        }
        cuts.sort_by_key(|cut| Reverse(cut.range.len()));
        cuts
    }

    /// What is left of a size. It is `None` if the cut lies outside it, or takes all of it.
    pub fn size_left(&self, size: (usize, usize)) -> Option<(usize, usize)> {
        let length = self.axis.of(size);
        if self.range.end > length || self.range.len() == length {
            return None;
        }
        Some(self.axis.replace(size, length - self.range.len()))
    }

    /// What is left of a maze, under the same condition. Each room keeps its south and east walls, and
    /// each whole cell stays solid or floor.
    pub fn maze_left(&self, maze: &Maze) -> Option<Maze> {
        self.walls_left(maze.grid()).map(Maze::from_walls)
    }

    /// What is left of a task, under the same condition. Its ends move with their rooms.
    pub fn task_left(&self, task: &Task) -> Option<Task> {
        let mut walls = self.walls_left(task.maze().grid())?;
        let size = (walls.rows(), walls.columns());
        let start = self.after(task.start(), size);
        let end = self.after(task.end(), size);

        // An end whose own cell was cut out may have landed on a solid one.
        if walls.has_whole_cells() {
            walls.set_solid(walls.index(start), false);
            walls.set_solid(walls.index(end), false);
        }
        Some(Task::new(
            Maze::from_walls(walls),
            start,
            end,
            task.budget(),
        ))
    }

    /// Where a room is after the cut. One that is cut out moves to the edge of the cut.
    pub fn after(&self, room: Position, size_left: (usize, usize)) -> Position {
        let old = self.axis.of(room);
        let removed_before = old.clamp(self.range.start, self.range.end) - self.range.start;
        let last = self.axis.of(size_left) - 1;
        self.axis.replace(room, (old - removed_before).min(last))
    }

    /// Where a room of the smaller maze was before the cut.
    fn before(&self, room: Position) -> Position {
        let new = self.axis.of(room);
        if new < self.range.start {
            return room;
        }
        self.axis.replace(room, new + self.range.len())
    }

    /// The walls after the cut. Each is looked up at the place that it had before.
    fn walls_left(&self, old: &Walls) -> Option<Walls> {
        let (rows, columns) = self.size_left((old.rows(), old.columns()))?;

        let mut walls = if old.has_whole_cells() {
            let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
            let solid = cells.map(|cell| old.is_solid(old.index(self.before(cell))));
            Walls::from_cells(rows, columns, solid.collect()).expect("it is smaller than before")
        } else {
            Walls::from_fn((rows, columns), |room, side| {
                old.sides_at(self.before(room)).has_wall(side)
            })
        };
        walls
            .set_cost(old.cost() as usize)
            .expect("a larger maze had this cost");
        Some(walls)
    }
}
