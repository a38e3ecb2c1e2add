//! From one format to another, saying what changes on the way.

use super::format::Format;
use super::maze_file::MazeFile;
use crate::error::MazeError;
use crate::grid::lattice::{self, Slot};
use crate::grid::{Position, Sides, Walls, checked_rooms};
use crate::maze::Maze;

impl MazeFile {
    /// The same maze in another format. New [`notes`](Self::notes) say when lengths change.
    ///
    /// Thin walls become whole cells by giving each wall a cell of its own. `tiles` keeps the
    /// border, with the ends in its doors if it has any, and `grid` drops it. Whole cells
    /// become thin walls only if they have that layout. Only `rooms` holds a shape.
    ///
    /// ```
    /// use powermaze::{Format, MazeFile};
    ///
    /// let rooms: MazeFile = "#####\n#   #\n#####".parse()?;
    /// assert_eq!(rooms.convert(Format::Tiles)?.to_string(), "#####\n#S.E#\n#####\n");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot hold this maze. The error gives the reason.
    pub fn convert(mut self, format: Format) -> Result<MazeFile, MazeError> {
        self.check_holds_shape(format)?;
        let cost = self.maze.wall_cost();
        if format != self.format && !self.gaps_as_ends().is_empty() {
            self.mark_default_ends();
        }
        match (self.maze.has_whole_cells(), format.has_whole_cells()) {
            (false, true) => self.spread_into_cells(format)?,
            (true, false) => self.gather_into_rooms(format)?,
            _ => self.check_free_exit(format)?,
        }
        self.maze.set_wall_cost(cost)?;
        self.format = format;
        self.settle_markers()?;
        Ok(self)
    }

    fn spread_into_cells(&mut self, format: Format) -> Result<(), MazeError> {
        let walls = self.maze.grid();
        let dropped = usize::from(format == Format::Grid);
        let (lines, columns) = lattice::size(walls);
        let (rows, columns) = (lines - 2 * dropped, columns - 2 * dropped);
        let mut solid = Vec::with_capacity(checked_rooms(rows, columns)?);
        for line in dropped..dropped + rows {
            let slots = (dropped..dropped + columns).map(|column| Slot::at(line, column));
            solid.extend(slots.map(|slot| slot.is_wall(walls)));
        }
        self.mark_default_ends();
        let mut doors = self.doors();
        doors.retain(|_| format == Format::Tiles);
        let mut doors = doors.into_iter().peekable();
        for room in self.start.iter_mut().chain(&mut self.ends) {
            // An end inside the maze has no door.
            let door = doors.next_if(|&(at, _)| at == *room);
            let (line, column) = lattice::place(*room);
            *room = (line - dropped, column - dropped);
            if let Some((_, side)) = door {
                *room = side.step(*room);
                solid[room.0 * columns + room.1] = false;
            }
        }
        self.ends.sort_unstable();
        self.maze = Maze::from_walls(Walls::from_cells(rows, columns, solid)?);
        self.notes
            .push("lengths change: each wall becomes a cell, so a move takes two");
        Ok(())
    }

    fn gather_into_rooms(&mut self, format: Format) -> Result<(), MazeError> {
        let cells = self.maze.grid();
        let solid = cells.solid().unwrap_or_default();
        // With an open corner there is no border, as in a `grid` made from rooms.
        let dropped = usize::from(!solid[0]);
        let (lines, columns) = (cells.rows() + 2 * dropped, cells.columns() + 2 * dropped);
        if lines % 2 == 0 || columns % 2 == 0 || lines == 1 || columns == 1 {
            let (rows, columns) = (cells.rows(), cells.columns());
            return Err(no_lattice(
                format,
                &format!("{rows}x{columns} cells are no lattice of rooms and walls"),
            ));
        }
        let slot_of = |(row, col): Position| Slot::at(row + dropped, col + dropped);
        let mut walls = Walls::uniform(lines / 2, columns / 2, Sides::WALLED)?;
        let mut has_doors = self.has_doors;
        for (cell, &solid) in solid.iter().enumerate() {
            let (row, col) = cells.position(cell);
            match slot_of((row, col)) {
                Slot::Side(room, side) if !walls.sides_at(room).is_outer(side) => {
                    walls.set(walls.index(room), side, solid);
                }
                slot if slot.is_wall(&walls) == solid => {}
                Slot::Side(..) if self.is_marked((row, col)) => has_doors = true,
                _ => {
                    let (is, needs) = if solid {
                        ("solid", "room")
                    } else {
                        ("open", "wall")
                    };
                    let reason =
                        format!("row {row}, column {col} is {is} where a lattice has a {needs}");
                    return Err(no_lattice(format, &reason));
                }
            }
        }
        for marker in self.start.iter_mut().chain(&mut self.ends) {
            let (row, col) = *marker;
            *marker = match slot_of((row, col)) {
                Slot::Room(room) => room,
                // A marker in a door moves to the room behind it.
                Slot::Side(room, side) if walls.sides_at(room).is_outer(side) => room,
                _ => {
                    let reason = format!("the marker at {row},{col} lies between rooms");
                    return Err(no_lattice(format, &reason));
                }
            };
        }
        self.ends.sort_unstable();
        self.ends.dedup();
        self.maze = Maze::from_walls(walls);
        self.has_doors = has_doors && self.each_door().all(|door| door.is_ok());
        self.notes
            .push("lengths change: the walls become thin, so two moves take one");
        Ok(())
    }

    /// Only a `grid` with no end has a free exit, so another format would give another length.
    fn check_free_exit(&self, format: Format) -> Result<(), MazeError> {
        let walls = self.maze.grid();
        if format != self.format && self.ends.is_empty() && walls.is_solid(walls.rooms() - 1) {
            let what = "this maze unchanged: its exit is solid, and only a `grid` makes that free";
            return Err(MazeError::CannotHold {
                format: format.name(),
                what,
            });
        }
        Ok(())
    }

    /// Refuses an end in a solid cell. A `grid` has no doors, and need not name its corners.
    fn settle_markers(&mut self) -> Result<(), MazeError> {
        for &(row, col) in self.start.iter().chain(&self.ends) {
            if self.maze.room(row, col)?.is_solid() {
                return Err(MazeError::invalid(format!(
                    "`{}` cannot mark row {row}, column {col}, since that cell is solid",
                    self.format
                )));
            }
        }
        if self.format == Format::Grid {
            self.has_doors = false;
            if !self.has_other_ends() {
                (self.start, self.ends) = (None, Vec::new());
            }
        }
        Ok(())
    }

    /// Whether the ends are anything but the two corners.
    pub(crate) fn has_other_ends(&self) -> bool {
        self.default_ends() != ((0, 0), self.maze.bottom_right()) || self.ends.len() > 1
    }
}

fn no_lattice(format: Format, reason: &str) -> MazeError {
    MazeError::invalid(format!(
        "`{format}` has thin walls, and cannot hold this maze of whole cells: {reason}; \
         `tiles` and `grid` can"
    ))
}
