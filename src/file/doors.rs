//! Doors: gaps in the outer wall that show the way in and the way out.

use super::maze_file::MazeFile;
use crate::error::MazeError;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Walls};

/// A room, and the side of it that has the gap.
type Door = (Position, Direction);

impl MazeFile {
    /// The same maze with a gap in the outer wall at each end, in its text and its pictures. The
    /// outer wall of the [`Maze`](crate::Maze) stays shut, so no answer changes.
    ///
    /// Ends that are not marked are marked where a search would put them.
    ///
    /// ```
    /// use powermaze::{Direction, Maze, MazeFile};
    ///
    /// let file = MazeFile::from(Maze::open(1, 3)?).with_doors()?;
    /// assert_eq!(file.to_string(), "# #####\n#S   E#\n##### #\n");
    /// assert_eq!(file.doors(), [((0, 0), Direction::North), ((0, 2), Direction::South)]);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// [`MazeError::NotOnBorder`] if an end is not on the border.
    pub fn with_doors(mut self) -> Result<MazeFile, MazeError> {
        self.mark_default_ends();
        self.has_doors = true;
        self.with_every_door()
    }

    /// Each room that has a door, and on which side, with the start first. It is empty before
    /// [`with_doors`](Self::with_doors): reading a file closes its gaps.
    pub fn doors(&self) -> Vec<(Position, Direction)> {
        if self.has_doors {
            self.each_door().flatten().collect()
        } else {
            Vec::new()
        }
    }

    /// The file, unless it has doors and an end is not on the border.
    pub(super) fn with_every_door(self) -> Result<MazeFile, MazeError> {
        if self.has_doors {
            self.each_door().try_for_each(|door| door.map(drop))?;
        }
        Ok(self)
    }

    /// The same maze with a door at each marked end that is on the border, if those fit.
    pub(crate) fn with_fitting_doors(mut self) -> MazeFile {
        self.has_doors = !self.fitting_doors().is_empty();
        self
    }

    /// The doors in an image. A generated maze has them wherever they fit, even if its text has none.
    pub(crate) fn drawn_doors(&self) -> Vec<Door> {
        if self.seed.is_some() && !self.has_doors {
            self.fitting_doors()
        } else {
            self.doors()
        }
    }

    /// A door at each end that is on the border. A door into a hole of a shape would mislead, so
    /// then there are none.
    fn fitting_doors(&self) -> Vec<Door> {
        let walls = self.maze.grid();
        let (start, end) = self.default_ends();
        let doors: Vec<_> = doors_at(walls, Some(start), &[end]).flatten().collect();
        let do_fit = doors
            .iter()
            .all(|&(room, side)| looks_out(walls, room, side));
        if do_fit { doors } else { Vec::new() }
    }

    pub(super) fn each_door(&self) -> impl Iterator<Item = Result<Door, MazeError>> {
        doors_at(self.maze.grid(), self.start, &self.ends)
    }
}

/// The door for each end, or why it can have none.
fn doors_at(
    walls: &Walls,
    start: Option<Position>,
    ends: &[Position],
) -> impl Iterator<Item = Result<Door, MazeError>> {
    let entrance = start.map(|start| ("start", start, [North, West, East, South]));
    let exits = ends
        .iter()
        .map(|&end| ("end", end, [South, East, West, North]));
    entrance
        .into_iter()
        .chain(exits)
        .map(|(end, (row, col), sides)| {
            let side = door_side(walls, (row, col), sides);
            Ok((
                (row, col),
                side.ok_or(MazeError::NotOnBorder { end, row, col })?,
            ))
        })
}

/// The first of these sides that is outer wall. In a shape, a side that looks out of the maze is
/// better than one that looks into a hole.
fn door_side(walls: &Walls, room: Position, sides: [Direction; 4]) -> Option<Direction> {
    let outer = sides
        .into_iter()
        .filter(|&side| walls.sides_at(room).is_outer(side));
    outer.min_by_key(|&side| !looks_out(walls, room, side))
}

fn looks_out(walls: &Walls, room: Position, side: Direction) -> bool {
    std::iter::successors(Some(side.step(room)), |&place| Some(side.step(place)))
        .take_while(|&(row, col)| row < walls.rows() && col < walls.columns())
        .all(|place| walls.is_outside(walls.index(place)))
}
