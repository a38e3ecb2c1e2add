//! How a command shows a maze.

use std::path::Path;

use super::output::Output;
use super::values::set;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::save_bytes;
use crate::render::{ImageFormat, ImageOptions};
use crate::{Image, MazeFile, Paper, Picture, Style, Worksheet};

/// What `-o` says for a command that draws.
pub const OUTPUT_HELP: &str =
    "Write to this file: a picture if it ends in .svg, .png or .pdf, and else text";

#[derive(clap::Args, Default)]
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
        output.check(&[&["svg", "png", "pdf"], kinds].concat())?;
        self.check_used_by(output.picture().map(|(_, kind)| kind))
    }

    /// Refuses a flag that has no effect on this kind of picture, or on text.
    pub fn check_used_by(&self, kind: Option<ImageFormat>) -> Result<()> {
        let given = [
            ("--caption", self.caption),
            ("--coordinates", self.coordinates),
            ("--grid-lines", self.grid_lines),
            ("--room-size", self.room_size.is_some()),
            ("--wall-width", self.wall_width.is_some()),
        ];
        let (flag, files) = match (kind, given.into_iter().find(|&(_, is_given)| is_given)) {
            (None | Some(ImageFormat::Html), Some((flag, _))) => (flag, ".svg, .png or .pdf"),
            _ if self.paper.is_some() && kind != Some(ImageFormat::Pdf) => ("--paper", ".pdf"),
            _ => return Ok(()),
        };
        Err(CommandError(format!(
            "{flag} needs -o with a file that ends in {files}"
        )))
    }

    /// Fails now if a maze of this many rows and columns could not be drawn later.
    pub fn check_size(&self, output: &Output, size: (usize, usize)) -> Result<()> {
        let Some((file, kind)) = output.picture() else {
            return Ok(());
        };
        self.options().layout(kind, size).map(drop).at(file)
    }

    pub fn save(&self, image: Image, target: (&Path, ImageFormat)) -> Result<()> {
        let bytes = self.draw(image, target)?;
        save_bytes(target.0, &bytes)
    }

    pub fn draw(&self, mut image: Image, (file, kind): (&Path, ImageFormat)) -> Result<Vec<u8>> {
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

        match kind {
            ImageFormat::Svg => image.to_svg().map(String::into_bytes).at(file),
            ImageFormat::Png => image.to_png().at(file),
            ImageFormat::Pdf => image.to_pdf(self.paper.unwrap_or_default()).at(file),
            ImageFormat::Html => Err(CommandError::at(file, "an image is .svg, .png or .pdf")),
        }
    }

    pub fn worksheet(&self, mazes: Vec<(String, MazeFile)>) -> Worksheet {
        // A worksheet already says all that a caption would.
        let options = ImageOptions {
            caption: false,
            ..self.options()
        };
        Worksheet::named(mazes, options).paper(self.paper.unwrap_or_default())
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

#[derive(clap::Args)]
pub struct Look {
    /// How to draw the maze [default: box on a terminal, else plain]
    #[arg(long, value_name = "NAME")]
    style: Option<Style>,
}

impl Look {
    /// The picture in text, or advice if a terminal would wrap its lines.
    pub fn text<'a>(&self, draw: impl Fn(Style) -> Picture<'a>, output: &Output) -> String {
        if !output.is_terminal() {
            return draw(self.style.unwrap_or(Style::Plain)).to_string();
        }
        let columns = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
        let wide = draw(self.style.unwrap_or(Style::Box)).color(output.use_color());
        let narrow = draw(self.style.unwrap_or(Style::Plain));
        match [wide, narrow]
            .iter()
            .find(|picture| picture.width() <= columns)
        {
            Some(picture) => picture.to_string(),
            None => format!(
                "The picture is {} columns wide, and this terminal has {columns}.\n\
                 To see it, add -o maze.png, -o maze.svg or -o maze.txt.",
                narrow.width()
            ),
        }
    }
}
