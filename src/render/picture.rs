//! The builder of a picture in text that users call.

use std::fmt;

use super::ascii::{self, Width};
use super::boxed::{self, Colors};
use super::subject::Subject;
use crate::file::MazeFile;
use crate::grid::lattice;
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path};
use crate::named::named_enum;

named_enum! {
    /// A way to draw a maze in text.
    #[derive(Default)]
    pub enum Style ("style", pub ALL) {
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
    subject: Subject<'a>,
    style: Style,
    colors: Colors,
    /// The width of the `plain` style, if it is not to be worked out.
    plain_width: Option<Width>,
}

impl Maze {
    /// A picture of the walls, with the ends and the path of the last search.
    ///
    /// Flags that were set from outside are drawn as a path, with its crossed walls, once the
    /// picture knows the [`ends`](Picture::ends) or is asked for
    /// [`flags_as_path`](Picture::flags_as_path). Otherwise, or if they form no path, it shows the
    /// flagged rooms and the passages between them.
    pub fn picture(&self, style: Style) -> Picture<'_> {
        Picture {
            subject: Subject::of(self),
            style,
            colors: Colors::Off,
            plain_width: None,
        }
    }
}

impl MazeFile {
    /// A picture of the walls, the markers and the doors.
    pub fn picture(&self, style: Style) -> Picture<'_> {
        Picture {
            subject: Subject::of_file(self),
            ..self.maze().picture(style)
        }
    }
}

impl<'a> Picture<'a> {
    /// Marks these rooms as the start and the end.
    pub fn ends(mut self, start: Position, end: Position) -> Picture<'a> {
        self.subject = self.subject.between(start, end);
        self
    }

    /// Leaves a gap in the outer wall on these sides of these rooms, which [`MazeFile::doors`] gives.
    pub fn doors(mut self, doors: &'a [(Position, Direction)]) -> Picture<'a> {
        self.subject.doors = doors;
        self
    }

    /// Draws the flags as a path, if they form one, even though its ends are not known.
    ///
    /// ```
    /// use powermaze::{Maze, Style};
    ///
    /// let mut maze = Maze::sealed(1, 3)?;
    /// maze.set_on_path(0, 0, true)?;
    /// maze.set_on_path(0, 1, true)?;
    /// let picture = maze.picture(Style::Plain).flags_as_path();
    /// assert_eq!(picture.to_string(), "#######\n#*X*# #\n#######");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn flags_as_path(self) -> Picture<'a> {
        Picture {
            subject: self.subject.with_flags_as_path(),
            ..self
        }
    }

    /// Whether [`Style::Box`] uses a terminal's colours. It is off by default.
    pub fn color(self, color: bool) -> Picture<'a> {
        let colors = if color { Colors::On } else { Colors::Off };
        Picture { colors, ..self }
    }

    /// How many columns of a terminal the text takes.
    pub fn width(&self) -> usize {
        let maze = self.subject.maze;
        let (_, spots) = lattice::size(maze.grid());
        match self.style {
            Style::Plain => match self.plain_width() {
                Width::Single => spots,
                Width::Double => 2 * spots,
            },
            Style::Classic => 2 * spots,
            // Three for each cell, and a frame.
            Style::Box if maze.has_whole_cells() => 3 * spots + 2,
            // Three for each room, and one for each wall between and around them.
            Style::Box => 4 * maze.columns() + 1,
        }
    }

    /// Draws this path, with no search and no flags. Its ends are marked, unless the file or
    /// [`ends`](Self::ends) marks others. `None` draws no path, and nor does one that leaves the maze.
    ///
    /// ```
    /// let maze = powermaze::Maze::open(1, 3)?;
    /// let path = maze.shortest_path((0, 0), (0, 2), 0)?.unwrap();
    /// let picture = maze.picture(powermaze::Style::Plain).path(&path);
    /// assert_eq!(picture.to_string(), "#######\n#S***E#\n#######");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn path(mut self, path: impl Into<Option<&'a Path>>) -> Picture<'a> {
        self.subject = self.subject.with_path(path.into());
        self
    }

    /// Draws [`Style::Plain`] at single width, even where a file would need double width.
    pub(crate) fn single_width(self) -> Picture<'a> {
        Picture {
            plain_width: Some(Width::Single),
            ..self
        }
    }

    /// Single, unless the picture would have neither a floor nor a path. It would then read back as
    /// `tiles`, and not as `rooms`.
    fn plain_width(&self) -> Width {
        if let Some(width) = self.plain_width {
            return width;
        }

        let subject = &self.subject;
        let lacks_floor =
            lattice::lacks_floor_with(subject.maze.grid(), subject.start, &subject.ends());
        if lacks_floor && subject.path().is_none_or(|path| path.length() == 0) {
            Width::Double
        } else {
            Width::Single
        }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scene = self.subject.scene(self.subject.path().as_deref());
        let plain_width = self.plain_width();
        let lines = match self.style {
            Style::Plain | Style::Classic => scene.size().0,
            Style::Box => boxed::lines(&scene),
        };

        // One line at a time, so that the text of a huge maze is never all in memory.
        let mut text = String::new();
        for line in 0..lines {
            text.clear();
            if line > 0 {
                text.push('\n');
            }
            match self.style {
                Style::Plain => ascii::plain(&scene, line, plain_width, &mut text),
                Style::Classic => ascii::classic(&scene, line, &mut text),
                Style::Box => boxed::draw(&scene, line, self.colors, &mut text),
            }
            f.write_str(&text)?;
        }
        Ok(())
    }
}
