use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::app::files::has_extension;
use crate::render::ImageFormat;

use super::maze_flags::{Ends, MazeFlags};
use super::output::{Output, note, notes, tell};
use super::picture::ImageFlags;
use super::progress;
use crate::app::error::{CommandError, Result};
use crate::app::save::{check_files, save, save_text};
use crate::app::sets::{self, MazeFolder};
use crate::render::SheetFormat;
use crate::{Generator, MazeFile};

const MOST_MAZES: usize = 100_000;
const SETS: &str = "Sets and worksheets";

/// Make a random maze, a puzzle with one right answer, or worksheets
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  powermaze generate --size 20x30 --ends farthest --doors -o maze.png\n  \
                  powermaze generate --size 12x12 --unique --power 2 -o puzzle.txt\n  \
                  powermaze generate --size 12x12 --unique --power 2 --count 30 -o sheets.pdf --key answers.pdf"
)]
#[command(mut_arg("output", |output| output.help("Write to this file: a picture if it ends in .svg or .png, a worksheet if in .pdf, a page that plays the carving if in .html, data if in .json or .csv, and else text")))]
pub struct Generate {
    #[command(flatten)]
    maze: MazeFlags,

    /// Fixes the maze, on every platform and in every release [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    output: Output,

    /// Make this many mazes, from the seed upwards, into the folder or the .pdf that -o names
    #[arg(long, value_name = "N", help_heading = SETS)]
    count: Option<usize>,

    /// Write each maze's seed, path and length to this .pdf
    #[arg(long, value_name = "FILE", help_heading = SETS)]
    key: Option<PathBuf>,

    /// How many mazes go on a page, from 1 to 6 [default: 1]
    #[arg(long, value_name = "N", help_heading = SETS)]
    per_page: Option<usize>,

    #[command(flatten)]
    image: ImageFlags,
}

impl Generate {
    pub fn run(mut self) -> Result<Outcome> {
        self.maze.format = self.maze.format.or(self.output.format_of_table());
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let generator = self.maze.generator()?.seed(seed);
        self.check(generator.planned_size()?)?;
        // A puzzle cannot be solved without its budget.
        self.image.caption |= generator.budget() > Some(0);
        let folder = self
            .folder()
            .map(|path| MazeFolder::new(path, self.count()))
            .transpose()?;

        let mut mazes = match self.count {
            Some(count) => self.make_many(&generator, count, folder.as_ref())?,
            None => vec![(seed, make_one(&generator)?)],
        };
        if self.seed.is_none() {
            tell(format_args!("seed: {seed}"));
        }
        if self.output.picture().is_some() && self.maze.ends != Some(Ends::None) {
            mazes = mazes
                .into_iter()
                .map(|(seed, file)| (seed, file.with_fitting_doors()))
                .collect();
        }

        // Every PDF is drawn before anything is written, so that an error leaves no part behind.
        let pdfs = sets::draw_pdfs(
            &mazes,
            self.sheet_format(),
            self.sheets(),
            self.key.as_deref(),
        )?;
        match (folder, self.output.picture()) {
            (Some(folder), _) => folder.finish()?,
            (None, None) => self.output.write_maze(&self.as_text(&mazes[0].1))?,
            (None, Some((_, ImageFormat::Pdf))) => {}
            (None, Some((file, ImageFormat::Html))) => {
                save_text(file, generator.to_html(&format!("Seed {seed}"))?)?
            }
            (None, Some(target)) => {
                let file = &mazes[0].1;
                self.image
                    .save(file.image().budget(file.budget().unwrap_or(0)), target)?;
            }
        }
        for (file, bytes) in pdfs {
            save(file, |out| out.write_all(&bytes))?;
        }
        Ok(Outcome::Success)
    }

