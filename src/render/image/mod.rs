//! Pictures as SVG, PNG and a web page.

mod canvas;
mod drawing;
#[cfg(feature = "png")]
mod font;
mod heat;
mod page;
#[cfg(feature = "png")]
mod raster;
mod svg;

use super::subject::{Route, Subject};
use crate::direction::Position;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::maze::{Maze, Path, Reach};
use canvas::{Canvas, PAPER};
use drawing::Layout;
use svg::Svg;

/// A picture of a maze as SVG or PNG, from [`Maze::image`] or [`Maze::heat_map`].
///
/// ```
/// use powermaze::{Generator, IMazeSolverWithPower};
///
/// let mut maze = Generator::new(8, 12).generate()?.into_maze();
/// maze.path_search_with_power(0, 0, 7, 11, 2)?;
/// assert!(maze.image().to_svg()?.starts_with("<svg"));
/// assert!(maze.heat_map()?.to_svg()?.contains("LENGTH"));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Image<'a> {
    subject: Subject<'a>,
    /// Shown in place of the path.
    heat: Option<&'a Reach>,
}

impl Maze {
    /// An image of what [`picture`](Self::picture) shows: the walls, the ends and the path.
    pub fn image(&self) -> Image<'_> {
        Image { subject: Subject::of(self), heat: None }
    }

    /// An image of every room's least length, from the last search's start and within its budget.
    ///
    /// # Errors
    /// As for [`reach`](Self::reach).
    pub fn heat_map(&mut self) -> Result<Image<'_>, MazeError> {
        self.reach()?;
        Ok(Image { subject: Subject { end: None, ..Subject::of(self) }, heat: self.known_reach() })
    }
}

impl MazeFile {
    /// An image of the walls and the markers.
    pub fn image(&self) -> Image<'_> {
        let subject = Subject { start: self.start(), end: self.end(), ..Subject::of(self.maze()) };
        Image { subject, ..self.maze().image() }
    }
}

impl<'a> Image<'a> {
    /// Marks these rooms as the start and the end.
    pub fn ends(self, start: Position, end: Position) -> Image<'a> {
        Image { subject: Subject { start: Some(start), end: Some(end), ..self.subject }, ..self }
    }

    /// Draws the flags as a path, if they form one, even though its ends are not known.
    pub fn flags_as_path(self) -> Image<'a> {
        Image { subject: self.subject.with_flags_as_path(), ..self }
    }

    /// Draws this path, and not the one that the maze remembers.
    #[allow(dead_code)]
    pub(crate) fn path(self, path: Option<&'a Path>) -> Image<'a> {
        Image { subject: Subject { route: Route::Given(path), ..self.subject }, ..self }
    }

    /// The image as an SVG document.
    ///
    /// # Errors
    /// [`MazeError::Invalid`] for more than a million rooms, or a side of more than 10,000.
    pub fn to_svg(&self) -> Result<String, MazeError> {
        check_size(self.subject.maze, "an SVG", 1_000_000, "a PNG holds up to 6250000")?;
        let layout = self.layout(40);
        let (width, height) = self.size(layout);
        let mut svg = Svg::default();
        self.draw(layout, &mut svg);
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>A {}x{} maze</title>\n{}</svg>\n",
            self.subject.maze.rows(),
            self.subject.maze.columns(),
            svg.finish()
        ))
    }

    /// The image as the bytes of a PNG file. This needs the feature `png`.
    ///
    /// # Errors
    /// [`MazeError::Invalid`] for more than 6.25 million rooms, or a side of more than 10,000.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>, MazeError> {
        check_size(self.subject.maze, "a PNG", 6_250_000, "text holds any size")?;
        let layout = self.layout(64);
        let mut raster = raster::Raster::new(self.size(layout));
        self.draw(layout, &mut raster);
        raster.encode().map_err(|error| MazeError::Other(error.to_string()))
    }

    /// Rooms shrink to keep the image within about 3000 pixels, but not below 4.
    fn layout(&self, largest_room: u32) -> Layout {
        let longest = self.subject.maze.rows().max(self.subject.maze.columns()) as u32;
        Layout::new(self.subject.maze.walls(), (3000 / longest).clamp(4, largest_room))
    }

    fn size(&self, layout: Layout) -> (u32, u32) {
        if self.heat.is_some() { heat::size_with_legend(layout) } else { layout.size }
    }

    fn draw(&self, layout: Layout, canvas: &mut impl Canvas) {
        let (width, height) = self.size(layout);
        let scene = self.subject.scene();
        canvas.rectangle(0, 0, width, height, PAPER);
        drawing::solid_cells(scene.walls, layout, canvas);
        if let Some(reach) = self.heat {
            heat::rooms(scene.walls, reach, layout, canvas);
            heat::legend(reach, layout, canvas);
        }
        drawing::thin_walls(scene.walls, layout, canvas);
        if self.heat.is_none() {
            drawing::path(&scene, layout, canvas);
        }
        drawing::ends(&scene, layout, canvas);
    }
}

fn check_size(maze: &Maze, what: &str, most_rooms: usize, advice: &str) -> Result<(), MazeError> {
    const LONGEST_SIDE: usize = 10_000;
    let (rows, columns) = (maze.rows(), maze.columns());
    let (limit, advice) = if rows.max(columns) > LONGEST_SIDE {
        (format!("{LONGEST_SIDE} rooms a side"), "text holds any size")
    } else if rows * columns > most_rooms {
        (format!("{most_rooms} rooms"), advice)
    } else {
        return Ok(());
    };
    Err(MazeError::Invalid(format!(
        "{what} holds at most {limit}, and this maze is {rows}x{columns}; {advice}"
    )))
}
