//! How a command shows a maze: the flags for an image, and the style of a picture in text.

use super::output::{Output, PictureFile};
use super::values::set;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::save_bytes;
use crate::render::{ImageFormat, ImageOptions};
use crate::{Image, Paper, Picture, Style, Worksheet};

/// What `-o` says for a command that draws.
pub const OUTPUT_HELP: &str =
    "Write to this file: a picture if it ends in .svg, .png or .pdf, and else text";

/// The width of a terminal that does not say how wide it is.
const USUAL_COLUMNS: usize = 80;

/// Refuses an output whose name asks for anything but text, an image, or one of `other_kinds`.
pub fn check_picture_ending(output: &Output, other_kinds: &[&str]) -> Result<()> {
    output.check(&[&["svg", "png", "pdf"], other_kinds].concat())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures in .svg, .png and .pdf")]
pub struct ImageFlags {
    /// Write the budget, and the length of a drawn path, below the maze
    #[arg(long)]
    pub caption: bool,

    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,

    /// Draw faint lines between all rooms or cells, so that steps can be counted
    #[arg(long)]
    grid_lines: bool,

    /// The side of a room, from 4 to 400 [default: to suit the maze]
    #[arg(long, value_name = "PIXELS")]
    room_size: Option<u32>,

    /// The width of a thin wall, up to a third of a room [default: a twelfth]
    #[arg(long, value_name = "PIXELS")]
    wall_width: Option<u32>,

    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    paper: Option<Paper>,
}

impl ImageFlags {
    /// Fails now if the output could not be written later, or if a flag would have no effect on it.
    /// Besides text and these pictures, the command writes `kinds`.
    pub fn check_output(&self, output: &Output, kinds: &[&str]) -> Result<()> {
        check_picture_ending(output, kinds)?;
        self.check_used_by(output.picture().map(|picture| picture.format))
    }

    /// Refuses a flag that has no effect on this kind of picture. `None` stands for text.
    pub fn check_used_by(&self, format: Option<ImageFormat>) -> Result<()> {
        if let (Some(flag), None | Some(ImageFormat::Html)) = (self.first_given(), format) {
            return Err(needs_output(flag, ".svg, .png or .pdf"));
        }
        if self.paper.is_some() && format != Some(ImageFormat::Pdf) {
            return Err(needs_output("--paper", ".pdf"));
        }
        Ok(())
    }

    /// One of the flags for every kind of image that the user gave, if there is any.
    fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--caption", self.caption),
            ("--coordinates", self.coordinates),
            ("--grid-lines", self.grid_lines),
            ("--room-size", self.room_size.is_some()),
            ("--wall-width", self.wall_width.is_some()),
        ];
        let (flag, _) = flags.into_iter().find(|&(_, is_given)| is_given)?;
        Some(flag)
    }

    /// Fails now if a maze of this many rows and columns could not be drawn later.
    pub fn check_size(&self, output: &Output, size: (usize, usize)) -> Result<()> {
        if let Some(file) = output.picture() {
            self.options().layout(file.format, size).at(file.path)?;
        }
        Ok(())
    }

    /// Draws the image with these flags, and writes it to the file.
    pub fn save(&self, image: Image, file: PictureFile) -> Result<()> {
        save_bytes(file.path, &self.draw(image, file)?)
    }

    /// Draws the image with these flags, and gives the bytes for the file.
    pub fn draw(&self, mut image: Image, file: PictureFile) -> Result<Vec<u8>> {
        if self.caption {
            image = image.caption();
        }
        if self.coordinates {
            image = image.coordinates();
        }
        if self.grid_lines {
            image = image.grid_lines();
        }
        image = set(image, self.room_size, Image::room_size);
        image = set(image, self.wall_width, Image::wall_width);

        let path = file.path;
        match file.format {
            ImageFormat::Svg => image.to_svg().map(String::into_bytes).at(path),
            ImageFormat::Png => image.to_png().at(path),
            ImageFormat::Pdf => image.to_pdf(self.paper.unwrap_or_default()).at(path),
            ImageFormat::Html => Err(CommandError::at(path, "an image is .svg, .png or .pdf")),
        }
    }

    /// A worksheet with the settings of these flags, and no mazes yet.
    pub fn empty_worksheet(&self) -> Worksheet {
        // A worksheet already says all that a caption would.
        let options = ImageOptions {
            caption: false,
            ..self.options()
        };
        Worksheet::new(Vec::new())
            .with_options(options)
            .paper(self.paper.unwrap_or_default())
    }

    fn options(&self) -> ImageOptions {
        ImageOptions {
            caption: self.caption,
            coordinates: self.coordinates,
            grid_lines: self.grid_lines,
            room_size: self.room_size,
            wall_width: self.wall_width,
        }
    }
}

fn needs_output(flag: &str, endings: &str) -> CommandError {
    CommandError(format!(
        "{flag} needs -o with a file that ends in {endings}"
    ))
}

#[derive(clap::Args)]
pub struct Look {
    /// How to draw the maze [default: box on a terminal, else plain]
    #[arg(long, value_name = "NAME")]
    style: Option<Style>,
}

impl Look {
    /// The picture in text, or advice if a terminal would wrap its lines. `draw` gives it in any style.
    pub fn text<'a>(&self, draw: impl Fn(Style) -> Picture<'a>, output: &Output) -> String {
        if !output.is_terminal() {
            return draw(self.style.unwrap_or(Style::Plain)).to_string();
        }

        let columns = match terminal_size::terminal_size() {
            Some((width, _height)) => usize::from(width.0),
            None => USUAL_COLUMNS,
        };
        let best = draw(self.style.unwrap_or(Style::Box)).color(output.use_color());
        if best.width() <= columns {
            return best.to_string();
        }

        // The plain style is about half as wide.
        let narrow = draw(self.style.unwrap_or(Style::Plain));
        if narrow.width() <= columns {
            return narrow.to_string();
        }
        format!(
            "The picture is {} columns wide, and this terminal has {columns}.\n\
             To see it, add -o maze.png, -o maze.svg or -o maze.txt.",
            narrow.width()
        )
    }
}
