//! Doors: gaps in the outer wall that show the way in and the way out.

use super::maze_file::MazeFile;
use crate::error::MazeError;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Walls};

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
        MazeFile {
            has_doors: true,
            ..self
        }
        .checked()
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

    /// The same maze with its ends marked, and a door at each one that is on the border. A door into
    /// a hole of a shape would mislead, so then there are none.
    pub(crate) fn with_fitting_doors(mut self) -> MazeFile {
        self.mark_default_ends();
        let walls = self.maze.walls();
        let do_fit = self
            .each_door()
            .flatten()
            .all(|(room, side)| looks_out(walls, room, side));
        MazeFile {
            has_doors: self.has_doors || do_fit,
            ..self
        }
    }

    pub(super) fn each_door(
        &self,
    ) -> impl Iterator<Item = Result<(Position, Direction), MazeError>> {
        let entrance = self
            .start
            .map(|start| self.door("start", start, [North, West, East, South]));
        let exits = self
            .ends
            .iter()
            .map(|&end| self.door("end", end, [South, East, West, North]));
        entrance.into_iter().chain(exits)
    }

    fn door(
        &self,
        end: &'static str,
        (row, col): Position,
        sides: [Direction; 4],
    ) -> Result<(Position, Direction), MazeError> {
        match door_side(self.maze.walls(), (row, col), sides) {
            Some(side) => Ok(((row, col), side)),
            None => Err(MazeError::NotOnBorder { end, row, col }),
        }
    }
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