    /// Refuses, before the work, whatever could not be drawn or written.
    fn check(&self, size: (usize, usize)) -> Result<()> {
        self.check_count().map_err(CommandError)?;
        if self.folder().is_none() {
            ImageFlags::default().check_output(&self.output, &["html", "json", "csv", "tsv"])?;
        }
        if let Some(key) = self
            .key
            .as_deref()
            .filter(|key| !has_extension(key, &["pdf"]))
        {
            return Err(CommandError::at(
                key,
                "--key writes a PDF, so its file must end in .pdf",
            ));
        }
        let files = [
            self.output.file().filter(|_| self.folder().is_none()),
            self.key.as_deref(),
        ];
        let files: Vec<&Path> = files.into_iter().flatten().collect();
        check_files(
            &files,
            self.maze.mask.as_deref().as_slice(),
            self.folder().as_slice(),
        )?;

        let kind = self.output.picture().map(|(_, kind)| kind);
        self.image.check_used_by(if self.writes_pdf() {
            Some(ImageFormat::Pdf)
        } else {
            kind
        })?;
        self.image.check_size(&self.output, size)?;
        if self.writes_pdf() {
            self.sheet_format().panels(size, self.count())?;
        }
        Ok(())
    }

    fn check_count(&self) -> Result<(), String> {
        let count = self.count();
        let takes_many = match self.folder() {
            Some(path) => path.is_dir() || !has_extension(path, &["txt", "json", "csv", "tsv"]),
            None => self.sheets().is_some(),
        };
        if !(1..=MOST_MAZES).contains(&count) {
            Err(format!(
                "--count is {count}, but must be from 1 to {MOST_MAZES}"
            ))
        } else if self.count.is_some() && !takes_many {
            Err("--count needs -o with a folder, or with a file that ends in .pdf".into())
        } else if self.per_page.is_some() && !self.writes_pdf() {
            Err("--per-page needs -o with a file that ends in .pdf, or --key".into())
        } else {
            Ok(())
        }
    }

    /// The maze as its text should have it.
    fn as_text<'a>(&self, file: &'a MazeFile) -> Cow<'a, MazeFile> {
        match self.maze.keep_budget {
            Some(false) => Cow::Owned(file.clone().without_budget()),
            _ => Cow::Borrowed(file),
        }
    }

    /// Makes a set, each maze with its seed. It keeps them only for a PDF, since a large set may not
    /// fit in memory.
    fn make_many(
        &self,
        generator: &Generator,
        count: usize,
        folder: Option<&MazeFolder>,
    ) -> Result<Vec<(u64, MazeFile)>> {
        let bar = progress::bar("Generating", count as u64);
        let mut kept = Vec::new();
        for (index, maze) in generator.generate_many(count).enumerate() {
            let (seed, file) = maze?;
            for text in file.notes() {
                bar.suspend(|| note(&format!("maze {}: {text}", index + 1)));
            }
            if let Some(folder) = folder {
                folder.add(index, &self.as_text(&file))?;
            }
            if self.writes_pdf() {
                kept.push((seed, file));
            }
            bar.inc(1);
        }
        Ok(kept)
    }

    fn count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    /// The output, if it is a folder of mazes.
    fn folder(&self) -> Option<&Path> {
        self.output
            .file()
            .filter(|_| self.count.is_some() && self.output.picture().is_none())
    }

    /// The output, if it is a worksheet.
    fn sheets(&self) -> Option<&Path> {
        self.output
            .picture()
            .filter(|&(_, kind)| kind == ImageFormat::Pdf)
            .map(|(file, _)| file)
    }

    fn writes_pdf(&self) -> bool {
        self.sheets().is_some() || self.key.is_some()
    }

    fn sheet_format(&self) -> SheetFormat {
        self.image.sheet_format(self.per_page.unwrap_or(1))
    }
}

fn make_one(generator: &Generator) -> Result<MazeFile> {
    let bar = progress::bar("Generating", 1000);
    let file = generator.generate_with_progress(|done| bar.set_position((done * 1000.0) as u64))?;
    drop(bar);
    notes(file.notes());
    Ok(file)
}
