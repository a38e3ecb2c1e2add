//! The assignment's object: rooms, flags and the last search.

mod path;
mod reach;
mod solving;
mod stats;
mod tradeoff;
mod traits;
mod watch;

pub use path::Path;
pub use reach::Reach;
pub use stats::Stats;
pub use tradeoff::TradeoffPoint;
pub use traits::{IMazeSolver, IMazeSolverWithPower};
pub(crate) use watch::Watch;

use std::sync::Arc;

use crate::direction::{Direction, Position};
use crate::error::{MazeError, checked_rooms};
use crate::room::{Room, Sides};
use crate::text::counted;
use crate::walls::Walls;
use solving::LastSearch;

/// A rectangle of rooms inside an outer wall, each with an on-path flag.
///
/// Its walls are either thin ones between rooms, or whole solid cells. It is also a solver: it
/// implements [`IMazeSolver`] and [`IMazeSolverWithPower`]. Two mazes are equal when their walls,
/// wall costs and flags are.
///
/// ```
/// use powermaze::{Direction, IMazeSolverWithPower, Maze};
///
/// let mut maze = Maze::open(2, 2)?;
/// maze.set_wall(0, 0, Direction::East, true)?;
/// assert_eq!(maze.path_search_with_power(0, 0, 0, 1, 0)?, Some(3));
/// assert_eq!(maze.path_search_with_power(0, 0, 0, 1, 1)?, Some(1));
/// assert!(maze.room(0, 1)?.on_path());
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    walls: Walls,
    flags: Vec<bool>,
    last_search: Option<LastSearch>,
    /// Only in the mazes that the checker gives to a solver.
    watch: Option<Arc<Watch>>,
}

impl Maze {
    /// A maze with no inner walls.
    ///
    /// # Errors
    /// [`MazeError::BadSize`] for no rooms, or more than [`MAX_ROOMS`](crate::MAX_ROOMS).
    pub fn open(rows: usize, columns: usize) -> Result<Maze, MazeError> {
        Walls::uniform(rows, columns, Sides::OPEN).map(Maze::from_walls)
    }

    /// A maze with every inner wall up. The size is limited as for [`open`](Self::open).
    pub fn sealed(rows: usize, columns: usize) -> Result<Maze, MazeError> {
        Walls::uniform(rows, columns, Sides::WALLED).map(Maze::from_walls)
    }

    /// A maze of whole cells, from rows in which `true` is solid.
    ///
    /// # Errors
    /// If the rows differ in length, or the size is not one that [`open`](Self::open) accepts.
    pub fn from_cells(rows: &[impl AsRef<[bool]>]) -> Result<Maze, MazeError> {
        Maze::from_rows(rows, |&solid, _| Ok(solid))
    }

