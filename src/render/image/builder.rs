//! The builder of an image that users call.

use super::figure::Figure;
use super::options::{ImageFormat, ImageOptions};
#[cfg(feature = "pdf")]
use super::pdf::{self, Paper};
#[cfg(feature = "png")]
use super::raster;
use super::svg;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path, Reach};
use crate::render::subject::Subject;

/// A picture of a maze as SVG, PNG or PDF, from [`Maze::image`] or [`Maze::heat_map`].
///
/// ```
/// use powermaze::{Generator, IMazeSolverWithPower};
///
/// let mut maze = Generator::new(8, 12).generate()?.into_maze();
/// maze.path_search_with_power(0, 0, 7, 11, 2)?;
/// assert!(maze.image().coordinates().caption().to_svg()?.contains("BUDGET 2"));
/// assert!(maze.heat_map()?.to_svg()?.contains("LENGTH"));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Image<'a> {
    subject: Subject<'a>,
    /// The lengths for a heat map, which is shown in place of the path.
    heat: Option<&'a Reach>,
    options: ImageOptions,
}

impl Maze {
    /// An image of what [`picture`](Self::picture) shows: the walls, the ends and the path.
    pub fn image(&self) -> Image<'_> {
        Image::new(Subject::of(self), None)
    }

    /// An image of every room's least length, from the last search's start and within its budget.
    ///
    /// # Errors
    /// As for [`reach`](Self::reach).
    pub fn heat_map(&mut self) -> Result<Image<'_>, MazeError> {
        // The maze keeps the result, which the image then borrows.
        self.reach()?;

        // The lengths are to every room, so no end is marked.
        let subject = Subject {
            end: None,
            ..Subject::of(self)
        };
        Ok(Image::new(subject, self.known_reach()))
    }
}

impl MazeFile {
    /// An image of the walls, the markers and the doors.
    ///
    /// A generated maze, which has a [`seed`](Self::seed), is drawn as the command draws it: with
    /// ends, by default the corners, a door at each that is on the border, and any budget above 0.
    /// `file.maze().image()` is the closed box.
    pub fn image(&self) -> Image<'_> {
        if self.seed().is_none() {
            return Image::new(Subject::of_file(self), None);
        }

        let mut image = Image::new(Subject::of_generated(self), None);
        // A puzzle cannot be solved without its budget.
        image.options.caption = self.budget() > Some(0);
        image
    }
}

impl<'a> Image<'a> {
    fn new(subject: Subject<'a>, heat: Option<&'a Reach>) -> Image<'a> {
        Image {
            subject,
            heat,
            options: ImageOptions::default(),
        }
    }

    /// Marks these rooms as the start and the end.
    pub fn ends(self, start: Position, end: Position) -> Image<'a> {
        Image {
            subject: self.subject.between(start, end),
            ..self
        }
    }

    /// Draws the flags as a path, if they form one, even though its ends are not known.
    pub fn flags_as_path(self) -> Image<'a> {
        Image {
            subject: self.subject.with_flags_as_path(),
            ..self
        }
    }

    /// Leaves a gap in the outer wall on these sides of these rooms, which [`MazeFile::doors`] gives.
    pub fn doors(mut self, doors: &'a [(Position, Direction)]) -> Image<'a> {
        self.subject.doors = doors;
        self
    }

    /// Writes the budget and the path's length below the maze, as far as they are known.
    pub fn caption(mut self) -> Image<'a> {
        self.options.caption = true;
        self
    }

    /// The budget for the [`caption`](Self::caption), in place of the last search's or the file's.
    pub fn budget(mut self, superpowers: usize) -> Image<'a> {
        self.subject.budget = Some(superpowers);
        self
    }

    /// Numbers the rows and columns, from 0. Where rooms are small, only round numbers are shown.
    pub fn coordinates(mut self) -> Image<'a> {
        self.options.coordinates = true;
        self
    }

    /// Draws faint lines between all rooms or cells, so that steps can be counted.
    pub fn grid_lines(mut self) -> Image<'a> {
        self.options.grid_lines = true;
        self
    }

    /// The side of a room, from 4 to 400 pixels. The default is 40, or 64 in a PNG, and less in a
    /// large maze. On paper an inch has 96 pixels, and a maze shrinks if it would not fit.
    pub fn room_size(mut self, pixels: u32) -> Image<'a> {
        self.options.room_size = Some(pixels);
        self
    }

    /// The width of a thin wall, from 1 pixel to a third of a room. The default is a twelfth.
    pub fn wall_width(mut self, pixels: u32) -> Image<'a> {
        self.options.wall_width = Some(pixels);
        self
    }

    /// Draws this path, with no search and no flags. Its ends are marked, unless the file or
    /// [`ends`](Self::ends) marks others. `None` draws no path, and nor does one that leaves the maze.
    ///
    /// ```
    /// let file = powermaze::Generator::new(8, 12).generate()?;
    /// let path = file.solve()?.unwrap();
    /// assert!(file.image().path(&path).caption().to_svg()?.contains("LENGTH"));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn path(mut self, path: impl Into<Option<&'a Path>>) -> Image<'a> {
        self.subject = self.subject.with_path(path.into());
        self
    }

    /// The image as an SVG document.
    ///
    /// # Errors
    /// [`MazeError::PictureTooLarge`] for more than a million rooms, or a side of more than 10,000.
    /// [`MazeError::OutOfRange`] for a bad setting.
    pub fn to_svg(&self) -> Result<String, MazeError> {
        let figure = Figure::new(self.subject, self.heat, self.options, ImageFormat::Svg)?;
        Ok(svg::document(&figure))
    }

    /// The image as the bytes of a PNG file. This needs the feature `png`.
    ///
    /// # Errors
    /// [`MazeError::PictureTooLarge`] for more than 6.25 million rooms, a side of more than 10,000,
    /// or a [`room_size`](Self::room_size) that makes over 120 million pixels.
    /// [`MazeError::OutOfRange`] for a bad setting.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>, MazeError> {
        let figure = Figure::new(self.subject, self.heat, self.options, ImageFormat::Png)?;
        let mut raster = raster::Raster::new(figure.size());
        figure.draw(&mut raster);

        raster
            .encode()
            .map_err(|error| MazeError::Other(error.to_string()))
    }

    /// The image as the bytes of a PDF file of one page. It always has a [`caption`](Self::caption),
    /// since a printed puzzle cannot be solved without its budget. This needs the feature `pdf`.
    ///
    /// # Errors
    /// As for [`to_svg`](Self::to_svg).
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self, paper: Paper) -> Result<Vec<u8>, MazeError> {
        let options = ImageOptions {
            caption: true,
            ..self.options
        };
        let mut figure = Figure::new(self.subject, self.heat, options, ImageFormat::Pdf)?;
        // Someone with a pencil must see which walls may be crossed.
        figure.thick_outline = true;
        pdf::single_page(&figure, options, paper)
    }
}
