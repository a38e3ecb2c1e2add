//! A `Maze` is stored as its size, its wall cost and its drawing.
//!
//! The drawing has one character for each wall, so two rooms cannot disagree about the wall between
//! them. Loading builds a maze from the drawing, draws that maze, and compares the two. Anything
//! that no maze can have, such as a gap in the outer wall, then shows as a difference.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::MazeError;
use crate::grid::lattice::{self, OUTSIDE};
use crate::grid::{Direction, Position, Walls, checked_rooms};
use crate::maze::Maze;
use crate::maze::drawing::{self, FLAGGED, FLAGGED_SOLID, WALL};
use crate::text::counted;

/// The stored form.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze", expecting = "a maze", deny_unknown_fields)]
struct StoredMaze {
    /// It comes first, so that a maze past the limit is refused before its drawing is read.
    #[serde(deserialize_with = "allowed_size")]
    size: Size,
    whole_cells: bool,
    wall_cost: usize,
    /// The lines of [`drawing::lines`].
    drawing: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Size {
    rows: usize,
    columns: usize,
}

/// Reads a size, and refuses one that no maze may have.
fn allowed_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
    let size = Size::deserialize(deserializer)?;
    match checked_rooms(size.rows, size.columns) {
        Ok(_) => Ok(size),
        Err(limit) => Err(de::Error::custom(MazeError::from(limit))),
    }
}

/// With the feature `serde`. It keeps the walls, the shape, the wall cost and the flags, but not the
/// last search.
impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredMaze {
            size: Size {
                rows: self.rows(),
                columns: self.columns(),
            },
            whole_cells: self.has_whole_cells(),
            wall_cost: self.wall_cost(),
            drawing: drawing::lines(self).collect(),
        };
        stored.serialize(serializer)
    }
}

/// With the feature `serde`. It refuses data that is not a valid maze, and repairs nothing.
impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Maze, D::Error> {
        StoredMaze::deserialize(deserializer)?
            .load()
            .map_err(de::Error::custom)
    }
}

impl StoredMaze {
    /// Builds the maze, or says what is wrong with the data.
    fn load(&self) -> Result<Maze, MazeError> {
        // After this check, the maze takes memory in proportion to the data that was read.
        self.check_line_lengths()?;

        let mut maze = Maze::from_walls(self.walls()?);
        maze.set_wall_cost(self.wall_cost)?;
        for (row, col) in self.positions() {
            if matches!(self.room((row, col)), FLAGGED | FLAGGED_SOLID) {
                maze.set_on_path(row, col, true)?;
            }
        }

        self.check_same_drawing(&maze)?;
        Ok(maze)
    }

    /// Checks that the drawing has the right size. The methods below can then index it freely.
    fn check_line_lengths(&self) -> Result<(), MazeError> {
        let Size { rows, columns } = self.size;
        let (height, width) = if self.whole_cells {
            (rows, columns)
        } else {
            lattice::size_with_thin_walls(rows, columns)
        };

        if self.drawing.len() != height {
            let lines = counted(self.drawing.len(), "line");
            return invalid(format!(
                "the drawing has {lines}, but its size needs {height}"
            ));
        }
        for (number, line) in (1..).zip(&self.drawing) {
            if line.len() != width || !line.is_ascii() {
                let characters = counted(width, "ASCII character");
                return invalid(format!(
                    "line {number} of the drawing must have {characters}"
                ));
            }
        }
        Ok(())
    }

    /// Reads the walls and the shape from the drawing.
    fn walls(&self) -> Result<Walls, MazeError> {
        let Size { rows, columns } = self.size;
        let rooms = self.positions().map(|position| self.room(position));
        if self.whole_cells {
            let solid = rooms.map(|cell| matches!(cell, WALL | FLAGGED_SOLID));
            return Ok(Walls::from_cells(rows, columns, solid.collect())?);
        }

        let mut walls =
            Walls::from_fn((rows, columns), |room, side| self.has_thin_wall(room, side));
        walls.cut_out(rooms.map(|room| room == OUTSIDE).collect());
        if walls.rooms_inside() == 0 {
            return invalid("the maze's shape has no rooms".into());
        }
        Ok(walls)
    }

    /// Checks that the maze we built has exactly the drawing that was stored.
    fn check_same_drawing(&self, maze: &Maze) -> Result<(), MazeError> {
        for (y, line) in self.drawing.iter().enumerate() {
            let difference = line
                .char_indices()
                .find(|&(x, found)| found != drawing::character(maze, (y, x)));
            let Some((x, found)) = difference else {
                continue;
            };

            // Every inner side was read from the drawing, so a gap that differs is in the outer wall.
            let is_side = !self.whole_cells && y % 2 != x % 2;
            let problem = if is_side && found == ' ' {
                "the outer wall is open".into()
            } else {
                format!("{found:?} cannot stand there")
            };
            return invalid(format!(
                "in line {}, column {} of the drawing, {problem}",
                y + 1,
                x + 1
            ));
        }
        Ok(())
    }

    /// Every place in the rectangle, in reading order.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let Size { rows, columns } = self.size;
        (0..rows).flat_map(move |row| (0..columns).map(move |col| (row, col)))
    }

    /// The character that stands for a room.
    fn room(&self, position: Position) -> char {
        self.character(if self.whole_cells {
            position
        } else {
            lattice::place(position)
        })
    }

    /// Whether the drawing has a wall on this side of a room.
    fn has_thin_wall(&self, room: Position, side: Direction) -> bool {
        self.character(side.step(lattice::place(room))) != ' '
    }

    /// The character at line `y` and column `x` of the drawing.
    fn character(&self, (y, x): Position) -> char {
        self.drawing[y].as_bytes()[x].into()
    }
}

/// An error that says what is wrong with the stored data.
fn invalid<T>(problem: String) -> Result<T, MazeError> {
    Err(MazeError::invalid(problem))
}
