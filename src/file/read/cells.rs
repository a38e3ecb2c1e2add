//! What every layout of whole cells shares.

use super::diagnostic::{Diagnostic, Notes};
use super::legend::Marker;
use super::markers::Markers;
use crate::contest::bomb_man;
use crate::error::checked_rooms;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::Walls;
use crate::maze::Maze;

/// A maze of whole cells, as far as it has been read.
pub(super) struct CellMaze<'a> {
    rows: usize,
    columns: usize,
    /// The cells so far, in reading order.
    pub solid: Vec<bool>,
    markers: Markers<'a>,
}

impl<'a> CellMaze<'a> {
    pub fn new(rows: usize, columns: usize) -> Result<CellMaze<'a>, Diagnostic<'a>> {
        let solid = Vec::with_capacity(checked_rooms(rows, columns)?);
        Ok(CellMaze {
            rows,
            columns,
            solid,
            markers: Markers::default(),
        })
    }

    /// Marks the cell that is added next.
    pub fn mark(&mut self, marker: Marker, at: &'a str) -> Result<(), Diagnostic<'a>> {
        let cell = self.solid.len();
        self.markers
            .add(marker, (cell / self.columns, cell % self.columns), at)
    }

    pub fn finish(self, format: Format, notes: &mut Notes<'a>) -> Result<MazeFile, Diagnostic<'a>> {
        let mut ends = self.markers.into_ends(notes)?;
        let open = self.solid.iter().filter(|&&solid| !solid).count();
        let has_floor = open > ends.ends.len() + usize::from(ends.start.is_some());
        let has_wall = open < self.solid.len();
        if ends.ends.len() > 1 && !(has_floor && (has_wall || ends.start.is_some())) {
            let problem = "the letter that marks several ends could be the wall or the floor";
            return Err(Diagnostic::general(problem));
        }
        if ends.ends.is_empty() && open == 1 {
            ends.ends.extend(ends.start); // There is nowhere else to go.
        }
        let mut walls = Walls::from_cells(self.rows, self.columns, self.solid)?;
        if ends.is_bomb_man && format == Format::Tiles {
            walls.set_cost(bomb_man::WALL_COST)?;
        }
        let file = MazeFile::new(Maze::from_walls(walls), format);
        Ok(MazeFile {
            start: ends.start,
            ends: ends.ends,
            ..file
        })
    }
}
