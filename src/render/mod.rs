//! Pictures of a maze and its path.

mod ascii;
mod boxed;
mod image;
mod scene;

pub use image::Image;

use std::fmt;

use crate::direction::Position;
use crate::file::{MazeFile, lattice};
use crate::maze::{Maze, Path};
use crate::named::named_enum;
use scene::Scene;

named_enum! {
    /// A way to draw a maze in text.
    #[derive(Default)]
    pub enum Style ("style") {
        /// ASCII, for snapshots: `S` and `E` for the ends, `*` for the path and `X` for a crossed
        /// wall. Whole cells have `.` for floor, `$` for a solid start and `%` for a solid end.
        #[default]
        Plain = "plain",
        /// The assignment's own, at double width: `PP` for the path, and `XX` for a crossed wall.
        Classic = "classic",
        /// Box-drawing characters, with a connected path.
        Box = "box",
    }
}

/// A picture of a maze, from [`Maze::picture`]. `Display` draws it in text, with no final newline.
///
/// ```
/// use powermaze::{IMazeSolverWithPower, Maze, Style};
///
/// let mut maze: Maze = "#######\n#   # #\n#######".parse()?;
/// maze.path_search_with_power(0, 0, 0, 2, 1)?;
/// assert_eq!(maze.picture(Style::Plain).to_string(), "#######\n#S**XE#\n#######");
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    maze: &'a Maze,
    path: Option<&'a Path>,
    start: Option<Position>,
    end: Option<Position>,
    style: Style,
    color: bool,
}

impl Maze {
    /// A picture of the walls, with the ends and the path of the last search.
    ///
    /// If the flags were set from outside, it shows the flagged rooms and the passages between
    /// them. Flags alone do not tell which thin walls were crossed;
    /// [`snapshot`](crate::snapshot) works that out from the query.
    pub fn picture(&self, style: Style) -> Picture<'_> {
        let (start, end) = self.last_ends().unzip();
        Picture { maze: self, path: self.path(), start, end, style, color: false }
    }
}

impl MazeFile {
    /// A picture of the walls and the markers.
    pub fn picture(&self, style: Style) -> Picture<'_> {
        Picture { start: self.start(), end: self.end(), ..self.maze().picture(style) }
    }
}

impl<'a> Picture<'a> {
    /// Marks these rooms as the start and the end.
    pub fn ends(self, start: Position, end: Position) -> Picture<'a> {
        Picture { start: Some(start), end: Some(end), ..self }
    }

    /// Whether [`Style::Box`] uses a terminal's colours. It is off by default.
    pub fn color(self, color: bool) -> Picture<'a> {
        Picture { color, ..self }
    }

    /// How many columns of a terminal the text takes.
    pub fn width(&self) -> usize {
        let walls = self.maze.walls();
        let whole_cells = self.maze.has_whole_cells();
        let slots = if whole_cells { walls.columns() } else { lattice::size(walls).1 };
        match self.style {
            Style::Plain if !self.plain_needs_double_width() => slots,
            Style::Plain | Style::Classic => 2 * slots,
            Style::Box if whole_cells => 3 * slots + 2,
            Style::Box => 2 * slots - 1,
        }
    }

    /// Draws this path, and not the one that the maze remembers.
    pub(crate) fn path(self, path: Option<&'a Path>) -> Picture<'a> {
        Picture { path, ..self }
    }

    /// With neither a floor nor a path, a picture of rooms would read back as `tiles`.
    fn plain_needs_double_width(&self) -> bool {
        !self.maze.has_whole_cells()
            && self.path.is_none_or(|path| path.length() == 0)
            && lattice::lacks_floor(self.maze.walls(), self.start, self.end)
    }

    fn scene(&self) -> Scene<'a> {
        Scene::new(self.maze, self.path, self.start, self.end)
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scene = self.scene();
        let (lines, _) = scene.size();
        let framed = self.style == Style::Box && self.maze.has_whole_cells();
        let mut text = String::new();
        for line in 0..lines + 2 * usize::from(framed) {
            text.clear();
            match self.style {
                Style::Plain => {
                    ascii::plain(&scene, line, self.plain_needs_double_width(), &mut text)
                }
                Style::Classic => ascii::classic(&scene, line, &mut text),
                Style::Box => boxed::draw(&scene, line, self.color, &mut text),
            }
            write!(f, "{}{text}", if line == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}
