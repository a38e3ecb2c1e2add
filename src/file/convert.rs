//! From one format to another, saying what changes on the way.
//!
//! Two formats have thin walls, and two have whole cells. The [`lattice`] joins the two kinds: each of
//! its slots, whether a room, a wall or a post, is one whole cell. So these are the same maze:
//!
//! ```text
//! rooms    tiles    grid
//! #####    #####
//! #   #    #...#    0 0 0
//! #####    #####
//! ```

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

        // Another format might not take the same gaps for its ends, so they are marked now.
        if format != self.format && !self.gaps_as_ends().is_empty() {
            self.mark_default_ends();
        }

        // A maze that is built anew would lose its wall cost.
        let cost = self.maze.wall_cost();
        match (self.maze.has_whole_cells(), format.has_whole_cells()) {
            (false, true) => self.spread_into_cells(format)?,
            (true, false) => self.gather_into_rooms(format)?,
            _ => self.check_free_exit(format)?,
        }
        self.maze.set_wall_cost(cost)?;

        if format != self.format {
            self.format = format;
            self.check_markers_are_open()?;
        }

        if format == Format::Grid {
            self.drop_doors_and_usual_ends();
        }
        Ok(self)
    }

    /// Turns thin walls into whole cells.
    fn spread_into_cells(&mut self, format: Format) -> Result<(), MazeError> {
        let border = match format {
            Format::Grid => Border::Dropped,
            _ => Border::Kept,
        };
        let mut cells = cells_of(self.maze.grid(), border)?;

        // The corners of the cells are not the corners of the rooms, so the ends must be marked.
        self.mark_default_ends();
        let doors = match border {
            Border::Kept => self.doors(),
            Border::Dropped => Vec::new(),
        };

        // The doors come in the order of the markers, but a marker inside the maze has none.
        let mut doors = doors.into_iter().peekable();
        for marker in self.start.iter_mut().chain(&mut self.ends) {
            let door = doors.next_if(|&(room, _)| room == *marker);
            *marker = border.cell_of(*marker);
            if let Some((_, side)) = door {
                *marker = side.step(*marker);
                cells.set_solid(cells.index(*marker), false);
            }
        }
        self.ends.sort_unstable();

        self.maze = Maze::from_walls(cells);
        self.notes
            .push("lengths change: each wall becomes a cell, so a move takes two");
        Ok(())
    }

    /// Turns whole cells into thin walls, if they are laid out as a lattice.
    fn gather_into_rooms(&mut self, format: Format) -> Result<(), MazeError> {
        let border = Border::of(self.maze.grid());
        let walls = self.thin_walls(border, format)?;
        let wants_doors = self.has_doors || self.has_marker_in_door(&walls, border);

        for marker in self.start.iter_mut().chain(&mut self.ends) {
            *marker = match border.slot_of(*marker) {
                Slot::Room(room) => room,
                // A marker in a door moves to the room behind it.
                Slot::Side(room, side) if walls.sides_at(room).is_outer(side) => room,
                _ => {
                    let (row, col) = *marker;
                    let reason = format!("the marker at {row},{col} lies between rooms");
                    return Err(no_lattice(format, &reason));
                }
            };
        }
        // Two ends may have moved to the same room.
        self.ends.sort_unstable();
        self.ends.dedup();

        self.maze = Maze::from_walls(walls);
        self.has_doors = wants_doors && self.check_ends_on_border().is_ok();
        self.notes
            .push("lengths change: the walls become thin, so two moves take one");
        Ok(())
    }

    /// The thin walls that the cells stand for. `format` is only for the error.
    fn thin_walls(&self, border: Border, format: Format) -> Result<Walls, MazeError> {
        let cells = self.maze.grid();
        let mut walls = closed_rooms(cells, border, format)?;

        for index in 0..cells.rooms() {
            let cell = cells.position(index);
            let is_solid = cells.is_solid(index);
            let slot = border.slot_of(cell);

            if let Slot::Side(room, side) = slot {
                if !walls.sides_at(room).is_outer(side) {
                    walls.set(walls.index(room), side, is_solid);
                    continue;
                }
                // The outer wall may be open where a marker stands in it. That is a door.
                if self.is_marked(cell) {
                    continue;
                }
            }

            // No other slot has a choice: a room is open, and a post or the outer wall is solid.
            if is_solid != slot.is_wall(&walls) {
                let fault = if is_solid {
                    "solid where a lattice has a room"
                } else {
                    "open where a lattice has a wall"
                };
                let (row, col) = cell;
                let reason = format!("row {row}, column {col} is {fault}");
                return Err(no_lattice(format, &reason));
            }
        }
        Ok(walls)
    }

    /// Whether a marker stands in an open cell that is outer wall among these thin walls.
    fn has_marker_in_door(&self, walls: &Walls, border: Border) -> bool {
        let cells = self.maze.grid();
        self.markers().any(|marker| match border.slot_of(marker) {
            Slot::Side(room, side) => {
                walls.sides_at(room).is_outer(side) && !cells.is_solid(cells.index(marker))
            }
            _ => false,
        })
    }

    /// Only a `grid` with no end has a free exit, so another format would give another length.
    fn check_free_exit(&self, format: Format) -> Result<(), MazeError> {
        let walls = self.maze.grid();
        let has_free_exit = self.ends.is_empty() && walls.is_solid(walls.rooms() - 1);
        if format == self.format || !has_free_exit {
            return Ok(());
        }
        Err(MazeError::CannotHold {
            format: format.name(),
            what: "this maze unchanged: its exit is solid, and only a `grid` makes that free",
        })
    }

    /// Refuses a start or an end in a solid cell.
    fn check_markers_are_open(&self) -> Result<(), MazeError> {
        for (row, col) in self.markers() {
            if self.maze.room(row, col)?.is_solid() {
                return Err(MazeError::invalid(format!(
                    "`{}` cannot mark row {row}, column {col}, since that cell is solid",
                    self.format
                )));
            }
        }
        Ok(())
    }

    /// A `grid` has no doors, and need not name ends that are its corners.
    fn drop_doors_and_usual_ends(&mut self) {
        self.has_doors = false;
        if !self.has_other_ends() {
            self.start = None;
            self.ends.clear();
        }
    }

    /// Whether the ends are anything but the two corners.
    pub(crate) fn has_other_ends(&self) -> bool {
        let (start, end) = self.default_ends();
        start != (0, 0) || end != self.maze.bottom_right() || self.ends.len() > 1
    }
}

