//! Where generated mazes go, and in what form. It all follows from `-o`, `--count` and `--json`.

use std::path::{Path, is_separator};

use super::arguments::Generate;
use crate::app::cli::flags::output::{Output, PictureFile};
use crate::app::generating::data::TextForm;
use crate::app::save::kind_of;
use crate::render::ImageFormat;

/// The kind of output. With `--json`, a line for each maze goes to standard output beside any of them.
#[derive(Clone, Copy)]
pub(super) enum Destination<'a> {
    /// One maze as text or data, in a file or on standard output.
    Text,
    /// Only the lines of JSON, in this file or else on standard output.
    Lines(Option<&'a Path>),
    /// An image or a web page of one maze.
    Picture(PictureFile<'a>),
    /// All the mazes in one PDF, as a worksheet or a book.
    Worksheet(&'a Path),
    /// A text file for each maze, in a folder that the user named.
    Folder(&'a Path),
    /// A file for each maze. Its name is the pattern, with a number in place of `{}`.
    Numbered {
        folder: &'a Path,
        pattern: &'a str,
        content: Content<'a>,
    },
}

/// What a file of one maze holds.
#[derive(Clone, Copy)]
pub(super) enum Content<'a> {
    Text(TextForm),
    Picture(PictureFile<'a>),
}

impl<'a> Content<'a> {
    fn named_by(output: &'a Output) -> Content<'a> {
        match output.picture() {
            Some(picture) => Content::Picture(picture),
            None => Content::Text(output.text_form()),
        }
    }
}

impl<'a> Destination<'a> {
    pub fn of(flags: &'a Generate) -> Destination<'a> {
        let Some(path) = flags.output.file() else {
            return if flags.json {
                Destination::Lines(None)
            } else {
                Destination::Text
            };
        };

        let content = Content::named_by(&flags.output);
        if let Some(pattern) = flags.pattern() {
            return Destination::Numbered {
                folder: folder_of(path),
                pattern,
                content,
            };
        }
        if let Content::Picture(picture) = content {
            return match picture.format {
                ImageFormat::Pdf => Destination::Worksheet(path),
                _ => Destination::Picture(picture),
            };
        }

        let is_set = flags.count.is_some();
        if is_set && path.is_dir() {
            Destination::Folder(path)
        } else if flags.json {
            Destination::Lines(Some(path))
        } else if is_set && can_name_a_new_folder(path) {
            Destination::Folder(path)
        } else {
            Destination::Text
        }
    }

    /// Whether it can take a set.
    pub fn holds_many(self) -> bool {
        !matches!(self, Destination::Text | Destination::Picture(_))
    }

    /// The folder in which each maze gets a file of its own.
    pub fn folder(self) -> Option<&'a Path> {
        match self {
            Destination::Folder(folder) | Destination::Numbered { folder, .. } => Some(folder),
            _ => None,
        }
    }

    pub fn worksheet(self) -> Option<&'a Path> {
        match self {
            Destination::Worksheet(file) => Some(file),
            _ => None,
        }
    }

    /// The kind of picture that the mazes become, or `None` for text.
    pub fn image_format(self) -> Option<ImageFormat> {
        match self {
            Destination::Worksheet(_) => Some(ImageFormat::Pdf),
            Destination::Picture(picture)
            | Destination::Numbered {
                content: Content::Picture(picture),
                ..
            } => Some(picture.format),
            _ => None,
        }
    }
}

/// The folder that a file is in, which is `.` for a bare name.
fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

/// A name such as `mazes.txt` was surely meant as a file, unless a `/` follows it.
fn can_name_a_new_folder(path: &Path) -> bool {
    kind_of(path).is_none() || path.to_string_lossy().ends_with(is_separator)
}
