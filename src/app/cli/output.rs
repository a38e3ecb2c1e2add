//! Where results go: to standard output, or whole into a file.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use crate::app::error::{At, CommandError, Result};
use crate::app::save::{check_writable, save_text};
use crate::render::ImageFormat;

pub const PICTURE_KINDS: &str = "a picture is .svg, .png or .pdf, or for `solve` also .html";

#[derive(clap::Args)]
pub struct Output {
    /// Write to this file, and not to standard output
    #[arg(id = "output", short, long, value_name = "FILE")]
    file: Option<PathBuf>,
}

impl Output {
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&file| file != Path::new("-"))
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    /// Whether text goes to a terminal that wants colour.
    pub fn use_color(&self) -> bool {
        self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// The file, if its extension asks for a picture.
    pub fn picture(&self) -> Option<(&Path, ImageFormat)> {
        let kind = match self.extension()?.as_str() {
            "svg" => ImageFormat::Svg,
            "png" => ImageFormat::Png,
            "html" | "htm" => ImageFormat::Html,
            "pdf" => ImageFormat::Pdf,
            _ => return None,
        };
        Some((self.file()?, kind))
    }

    /// Fails now if text could not be written later.
    pub fn check_takes_text(&self) -> Result<()> {
        let Some(file) = self.file() else {
            return Ok(());
        };
        let problem = match self.extension().as_deref() {
            Some("jpg" | "jpeg" | "gif" | "webp" | "bmp") => PICTURE_KINDS,
            _ if self.picture().is_some() => {
                "this command writes text; `show` and `solve` draw pictures"
            }
            _ => return check_writable(file),
        };
        Err(CommandError::at(file, problem))
    }

    fn extension(&self) -> Option<String> {
        Some(self.file()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    pub fn write(&self, text: impl Display) -> Result<()> {
        self.check_takes_text()?;
        match self.file() {
            Some(file) => save_text(file, text),
            None => print(text),
        }
    }

    /// Writes a line to standard output if the file has taken a picture, and else as usual.
    pub fn write_beside_picture(&self, text: impl Display) -> Result<()> {
        if self.picture().is_some() {
            print(format_args!("{text}\n"))
        } else {
            self.write_line(text)
        }
    }

    pub fn write_line(&self, text: impl Display) -> Result<()> {
        self.write(format_args!("{text}\n"))
    }
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: impl Display) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.at(Path::new("standard output")),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn note(text: &str) {
    tell(format_args!("note: {text}"));
}

pub fn notes(texts: &[String]) {
    for text in texts {
        note(text);
    }
}

/// A bar whose length is `value`'s share of `most`. Only 0 has none.
pub fn bar(value: usize, most: usize) -> String {
    const LONGEST: usize = 50;
    "█".repeat(if most <= LONGEST {
        value
    } else {
        (value * LONGEST).div_ceil(most)
    })
}
