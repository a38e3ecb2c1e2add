//! Doors: gaps in the outer wall that show the way in and the way out.
//!
//! A file keeps only whether it has doors. Their places follow from its ends, whenever they are needed.

use super::maze_file::MazeFile;
use crate::error::MazeError;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Walls};

/// A room, and the side of it that has the gap.
type Door = (Position, Direction);

// The sides for a door, the best first. People expect to enter at the top, and to leave at the bottom.
const ENTRANCE_SIDES: [Direction; 4] = [North, West, East, South];
const EXIT_SIDES: [Direction; 4] = [South, East, West, North];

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
        self.check_ends_on_border()?;
        Ok(self)
    }

    /// Each room that has a door, and on which side, with the start first. It is empty before
    /// [`with_doors`](Self::with_doors): reading a file closes its gaps.
    pub fn doors(&self) -> Vec<(Position, Direction)> {
        if self.has_doors {
            doors_at(self.maze.grid(), self.start, &self.ends)
        } else {
            Vec::new()
        }
    }

    /// Refuses the first marked end that can have no door.
    pub(super) fn check_ends_on_border(&self) -> Result<(), MazeError> {
        let walls = self.maze.grid();
        if let Some((row, col)) = self.start {
            if door(walls, (row, col), ENTRANCE_SIDES).is_none() {
                return Err(MazeError::NotOnBorder {
                    end: "start",
                    row,
                    col,
                });
            }
        }
        for &(row, col) in &self.ends {
            if door(walls, (row, col), EXIT_SIDES).is_none() {
                return Err(MazeError::NotOnBorder {
                    end: "end",
                    row,
                    col,
                });
            }
        }
        Ok(())
    }

    /// The same maze with a door at each marked end that is on the border, if those fit.
    pub(crate) fn with_fitting_doors(mut self) -> MazeFile {
        self.has_doors = !self.fitting_doors().is_empty();
        self
    }

    /// The doors in an image. A generated maze has them wherever they fit, even if its text has none.
    pub(crate) fn drawn_doors(&self) -> Vec<Door> {
        let is_generated = self.seed.is_some();
        if is_generated && !self.has_doors {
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
        let doors = doors_at(walls, Some(start), &[end]);

        let do_fit = doors
            .iter()
            .all(|&(room, side)| looks_out(walls, room, side));
        if do_fit { doors } else { Vec::new() }
    }
}

/// A door for each of these rooms that is on the border, with the start first.
fn doors_at(walls: &Walls, start: Option<Position>, ends: &[Position]) -> Vec<Door> {
    let mut doors = Vec::new();
    if let Some(start) = start {
        doors.extend(door(walls, start, ENTRANCE_SIDES));
    }
    for &end in ends {
        doors.extend(door(walls, end, EXIT_SIDES));
    }
    doors
}

/// A door in the first of these sides that is outer wall. In a shape, a side that looks out of the maze
/// is better than one that looks into a hole.
fn door(walls: &Walls, room: Position, sides: [Direction; 4]) -> Option<Door> {
    let mut into_hole = None;
    for side in sides {
        if !walls.sides_at(room).is_outer(side) {
            continue;
        }
        if looks_out(walls, room, side) {
            return Some((room, side));
        }
        into_hole = into_hole.or(Some((room, side)));
    }
    into_hole
}

/// Whether a straight line from this side of a room leaves the maze, and meets no other room.
fn looks_out(walls: &Walls, room: Position, side: Direction) -> bool {
    // A step off the top or the left wraps round to a huge number, which ends the loop too.
    let (mut row, mut col) = side.step(room);
    while row < walls.rows() && col < walls.columns() {
        if !walls.is_outside(walls.index((row, col))) {
            return false;
        }
        (row, col) = side.step((row, col));
    }
    true
}
