use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::flags::maze::{Ends, MazeFlags};
use super::flags::output::Output;
use super::flags::picture::ImageFlags;
use super::flags::sheets::SheetFlags;
use super::outcome::Outcome;
use super::progress;
use super::terminal::{note, notes, tell};
use crate::app::error::{CommandError, Result};
use crate::app::generating::data;
use crate::app::generating::sets::{self, MazeFolder, Member};
use crate::app::save::{check_files, save_bytes};
use crate::app::system::names::has_extension;
use crate::generate::repeats::MOST_REMEMBERED;
use crate::render::ImageFormat;
use crate::{Generator, MazeFile};

const MOST_MAZES: usize = 100_000;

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

    /// Make this many mazes, from the seed upwards, for --json or for -o with a folder, a .pdf or a name such as 'maze-{}.png'
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Write a line of JSON for each maze, with its seed, ends, answer and text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    image: ImageFlags,
}

impl Generate {
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("jsonl") && self.pattern().is_none();
        self.maze.format = self.maze.format.or(self.output.format_of_table());
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let generator = self.maze.generator()?.seed(seed);
        self.check(generator.planned_size()?)?;
        let pattern = self.pattern().unwrap_or("maze-{}.txt");
        let folder = self
            .folder()
            .map(|path| MazeFolder::new(path, pattern, self.count()))
            .transpose()?;
        if self.seed.is_none() {
            tell(format_args!("seed: {seed}"));
        }
        let mazes = match self.count {
            None if !self.json && folder.is_none() => vec![(seed, make_one(&generator)?)],
            _ => self.make_set(&generator, seed, folder.as_ref())?,
        };

