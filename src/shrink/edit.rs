//! Changing one wall, one end or the budget.

use std::sync::Arc;

use super::numbers::lower;
use crate::grid::{Direction, Position};
use crate::judge::{SearchCall, Task};
use crate::maze::Maze;

/// One change, either to a maze or to a search of it.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Puts up a thin wall between two rooms, or takes it down.
    Wall {
        room: Position,
        side: Direction,
        stands: bool,
    },
    /// Turns a solid cell into floor.
    Floor(Position),
    Start(Position),
    End(Position),
    Budget(usize),
}

impl Edit {
    /// Each edit that takes one wall out of a maze, in reading order.
    pub fn openings(maze: &Maze) -> Vec<Edit> {
        if maze.has_whole_cells() {
            let solid = maze.rooms().filter(|(_, room)| room.is_solid());
            return solid.map(|(cell, _)| Edit::Floor(cell)).collect();
        }

        let mut edits = Edit::wall_flips(maze);
        edits.retain(|edit| matches!(edit, Edit::Wall { stands: false, .. }));
        edits
    }

    /// For each side between two rooms, the edit that takes its thin wall down or puts one up.
    pub fn wall_flips(maze: &Maze) -> Vec<Edit> {
        let walls = maze.grid();
        let mut edits = Vec::new();
        for room in 0..walls.rooms() {
            // North and west are the south and east of other rooms.
            for side in [Direction::South, Direction::East] {
                if walls.neighbor(room, side).is_some() {
                    edits.push(Edit::Wall {
                        room: walls.position(room),
                        side,
                        stands: !walls.sides(room).has_wall(side),
                    });
                }
            }
        }
        edits
    }

    /// Edits that move one end up or to the left, where its numbers are smaller.
    pub fn nearer_ends(start: Position, end: Position) -> Vec<Edit> {
        let starts = nearer_to_corner(start).map(Edit::Start);
        let ends = nearer_to_corner(end).map(Edit::End);
        starts.chain(ends).collect()
    }

    /// Edits that lower a budget, but not below `least`.
    pub fn lower_budgets(budget: usize, least: usize) -> Vec<Edit> {
        let spares = lower(budget - least);
        spares.map(|spare| Edit::Budget(least + spare)).collect()
    }

    /// The task after this edit, which must have been made for its maze.
    pub fn on_task(self, task: &Task) -> Task {
        let search = SearchCall {
            start: task.start(),
            end: task.end(),
            power: Some(task.budget()),
        };
        self.on_search(search).on(&self.on_maze(task.maze()))
    }

    /// The maze after this edit. An edit of a search leaves it as it is.
    pub fn on_maze(self, maze: &Arc<Maze>) -> Arc<Maze> {
        match self {
            Edit::Wall { room, side, stands } => {
                let mut walls = maze.grid().clone();
                walls.set(walls.index(room), side, stands);
                Arc::new(Maze::from_walls(walls))
            }
            Edit::Floor(cell) => {
                let mut walls = maze.grid().clone();
                walls.set_solid(walls.index(cell), false);
                Arc::new(Maze::from_walls(walls))
            }
            Edit::Start(_) | Edit::End(_) | Edit::Budget(_) => maze.clone(),
        }
    }

    /// The search after this edit. An edit of a maze leaves it as it is.
    pub fn on_search(self, mut search: SearchCall) -> SearchCall {
        match self {
            Edit::Start(start) => search.start = start,
            Edit::End(end) => search.end = end,
            Edit::Budget(budget) => search.power = Some(budget),
            Edit::Wall { .. } | Edit::Floor(_) => {}
        }
        search
    }
}

/// A few places above a room, and a few to its left.
fn nearer_to_corner((row, col): Position) -> impl Iterator<Item = Position> {
    let above = lower(row).map(move |row| (row, col));
    let left = lower(col).map(move |col| (row, col));
    above.chain(left)
}