    /// A maze of whole cells, from rows of anything that `is_solid` can read.
    pub(crate) fn from_rows<Cell>(
        rows: &[impl AsRef<[Cell]>],
        mut is_solid: impl FnMut(&Cell, Position) -> Result<bool, MazeError>,
    ) -> Result<Maze, MazeError> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        let mut solid = Vec::with_capacity(checked_rooms(rows.len(), columns)?);
        for (number, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            for (col, cell) in row.iter().take(columns).enumerate() {
                solid.push(is_solid(cell, (number, col))?);
            }
            if row.len() != columns {
                return Err(MazeError::Invalid(format!(
                    "row {number} has {}, but row 0 has {columns}",
                    counted(row.len(), "cell")
                )));
            }
        }
        Walls::from_cells(rows.len(), columns, solid).map(Maze::from_walls)
    }

    pub(crate) fn from_walls(walls: Walls) -> Maze {
        let flags = vec![false; walls.rooms()];
        Maze { walls, flags, last_search: None, watch: None }
    }

    /// The number of rows of rooms.
    pub fn rows(&self) -> usize {
        self.walls.rows()
    }

    /// The number of columns of rooms.
    pub fn columns(&self) -> usize {
        self.walls.columns()
    }

    /// Whether the walls are whole solid cells, and not thin ones between rooms.
    pub fn has_whole_cells(&self) -> bool {
        self.walls.solid().is_some()
    }

    /// What crossing a wall adds to a path's length: 1, or 3 for BombMan.
    pub fn wall_cost(&self) -> usize {
        self.walls.cost() as usize
    }

    /// Changes the wall cost, and forgets the last search.
    ///
    /// # Errors
    /// For 0, or more than 10,000. Where rows and columns add up to over 40,000 the limit is
    /// lower, and the error gives it.
    pub fn set_wall_cost(&mut self, cost: usize) -> Result<(), MazeError> {
        self.walls.set_cost(cost)?;
        self.last_search = None;
        Ok(())
    }

    /// Whether the maze has this room: it lies in the rectangle, and in the shape if there is one.
    pub fn contains(&self, row: usize, col: usize) -> bool {
        self.index((row, col)).is_ok()
    }

    /// A copy of one room, or [`MazeError::OutOfBounds`]. A place in the rectangle that lies
    /// outside the maze's shape has walls on all four sides.
    #[inline]
    pub fn room(&self, row: usize, col: usize) -> Result<Room, MazeError> {
        let room = self.index_in_rectangle((row, col))?;
        if let Some(watch) = &self.watch {
            watch.look((row, col));
        }
        Ok(Room {
            sides: self.walls.sides(room),
            solid: self.walls.solid().is_some_and(|solid| solid[room]),
            on_path: self.flags[room],
        })
    }

    /// The next room in a direction, whether or not a wall is in the way. It is `None` at the
    /// outer wall, and for a room outside the maze.
    #[inline]
    pub fn neighbor(&self, row: usize, col: usize, direction: Direction) -> Option<Position> {
        let sides = self.walls.sides(self.index_in_rectangle((row, col)).ok()?);
        (!sides.is_outer(direction)).then(|| direction.step((row, col)))
    }

    /// Raises or removes a wall, on both its sides, and forgets the last search.
    ///
    /// # Errors
    /// For a room outside the maze, for opening the outer wall, and in a maze of whole cells.
    pub fn set_wall(
        &mut self,
        row: usize,
        col: usize,
        direction: Direction,
        wall: bool,
    ) -> Result<(), MazeError> {
        let room = self.index((row, col))?;
        if self.has_whole_cells() {
            return Err(MazeError::WholeCells);
        }
        if !self.walls.sides(room).is_outer(direction) {
            self.walls.set(room, direction, wall);
        } else if !wall {
            return Err(MazeError::OuterWall { row, col, direction });
        }
        self.last_search = None;
        Ok(())
    }

    /// Sets or clears one room's flag. The remembered [`path`](Self::path) is dropped; the start
    /// and budget are kept.
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] for a room outside the maze.
    pub fn set_on_path(&mut self, row: usize, col: usize, on_path: bool) -> Result<(), MazeError> {
        // A solver may clear the flags of the whole rectangle without knowing about shapes.
        let room =
            if on_path { self.index((row, col)) } else { self.index_in_rectangle((row, col)) }?;
        self.flags[room] = on_path;
        self.forget_path();
        Ok(())
    }

    /// Clears every flag. The remembered [`path`](Self::path) is dropped; the start and budget are
    /// kept.
    pub fn clear_path(&mut self) {
        self.flags.fill(false);
        self.forget_path();
    }

    pub(crate) fn walls(&self) -> &Walls {
        &self.walls
    }

    pub(crate) fn flags(&self) -> &[bool] {
        &self.flags
    }

    /// The flagged rooms, in reading order.
    pub(crate) fn flagged(&self) -> Vec<Position> {
        let rooms = (0..self.flags.len()).filter(|&room| self.flags[room]);
        rooms.map(|room| self.walls.position(room)).collect()
    }

    pub(crate) fn bottom_right(&self) -> Position {
        (self.rows() - 1, self.columns() - 1)
    }

    /// A room's number in [`Walls`], or why the maze has no such room.
    #[inline]
    pub(crate) fn index(&self, (row, col): Position) -> Result<usize, MazeError> {
        let room = self.index_in_rectangle((row, col))?;
        if self.walls.is_outside(room) {
            Err(MazeError::OutsideShape { row, col })
        } else {
            Ok(room)
        }
    }

    #[inline]
    fn index_in_rectangle(&self, (row, col): Position) -> Result<usize, MazeError> {
        if row < self.rows() && col < self.columns() {
            Ok(self.walls.index((row, col)))
        } else {
            Err(MazeError::OutOfBounds { row, col, rows: self.rows(), columns: self.columns() })
        }
    }
}

/// A maze of one room.
impl Default for Maze {
    fn default() -> Maze {
        Maze::open(1, 1).expect("one room is a valid size")
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Maze) -> bool {
        self.walls == other.walls && self.flags == other.flags
    }
}

impl Eq for Maze {}