        let for_pdf = mazes.iter().filter(|_| self.writes_pdf());
        let for_pdf = for_pdf.map(|(seed, file)| (format!("Seed {seed}"), self.as_picture(file)));
        let pdfs = self.sheet.draw(
            &self.sheet.worksheet(for_pdf.collect(), &self.image),
            self.sheets(),
        )?;
        match (folder, self.output.picture()) {
            (Some(folder), _) => folder.finish()?,
            (None, Some((_, ImageFormat::Pdf))) => {}
            (None, Some((file, _))) => {
                let content = self.content(&generator, seed, &mazes[0].1)?;
                save_bytes(file, &content)?;
            }
            (None, None) if self.json => {}
            (None, None) => self.output.write_maze(&self.as_text(&mazes[0].1))?,
        }
        for (file, bytes) in pdfs {
            save_bytes(file, &bytes)?;
        }
        Ok(Outcome::Success)
    }

    /// Refuses, before the work, whatever could not be drawn or written.
    fn check(&self, size: (usize, usize)) -> Result<()> {
        self.check_count().map_err(CommandError)?;
        if self.folder().is_none() || self.pattern().is_some() {
            let data: &[&str] = if self.json {
                &["html", "json", "jsonl"]
            } else {
                &["html", "json", "csv", "tsv"]
            };
            ImageFlags::default().check_output(&self.output, data)?;
        }
        self.sheet.check(self.sheets())?;
        let files = [
            self.output.file().filter(|_| self.folder().is_none()),
            self.sheet.key.as_deref(),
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
            self.sheet
                .worksheet(Vec::new(), &self.image)
                .panels(size, self.count())?;
        }
        Ok(())
    }

    fn check_count(&self) -> Result<(), String> {
        let count = self.count();
        let takes_many = match self.folder() {
            Some(path) => path.is_dir() || !has_extension(path, &["txt", "json", "csv", "tsv"]),
            None => self.sheets().is_some() || (self.json && self.output.picture().is_none()),
        };
        if count == 0 || (count > MOST_MAZES && (self.folder().is_some() || self.writes_pdf())) {
            Err(format!(
                "--count is {count}, but must be at least 1, and at most {MOST_MAZES} except for --json"
            ))
        } else if self.count.is_some() && !takes_many {
            Err(
                "--count needs --json, or -o with a folder, a .pdf or a name such as 'maze-{}.png'"
                    .into(),
            )
        } else {
            Ok(())
        }
    }

    /// Writes each maze's file and its line of JSON. It keeps the mazes only for a picture or a key of
    /// them all, since a large set may not fit in memory.
    fn make_set(
        &self,
        generator: &Generator,
        first_seed: u64,
        folder: Option<&MazeFolder>,
    ) -> Result<Vec<(u64, MazeFile)>> {
        let job = |Member { number, seed, file }: &Member| {
            if let Some(folder) = folder {
                folder.add(*number, &self.content(generator, *seed, file)?)?;
            }
            let line = || {
                data::line(
                    *seed,
                    generator.chosen_algorithm(),
                    file,
                    &self.as_text(file),
                )
            };
            Ok(self.json.then(line).transpose()?.unwrap_or_default())
        };
        let is_one_picture = folder.is_none() && self.output.picture().is_some();
        let lines_go_to = self
            .output
            .file()
            .filter(|_| folder.is_none() && !is_one_picture);
        let (mut kept, mut last_seed, mut repeats) = (Vec::new(), first_seed, 0);
        let bar = progress::bar("Generating", self.count() as u64);
        // Files are still owed after a reader has closed the pipe.
        let may_stop = folder.is_none() && !is_one_picture && !self.writes_pdf();
        let is_whole = super::terminal::stream(lines_go_to, may_stop, |write| {
            let take = |Member { number, seed, file }, line: String| {
                for text in file.notes.with_flags() {
                    bar.suspend(|| note(&format!("maze {number}: {text}")));
                }
                bar.inc(1);
                last_seed = seed;
                kept.extend((is_one_picture || self.writes_pdf()).then_some((seed, file)));
                write(&line)
            };
            repeats = sets::for_each(generator, self.count(), job, take)?.count;
            Ok(())
        })?;
        drop(bar);
        if is_whole && self.count() > 1 {
            tell(format_args!("seeds: {first_seed} to {last_seed}"));
        }
        match repeats {
            0 => {}
            _ if self.maze.distinct => note(&format!("repeats passed over: {repeats}")),
            _ => {
                let least = if self.count() > MOST_REMEMBERED {
                    "at least "
                } else {
                    ""
                };
                note(&format!(
                    "mazes that repeat an earlier one: {least}{repeats}; --distinct passes over them"
                ));
            }
        }
        Ok(kept)
    }

    /// One maze as the kind of file that the output names.
    fn content(&self, generator: &Generator, seed: u64, file: &MazeFile) -> Result<Vec<u8>> {
        Ok(match self.output.picture() {
            Some((_, ImageFormat::Html)) => generator
                .clone()
                .seed(seed)
                .to_html(&format!("Seed {seed}"))?
                .into(),
            Some(target) => {
                let picture = self.as_picture(file);
                let budget = file.budget().unwrap_or(0);
                let mut image = picture.image().budget(budget);
                if budget > 0 {
                    // A puzzle cannot be solved without its budget.
                    image = image.caption();
                }
                self.image.draw(image, target)?
            }
            None => {
                let file = self.as_text(file);
                self.output
                    .maze_data(&file)?
                    .unwrap_or_else(|| file.to_string())
                    .into()
            }
        })
    }

    fn as_text<'a>(&self, file: &'a MazeFile) -> Cow<'a, MazeFile> {
        match self.maze.keep_budget {
            Some(false) => Cow::Owned(file.clone().without_budget()),
            _ => Cow::Borrowed(file),
        }
    }

    fn as_picture(&self, file: &MazeFile) -> MazeFile {
        let has_ends = self.output.picture().is_some() && self.maze.ends != Some(Ends::None);
        if has_ends {
            file.clone().with_fitting_doors()
        } else {
            file.clone()
        }
    }

    fn count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    /// The output's name, if it has a place for each maze's number.
    fn pattern(&self) -> Option<&str> {
        self.output
            .file()?
            .file_name()?
            .to_str()
            .filter(|name| self.count.is_some() && name.contains("{}"))
    }

    /// The folder that takes a file for each maze, if there is one.
    fn folder(&self) -> Option<&Path> {
        let file = self.output.file().filter(|_| self.count.is_some())?;
        match self.pattern() {
            Some(_) => Some(
                file.parent()
                    .filter(|parent| *parent != Path::new(""))
                    .unwrap_or(Path::new(".")),
            ),
            None => {
                (self.output.picture().is_none() && (!self.json || file.is_dir())).then_some(file)
            }
        }
    }

    /// The output, if it is a worksheet.
    fn sheets(&self) -> Option<&Path> {
        self.output
            .file()
            .filter(|_| self.output.is("pdf") && self.pattern().is_none())
    }

    fn writes_pdf(&self) -> bool {
        self.sheets().is_some() || self.sheet.key.is_some()
    }
}

fn make_one(generator: &Generator) -> Result<MazeFile> {
    let bar = progress::bar("Generating", 1000);
    let file = generator.generate_with_progress(|done| bar.set_position((done * 1000.0) as u64))?;
    drop(bar);
    notes(&file.notes.with_flags());
    Ok(file)
}
