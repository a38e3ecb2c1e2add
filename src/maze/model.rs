//! `Maze`: its rooms, walls and flags. Its searches are in `solving.rs`.

use std::hash::{Hash, Hasher};

use super::last_search::LastSearch;
use super::watch::Watch;
use crate::error::MazeError;
use crate::grid::{Direction, Position, Room, Sides, Walls, checked_rooms};

/// A rectangle of rooms inside an outer wall, each with an on-path flag.
///
/// Make one with [`open`](Self::open), [`sealed`](Self::sealed) or
/// [`from_cells`](Self::from_cells), read one with [`read_maze`](Self::read_maze) or `str::parse`,
/// or use a [`Generator`](crate::Generator).
///
/// Its walls are either thin ones between rooms, or whole solid cells. It is also a solver: it
/// implements [`IMazeSolver`](crate::IMazeSolver) and
/// [`IMazeSolverWithPower`](crate::IMazeSolverWithPower). Two mazes are equal when their walls,
/// shapes, wall costs and flags are. `Debug` draws it.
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
#[derive(Clone)]
pub struct Maze {
    pub(super) walls: Walls,
    /// For each room, whether it is flagged as on the path.
    pub(super) flags: Vec<bool>,
    /// If this is false, no flag is set, and clearing them can be skipped.
    pub(super) may_have_flags: bool,
    pub(super) last_search: Option<LastSearch>,
    /// Only in the mazes that the checker gives to a solver.
    pub(super) watch: Option<Watch>,
}

impl Maze {
    /// A maze with no inner walls.
    ///
    /// ```
    /// let maze = powermaze::Maze::open(2, 3)?;
    /// assert_eq!((maze.rows(), maze.columns()), (2, 3));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::BadSize`] for no rooms, or more than [`MAX_ROOMS`](crate::MAX_ROOMS).
    pub fn open(rows: usize, columns: usize) -> Result<Maze, MazeError> {
        let walls = Walls::uniform(rows, columns, Sides::OPEN)?;
        Ok(Maze::from_walls(walls))
    }

    /// A maze with every inner wall up.
    ///
    /// # Errors
    /// [`MazeError::BadSize`], as for [`open`](Self::open).
    pub fn sealed(rows: usize, columns: usize) -> Result<Maze, MazeError> {
        let walls = Walls::uniform(rows, columns, Sides::WALLED)?;
        Ok(Maze::from_walls(walls))
    }

