//! The formats of a maze file.

use crate::maze::Maze;
use crate::named::named_enum;

named_enum! {
    /// A way to write a maze as text.
    ///
    /// Two formats have *thin walls*, which stand between rooms. The other two have *whole cells*, where
    /// a wall fills a place of its own. [`MazeFile::convert`](crate::MazeFile::convert) changes the format.
    ///
    /// ```
    /// use powermaze::{Format, MazeFile};
    ///
    /// let file: MazeFile = "S#E\n...".parse()?;
    /// assert_eq!(file.format(), Format::Tiles);
    /// assert_eq!("tiles".parse::<Format>()?, Format::Tiles);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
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

    /// Whether its walls are solid cells, and not thin ones between rooms.
    pub(crate) fn has_whole_cells(self) -> bool {
        matches!(self, Format::Tiles | Format::Grid)
    }
}
