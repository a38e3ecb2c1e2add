//! `powermaze show`: one maze as text or as a picture, or several as a worksheet or a book.

use std::path::{Path, PathBuf};

use super::flags::input::Input;
use super::flags::output::Output;
use super::flags::picture::{ImageFlags, Look, OUTPUT_HELP};
use super::flags::sheets::SheetFlags;
use super::outcome::Outcome;
use super::terminal::notes;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::{Batch, check_files};
use crate::app::system::read::files_below;
use crate::{MazeFile, Worksheet};

/// Draw a maze without solving it, or make a worksheet or a book of several
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze show maze.txt --style classic\n  powermaze show maze.txt -o maze.svg\n  \
                  powermaze show levels --book -o book.pdf"
)]
#[command(mut_arg("output", |output| output.help(OUTPUT_HELP)))]
pub struct Show {
    #[command(flatten)]
    look: Look,

    /// The budget to write in a caption or a PDF [default: the file's]
    #[arg(long, value_name = "K")]
    power: Option<usize>,

    /// Draw a gap in the outer wall at each end
    #[arg(long)]
    doors: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
    /// More files or folders, for a worksheet or a book
    #[arg(help_heading = None)]
    more: Vec<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    image: ImageFlags,
}

impl Show {
    pub fn run(self) -> Result<Outcome> {
        self.image.check_output(&self.output, &[])?;

        let has_several_files = !self.more.is_empty() || self.input.file.is_dir();
        if has_several_files || self.sheet.first_given().is_some() {
            self.write_worksheet()?;
        } else {
            self.write_one_maze()?;
        }
        Ok(Outcome::Success)
    }

    fn write_one_maze(&self) -> Result<()> {
        self.output.keep(&[&self.input.file])?;
        let file = self.read(&self.input)?;
        self.image.check_size(&self.output, file.maze().size())?;
        if self.image.caption && file.budget().is_none() {
            let problem = "the file gives no budget for --caption to show; add --power";
            return Err(CommandError::at(self.input.name(), problem));
        }

        match self.output.picture() {
            Some(target) => self.image.save(file.image(), target),
            None => {
                let text = self.look.text(|style| file.picture(style), &self.output);
                self.output.write_line(text)
            }
        }
    }

    fn write_worksheet(&self) -> Result<()> {
        let sheets = match self.output.file() {
            Some(file) if self.output.is("pdf") => file,
            _ => {
                let problem = "a worksheet or a book needs -o with a file that ends in .pdf";
                return Err(CommandError(problem.into()));
            }
        };
        self.sheet.check(Some(sheets))?;

        let mut outputs = vec![sheets];
        outputs.extend(self.sheet.key.as_deref());
        let mut inputs = self.given_paths();
        inputs.extend(self.sheet.font.as_deref());
        check_files(&outputs, &inputs, &[])?;

        let settings = self.sheet.empty_worksheet(&self.image)?;
        let worksheet = settings.with_mazes_of(Worksheet::named(self.read_all()?));
        let mut batch = Batch::default();
        self.sheet.add_to(&mut batch, &worksheet, Some(sheets))?;
        batch.publish()
    }

    /// The files and folders on the command line, in order.
    fn given_paths(&self) -> Vec<&Path> {
        let mut paths = vec![self.input.file.as_path()];
        paths.extend(self.more.iter().map(PathBuf::as_path));
        paths
    }

    /// Every maze, with the name of its file.
    fn read_all(&self) -> Result<Vec<(String, MazeFile)>> {
        let mut input = self.input.clone();
        let mut mazes = Vec::new();
        for path in self.given_paths() {
            for file in self.files_at(path)? {
                input.file = file;
                let maze = self.read(&input)?;
                // The worksheet would find a fault in the ends too, but could not name the file.
                maze.puzzle().at(input.name())?;
                mazes.push((input.title(), maze));
            }
        }
        Ok(mazes)
    }

    /// A file itself, or the files below a folder in the order of their names.
    fn files_at(&self, path: &Path) -> Result<Vec<PathBuf>> {
        if !path.is_dir() {
            return Ok(vec![path.into()]);
        }

        let mut files: Vec<PathBuf> = files_below(path).collect::<Result<_, _>>().at(path)?;
        // A worksheet keeps the plain order, so that a key always matches sheets that were printed earlier.
        if self.sheet.book {
            files.sort_by_cached_key(|file| with_long_numbers(file));
        }
        Ok(files)
    }

    fn read(&self, input: &Input) -> Result<MazeFile> {
        let file = input.read(self.power)?;
        notes(&file.notes.with_flags());
        if self.doors {
            file.with_doors().at(input.name())
        } else {
            Ok(file)
        }
    }
}

/// The path with zeros in front of each number, so that `level-9` sorts before `level-10`.
fn with_long_numbers(path: &Path) -> PathBuf {
    /// Enough for any seed.
    const DIGITS: usize = 20;

    let letters: Vec<char> = path.to_string_lossy().chars().collect();
    let mut padded = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded += &"0".repeat(DIGITS.saturating_sub(run.len()));
        }
        padded.extend(run);
    }
    padded.into()
}