    /// A maze of whole cells, from rows in which `true` is solid.
    ///
    /// ```
    /// let maze = powermaze::Maze::from_cells(&[[false, true], [false, false]])?;
    /// assert!(maze.room(0, 1)?.is_solid());
    /// assert!(maze.room(0, 0)?.has_east_wall());
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::UnevenRows`] if the rows differ in length, and [`MazeError::BadSize`] as for
    /// [`open`](Self::open).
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
            // A bad cell is reported before a wrong length, which a character of several bytes
            // causes.
            for (col, cell) in row.iter().take(columns).enumerate() {
                solid.push(is_solid(cell, (number, col))?);
            }
            if row.len() != columns {
                return Err(MazeError::UnevenRows {
                    row: number,
                    cells: row.len(),
                    columns,
                });
            }
        }

        let walls = Walls::from_cells(rows.len(), columns, solid)?;
        Ok(Maze::from_walls(walls))
    }

    /// A maze with these walls, no flags and no last search.
    pub(crate) fn from_walls(walls: Walls) -> Maze {
        let flags = vec![false; walls.rooms()];
        Maze {
            walls,
            flags,
            may_have_flags: false,
            last_search: None,
            watch: None,
        }
    }

    /// The number of rows of rooms.
    #[inline]
    pub fn rows(&self) -> usize {
        self.walls.rows()
    }

    /// The number of columns of rooms.
    #[inline]
    pub fn columns(&self) -> usize {
        self.walls.columns()
    }

    /// Whether the walls are whole solid cells, and not thin ones between rooms.
    pub fn has_whole_cells(&self) -> bool {
        self.walls.has_whole_cells()
    }

    /// What crossing a wall adds to a path's length: 1, or 3 for BombMan.
    pub fn wall_cost(&self) -> usize {
        self.walls.cost() as usize
    }

    /// Changes the wall cost, and forgets the last search with its flags.
    ///
    /// # Errors
    /// [`MazeError::OutOfRange`] for 0, or more than 10,000. The limit is lower where rows and
    /// columns add up to over 40,000, and in a shape of over 40,000 rooms. The error gives it.
    pub fn set_wall_cost(&mut self, cost: usize) -> Result<(), MazeError> {
        self.walls.set_cost(cost)?;
        self.forget_search();
        Ok(())
    }

    /// Whether the maze has this room: it lies in the rectangle, and in the shape if there is one.
    pub fn contains(&self, row: usize, col: usize) -> bool {
        self.index((row, col)).is_ok()
    }

    /// A copy of one room. A place in the rectangle that lies outside the maze's shape has walls
    /// on all four sides.
    ///
    /// ```
    /// let maze = powermaze::Maze::open(1, 2)?;
    /// let room = maze.room(0, 0)?;
    /// assert!(room.has_west_wall() && !room.has_east_wall());
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] for a place outside the rectangle.
    #[inline]
    pub fn room(&self, row: usize, col: usize) -> Result<Room, MazeError> {
        let room = self.index_in_rectangle((row, col))?;
        // This is how the checker learns which rooms a solver looks at.
        if let Some(watch) = self.watch {
            watch((row, col));
        }

        Ok(Room {
            sides: self.walls.sides(room),
            solid: self.walls.is_solid(room),
            on_path: self.flags[room],
        })
    }

    /// Every room with its position, in reading order. Places outside the maze's shape are left out.
    ///
    /// ```
    /// use powermaze::{IMazeSolver, Maze};
    ///
    /// let mut maze = Maze::open(2, 2)?;
    /// maze.path_search(0, 1, 1, 1)?;
    /// let flagged = maze.rooms().filter(|(_, room)| room.on_path()).map(|(at, _)| at);
    /// assert_eq!(Vec::from_iter(flagged), [(0, 1), (1, 1)]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = (Position, Room)> + Clone + '_ {
        self.walls.inside().map(|room| {
            let (row, col) = self.walls.position(room);
            let room = self.room(row, col).expect("it is in the rectangle");
            ((row, col), room)
        })
    }

    /// Each move from a room that crosses no wall, and where it leads, in the order of
    /// [`Direction::ALL`]. The iterator does not borrow the maze, so a loop over it may set flags.
    ///
    /// ```
    /// use powermaze::{Direction, Maze};
    ///
    /// let mut maze = Maze::open(2, 3)?;
    /// maze.set_wall(0, 1, Direction::East, true)?;
    /// let exits = Vec::from_iter(maze.exits(0, 1)?);
    /// assert_eq!(exits, [(Direction::South, (1, 1)), (Direction::West, (0, 0))]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`room`](Self::room).
    #[inline]
    pub fn exits(
        &self,
        row: usize,
        col: usize,
    ) -> Result<impl DoubleEndedIterator<Item = (Direction, Position)> + Clone + use<>, MazeError>
    {
        let room = self.room(row, col)?;
        let open = Direction::ALL
            .into_iter()
            .filter(move |&direction| !room.has_wall(direction));
        Ok(open.map(move |direction| (direction, direction.step((row, col)))))
    }

    /// The next room in a direction, whether or not a wall is in the way. It is `None` at the
    /// outer wall, and for a room outside the maze.
    ///
    /// ```
    /// use powermaze::{Direction, Maze};
    ///
    /// let maze = Maze::sealed(1, 2)?;
    /// assert_eq!(maze.neighbor(0, 0, Direction::East), Some((0, 1)));
    /// assert_eq!(maze.neighbor(0, 0, Direction::North), None);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    #[inline]
    pub fn neighbor(&self, row: usize, col: usize, direction: Direction) -> Option<Position> {
        let sides = self.walls.sides(self.index_in_rectangle((row, col)).ok()?);
        if sides.is_outer(direction) {
            return None;
        }
        Some(direction.step((row, col)))
    }

    /// Raises or removes a wall, on both its sides, and forgets the last search with its flags.
    ///
    /// ```
    /// use powermaze::{Direction, Maze};
    ///
    /// let mut maze = Maze::sealed(1, 2)?;
    /// maze.set_wall(0, 0, Direction::East, false)?;
    /// assert!(!maze.room(0, 1)?.has_west_wall());
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// - [`MazeError::OutOfBounds`] or [`MazeError::OutsideShape`] for a room outside the maze.
    /// - [`MazeError::OuterWall`] for removing the outer wall. Raising it is allowed.
    /// - [`MazeError::WholeCells`] in a maze of whole cells, which has [`set_solid`](Self::set_solid).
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
            return Err(MazeError::OuterWall {
                row,
                col,
                direction,
            });
        }
        self.forget_search();
        Ok(())
    }

    /// Fills or clears one cell of a maze of whole cells, and forgets the last search with its flags.
    ///
    /// ```
    /// let mut maze = powermaze::Maze::from_cells(&[[false, false, false]])?;
    /// maze.set_solid(0, 1, true)?;
    /// assert_eq!(maze.shortest_path((0, 0), (0, 2), 0)?, None);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// - [`MazeError::OutOfBounds`] or [`MazeError::OutsideShape`] for a cell outside the maze.
    /// - [`MazeError::ThinWalls`] in a maze of thin walls, which has [`set_wall`](Self::set_wall).
    pub fn set_solid(&mut self, row: usize, col: usize, solid: bool) -> Result<(), MazeError> {
        let cell = self.index((row, col))?;
        if !self.has_whole_cells() {
            return Err(MazeError::ThinWalls);
        }

        self.walls.set_solid(cell, solid);
        self.forget_search();
        Ok(())
    }

    /// Sets or clears one room's flag. The remembered [`path`](Self::path) is dropped; the start
    /// and budget are kept.
    ///
    /// ```
    /// let mut maze = powermaze::Maze::open(1, 2)?;
    /// maze.set_on_path(0, 1, true)?;
    /// assert!(maze.room(0, 1)?.on_path());
    /// maze.clear_path();
    /// assert!(!maze.room(0, 1)?.on_path());
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::OutOfBounds`] for a place outside the rectangle, and
    /// [`MazeError::OutsideShape`] for setting a flag outside the maze's shape. Clearing one there
    /// is allowed.
    #[inline]
    pub fn set_on_path(&mut self, row: usize, col: usize, on_path: bool) -> Result<(), MazeError> {
        // A solver may clear the flags of the whole rectangle without knowing about shapes.
        let room = if on_path {
            self.index((row, col))?
        } else {
            self.index_in_rectangle((row, col))?
        };

        self.flags[room] = on_path;
        self.may_have_flags = true;
        self.forget_path();
        Ok(())
    }

    /// Clears every flag. The remembered [`path`](Self::path) is dropped; the start and budget are
    /// kept.
    pub fn clear_path(&mut self) {
        self.flags.fill(false);
        self.forget_path();
    }

    /// Clears the bottom right cell, as the obstacle problem does, and says whether it was solid.
    pub(crate) fn open_exit(&mut self) -> bool {
        let exit = self.walls.rooms() - 1;
        let is_solid = self.walls.is_solid(exit);
        if is_solid {
            self.walls.set_solid(exit, false);
            self.forget_search();
        }
        is_solid
    }

    /// Forgets the last search and its flags, which may be wrong once the walls have changed.
    fn forget_search(&mut self) {
        // Clearing the flags at every change would make it slow to build a maze wall by wall.
        if self.may_have_flags {
            self.flags.fill(false);
            self.may_have_flags = false;
        }
        self.last_search = None;
    }

    /// Forgets the path of the last search, which the flags may no longer show.
    fn forget_path(&mut self) {
        if let Some(search) = &mut self.last_search {
            search.path = None;
        }
    }

    /// The bare walls, as a search sees them.
    pub(crate) fn grid(&self) -> &Walls {
        &self.walls
    }

    /// For each room, whether it is flagged.
    pub(crate) fn flags(&self) -> &[bool] {
        &self.flags
    }

    /// The flagged rooms, in reading order.
    pub(crate) fn flagged(&self) -> Vec<Position> {
        let rooms = (0..self.flags.len()).filter(|&room| self.flags[room]);
        rooms.map(|room| self.walls.position(room)).collect()
    }

    /// The rows and the columns.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.rows(), self.columns())
    }

    /// The last place of the rectangle. In a maze with a shape, it may not be a room.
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

    /// Like [`index`](Self::index), but it also accepts a place outside the shape.
    #[inline]
    fn index_in_rectangle(&self, (row, col): Position) -> Result<usize, MazeError> {
        if row < self.rows() && col < self.columns() {
            Ok(self.walls.index((row, col)))
        } else {
            Err(MazeError::OutOfBounds {
                row,
                col,
                rows: self.rows(),
                columns: self.columns(),
            })
        }
    }
}

/// A maze of one room.
impl Default for Maze {
    fn default() -> Maze {
        Maze::open(1, 1).expect("one room is a valid size")
    }
}

/// The last search does not count.
impl PartialEq for Maze {
    fn eq(&self, other: &Maze) -> bool {
        self.walls == other.walls && self.flags == other.flags
    }
}

impl Eq for Maze {}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.walls.hash(state);
        self.flagged().hash(state);
    }
}
