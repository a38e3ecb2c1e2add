//! Where results go: to standard output, or whole into a file.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use crate::app::cli::terminal::print;
use crate::app::error::Result;
use crate::app::generating::data::TextForm;
use crate::app::save::{Batch, check_ending, check_files, kind_of, save_text};
use crate::render::ImageFormat;
use crate::{Format, MazeFile};

/// A file whose name asks for a picture.
#[derive(Clone, Copy)]
pub struct PictureFile<'a> {
    pub path: &'a Path,
    pub format: ImageFormat,
}

#[derive(clap::Args)]
pub struct Output {
    /// Write to this file, and not to standard output
    #[arg(id = "output", short, long, value_name = "FILE")]
    file: Option<PathBuf>,
}

impl Output {
    /// The file to write, or `None` for standard output, which `-o -` also names.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&file| file != Path::new("-"))
    }

    /// Hands over the file, so that the text goes to standard output.
    pub fn take_file(&mut self) -> Option<PathBuf> {
        self.file.take()
    }

    /// Whether text goes to a terminal, and not to a file or a pipe.
    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    /// Whether text goes to a terminal that wants colour.
    pub fn use_color(&self) -> bool {
        self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// The file, if its extension asks for a picture.
    pub fn picture(&self) -> Option<PictureFile<'_>> {
        let format = match self.extension()?.as_str() {
            "svg" => ImageFormat::Svg,
            "png" => ImageFormat::Png,
            "html" => ImageFormat::Html,
            "pdf" => ImageFormat::Pdf,
            _ => return None,
        };
        let path = self.file()?;
        Some(PictureFile { path, format })
    }

    /// Fails now if the file could not be written later, or would replace one of the inputs.
    pub fn keep(&self, inputs: &[&Path]) -> Result<()> {
        check_files(self.file().as_slice(), inputs, &[])
    }

    /// Refuses a kind of file other than `kinds`, which the command writes besides text.
    pub fn check(&self, kinds: &[&str]) -> Result<()> {
        match self.file() {
            Some(file) => check_ending(file, "this command", kinds),
            None => Ok(()),
        }
    }

    /// Whether the file's name asks for this kind.
    pub fn is(&self, kind: &str) -> bool {
        self.extension().is_some_and(|extension| extension == kind)
    }

    /// The ending of the file's name, in lower case.
    fn extension(&self) -> Option<String> {
        kind_of(self.file()?)
    }

    /// Adds the text to a batch of files, or else prints it now.
    pub fn add_to(&self, batch: &mut Batch, text: impl Display) -> Result<()> {
        match self.file() {
            Some(file) => batch.add_text(file, text),
            None => print(text),
        }
    }

    /// Writes the text at once, to the file or else to standard output.
    pub fn write(&self, text: impl Display) -> Result<()> {
        match self.file() {
            Some(file) => save_text(file, text),
            None => print(text),
        }
    }

    /// The format to write a maze in, if the file's name settles that.
    pub fn format_of_table(&self) -> Option<Format> {
        match self.text_form() {
            TextForm::Table(_) => Some(Format::Grid),
            _ => None,
        }
    }

    /// The form in which the file's name asks for a maze to be written.
    pub fn text_form(&self) -> TextForm {
        match self.extension().as_deref() {
            Some("json") => TextForm::Json,
            Some("csv") => TextForm::Table(","),
            Some("tsv") => TextForm::Table("\t"),
            _ => TextForm::Plain,
        }
    }

    /// Adds the maze to a batch of files, or else prints it now.
    pub fn add_maze(&self, batch: &mut Batch, maze: &MazeFile) -> Result<()> {
        match self.text_form() {
            // This writes a huge maze row by row, with no copy of its text in memory.
            TextForm::Plain => self.add_to(batch, maze),
            form => self.add_to(batch, form.write(maze)?),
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

    /// Like [`write`](Self::write), with a newline after the text.
    pub fn write_line(&self, text: impl Display) -> Result<()> {
        self.write(format_args!("{text}\n"))
    }
}
