//! How a command shows a maze.

use std::path::Path;

use crate::{Image, Picture, Style};

use crate::cli::output::{Kind, Output};
use crate::cli::values;
use crate::command_error::{At, CommandError, Result};
use crate::save::save;

/// What `-o` says for a command that draws.
pub const OUTPUT_HELP: &str =
    "Write to this file: a picture if it ends in .svg or .png, and else text";

pub fn save_image(image: Image, (file, kind): (&Path, Kind)) -> Result<()> {
    let bytes = match kind {
        Kind::Svg => image.to_svg().map(String::into_bytes),
        Kind::Png => image.to_png(),
        Kind::Html | Kind::Unsupported => {
            return Err(CommandError::at(
                file,
                "a picture is .svg or .png, or for `solve` also .html",
            ));
        }
    };
    let bytes = bytes.at(file)?;
    save(file, |out| out.write_all(&bytes))
}

#[derive(clap::Args)]
pub struct Look {
    /// How to draw the maze [default: box on a terminal, else plain]
    #[arg(long, value_name = "NAME", value_parser = values::one_of(Style::ALL, Style::name))]
    style: Option<Style>,
}

impl Look {
    /// The picture in text, or advice if a terminal would wrap its lines.
    pub fn text<'a>(&self, draw: impl Fn(Style) -> Picture<'a>, output: &Output) -> String {
        if !output.is_terminal() {
            return draw(self.style.unwrap_or(Style::Plain)).to_string();
        }
        let color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        let columns = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
        let roomy = draw(self.style.unwrap_or(Style::Box)).color(color);
        let narrow = draw(self.style.unwrap_or(Style::Plain));
        match [roomy, narrow].iter().find(|picture| picture.width() <= columns) {
            Some(picture) => picture.to_string(),
            None => format!(
                "The picture is {} columns wide, and this terminal has {columns}.\n\
                 To see it, add -o maze.png, -o maze.svg or -o maze.txt.",
                narrow.width()
            ),
        }
    }
}
