//! A maze's layout as plain data, for a program that draws it or places things in it.

use super::model::Maze;
use crate::grid::lattice::{self, Slot};
use crate::grid::{Direction, Position, Walls};

impl Maze {
    /// Each wall once, the outer ones too, as a room and the side that the wall is on.
    ///
    /// The rooms come in reading order. A wall that two rooms share is the south or east wall of the
    /// first. Between an open cell and a solid one, the wall belongs to the open cell.
    ///
    /// ```
    /// use powermaze::{Direction, Maze};
    ///
    /// let maze = Maze::sealed(1, 2)?;
    /// assert_eq!(maze.walls().count(), 7);
    /// assert!(maze.walls().any(|wall| wall == ((0, 0), Direction::East)));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn walls(&self) -> impl Iterator<Item = (Position, Direction)> + Clone + '_ {
        let walls = &self.walls;
        let sides = walls
            .inside()
            .flat_map(|room| Direction::ALL.map(|side| (room, side)));
        sides
            .filter(|&(room, side)| owns_wall(walls, room, side))
            .map(|(room, side)| (walls.position(room), side))
    }

    /// The rooms with exactly one way out, in reading order. [`stats`](Self::stats) counts these.
    ///
    /// ```
    /// let corridor = powermaze::Maze::open(1, 4)?;
    /// assert_eq!(Vec::from_iter(corridor.dead_ends()), [(0, 0), (0, 3)]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn dead_ends(&self) -> impl Iterator<Item = Position> + Clone + '_ {
        let walls = &self.walls;
        let dead_ends = walls.inside().filter(|&room| walls.is_dead_end(room));
        dead_ends.map(|room| walls.position(room))
    }

    /// The maze as rows of cells, in which `true` is solid.
    ///
    /// For whole cells this undoes [`from_cells`](Self::from_cells). Thin walls give (2R+1)×(2C+1)
    /// cells, with room (r, c) at (2r+1, 2c+1). Each place where walls could meet is solid, and so is
    /// all that lies outside a shape.
    ///
    /// ```
    /// let cells = powermaze::Maze::open(1, 2)?.to_cells();
    /// assert_eq!(cells, [[true; 5], [true, false, false, false, true], [true; 5]]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn to_cells(&self) -> Vec<Vec<bool>> {
        let walls = &self.walls;
        let (lines, columns) = lattice::size(walls);
        let mut cells = vec![vec![true; columns]; lines];
        for (line, row) in cells.iter_mut().enumerate() {
            for (column, is_solid) in row.iter_mut().enumerate() {
                *is_solid = match Slot::drawn_at(walls, line, column) {
                    Slot::Room(room) if walls.is_outside(walls.index(room)) => true,
                    slot => slot.is_wall(walls),
                };
            }
        }
        cells
    }
}

/// Whether [`Maze::walls`] lists a wall for this side of this room: there is one, and no earlier room
/// has it too.
fn owns_wall(walls: &Walls, room: usize, side: Direction) -> bool {
    let earlier = walls.neighbor(room, side).filter(|&next| next < room);
    walls.sides(room).has_wall(side)
        && earlier.is_none_or(|next| !walls.sides(next).has_wall(side.opposite()))
}
