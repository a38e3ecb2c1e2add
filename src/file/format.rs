//! The formats of a maze file.

use crate::maze::Maze;
use crate::named::named_enum;

named_enum! {
    /// A way to write a maze as text.
    pub enum Format ("format", pub ALL) {
        /// The assignment's: `#` for thin walls, on a lattice of 2R+1 lines of 2C+1 characters.
        Rooms = "rooms",
        /// Whole cells, one character each: `#` is solid and `.` is floor.
        Tiles = "tiles",
        /// Whole cells, as rows of 0 and 1.
        Grid = "grid",
        /// Thin walls, drawn with `+---+` and `|`.
        Lines = "lines",
    }
}

impl Format {
    /// The format for a maze that came from no file.
    pub(super) fn usual_for(maze: &Maze) -> Format {
        if maze.has_whole_cells() {
            Format::Tiles
        } else {
            Format::Rooms
        }
    }

    pub(crate) fn has_whole_cells(self) -> bool {
        matches!(self, Format::Tiles | Format::Grid)
    }
}