/// Whether a maze of whole cells has cells for the outer wall of its lattice.
#[derive(Clone, Copy)]
enum Border {
    Kept,
    Dropped,
}

impl Border {
    /// With an open corner there is no border, as in a `grid` that was made from rooms.
    fn of(cells: &Walls) -> Border {
        if cells.is_solid(0) {
            Border::Kept
        } else {
            Border::Dropped
        }
    }

    /// How many lines of the lattice have no cells, at each of its four edges.
    fn missing_lines(self) -> usize {
        match self {
            Border::Kept => 0,
            Border::Dropped => 1,
        }
    }

    /// What a cell stands for.
    fn slot_of(self, (row, col): Position) -> Slot {
        Slot::at(row + self.missing_lines(), col + self.missing_lines())
    }

    /// The cell that stands for a room.
    fn cell_of(self, room: Position) -> Position {
        let (line, column) = lattice::place(room);
        (line - self.missing_lines(), column - self.missing_lines())
    }
}

/// A whole cell for each slot in the lattice of these thin walls.
fn cells_of(walls: &Walls, border: Border) -> Result<Walls, MazeError> {
    let (lines, slots_in_line) = lattice::size(walls);
    let rows = lines - 2 * border.missing_lines();
    let columns = slots_in_line - 2 * border.missing_lines();

    let mut solid = Vec::with_capacity(checked_rooms(rows, columns)?);
    for row in 0..rows {
        for col in 0..columns {
            solid.push(border.slot_of((row, col)).is_wall(walls));
        }
    }
    Ok(Walls::from_cells(rows, columns, solid)?)
}

/// As many rooms as these cells stand for, with every wall standing. `format` is only for the error.
fn closed_rooms(cells: &Walls, border: Border, format: Format) -> Result<Walls, MazeError> {
    let lines = cells.rows() + 2 * border.missing_lines();
    let slots_in_line = cells.columns() + 2 * border.missing_lines();

    if !is_lattice_side(lines) || !is_lattice_side(slots_in_line) {
        let size = format!("{}x{}", cells.rows(), cells.columns());
        let reason = format!("{size} cells are no lattice of rooms and walls");
        return Err(no_lattice(format, &reason));
    }
    Ok(Walls::uniform(lines / 2, slots_in_line / 2, Sides::WALLED)?)
}

/// Whether a side of a lattice can have this length: 2N+1 slots, for at least one room.
fn is_lattice_side(slots: usize) -> bool {
    slots % 2 == 1 && slots > 1
}

/// The error for whole cells that cannot become thin walls.
fn no_lattice(format: Format, reason: &str) -> MazeError {
    MazeError::invalid(format!(
        "`{format}` has thin walls, and cannot hold this maze of whole cells: {reason}; \
         `tiles` and `grid` can"
    ))
}
