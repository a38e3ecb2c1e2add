use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::path::{Path, is_separator};

use super::flags::maze::{Ends, MazeFlags};
use super::flags::output::Output;
use super::flags::picture::ImageFlags;
use super::flags::sheets::SheetFlags;
use super::flags::values::{self, set};
use super::outcome::Outcome;
use super::progress;
use super::terminal::{OnClose, note, notes, stream, tell};
use crate::app::error::{CommandError, Result};
use crate::app::generating::data;
use crate::app::generating::sets::{MazeFolder, Set};
use crate::app::save::{Batch, check_files, kind_of};
use crate::render::ImageFormat;
use crate::{Generator, MazeFile};

const MOST_MAZES: usize = 100_000;

/// Make a random maze, a puzzle with one right answer, or worksheets
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  powermaze generate --size 20x30 --difficulty hard --doors -o maze.png\n  \
                  powermaze generate --size 12x12 --unique --power 2 -o puzzle.txt\n  \
                  powermaze generate --size 12x12 --unique --power 2 --count 30 -o sheets.pdf --key answers.pdf"
)]
#[command(mut_arg("output", |output| output.help("Write to this file: a picture if it ends in .svg or .png, a worksheet if in .pdf, a page that plays the carving if in .html, data if in .json or .csv, and text if in .txt")))]
pub struct Generate {
    #[command(flatten)]
    maze: MazeFlags,

    /// Fixes the maze, on every platform and in every release [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    output: Output,

    /// Make this many different mazes, for --json or for -o with a folder, a .pdf or a name such as 'maze-{}.png'
    #[arg(long, value_name = "N", group = "set")]
    count: Option<usize>,
    /// In place of --count: make the mazes of exactly these seeds, both included
    #[arg(long, value_name = "A..B", value_parser = values::seeds, group = "set", conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,
    /// With =false, let a set have the same maze twice
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", requires = "set")]
    distinct: Option<bool>,
    /// Write a line of JSON for each maze, with its seed, ends, answer and text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    image: ImageFlags,
}

/// Where the mazes go.
#[derive(Clone, Copy)]
enum Destination<'a> {
    /// A file for each maze. Its name is the pattern, with a number in place of `{}`.
    Folder(&'a Path, &'a str),
    Worksheet(&'a Path),
    /// A picture or a page of one maze.
    Picture(&'a Path),
    /// Only the lines of JSON, in a file or on standard output.
    Lines,
    /// One maze as text or data, in a file or on standard output.
    Text,
}

/// What is to be written of one maze of a set. A part that is not wanted is empty.
#[derive(Default)]
struct Prepared {
    content: Vec<u8>,
    line: String,
    notes: Vec<String>,
    /// With its seed. It is large and seldom wanted, so it is boxed.
    maze: Option<Box<(u64, MazeFile)>>,
}

impl Generate {
    pub fn run(mut self) -> Result<Outcome> {
        if let Some(seeds) = &self.seeds {
            // One that is too long to count can never be finished either.
            let more = usize::try_from(seeds.end() - seeds.start()).unwrap_or(usize::MAX);
            self.count = Some(more.saturating_add(1));
            self.seed = Some(*seeds.start());
        }
        self.json |= self.output.is("jsonl") && self.pattern().is_none();
        self.maze.format = self.maze.format.or(self.output.format_of_table());
        let generator = self.generator()?;
        let destination = self.destination();
        self.check(destination, generator.planned_size()?)?;
        let folder = match destination {
            Destination::Folder(path, pattern) => {
                let key = self.sheet.key.as_deref();
                Some(MazeFolder::new(path, pattern, self.count(), key)?)
            }
            _ => None,
        };

        let file = make_one(&generator)?;
        let seed = file.seed().expect("a generated maze has a seed");
        if self.seed.is_none() {
            tell(format_args!("seed: {seed}"));
        }
        let mut batch = Batch::default();
        let mazes = if self.count.is_some() || self.json {
            let set = Set {
                generator: generator.clone().seed(seed),
                first_seed: seed,
                first: file,
                count: self.count(),
                is_range: self.seeds.is_some(),
            };
            self.write_set(&set, destination, folder.as_ref(), &mut batch)?
        } else {
            notes(&file.notes.with_flags());
            vec![(seed, file)]
        };

        let for_pdf = mazes.iter().filter(|_| self.writes_pdf());
        let for_pdf = for_pdf.map(|(seed, file)| (format!("Seed {seed}"), self.as_picture(file)));
        let worksheet = self.sheet.worksheet(for_pdf.collect(), &self.image);
        if let Some(folder) = folder {
            folder.add_to(&mut batch);
        }
        self.sheet.add_to(&mut batch, &worksheet, self.sheets())?;
        match destination {
            Destination::Picture(file) => {
                batch.add_bytes(file, &self.content(&generator, seed, &mazes[0].1)?)?;
            }
            Destination::Text => self
                .output
                .add_maze(&mut batch, &self.as_text(&mazes[0].1))?,
            Destination::Folder(..) | Destination::Worksheet(_) | Destination::Lines => {}
        }
        batch.publish()?;
        Ok(Outcome::Success)
    }

    fn generator(&self) -> Result<Generator> {
        let generator = set(self.maze.generator()?, self.seed, Generator::seed);
        match (self.distinct, &self.seeds) {
            (Some(true), Some(_)) => Err(CommandError(
                "--seeds makes the maze of every seed, so it cannot be --distinct; use --count"
                    .into(),
            )),
            (Some(false), _) | (None, Some(_)) => Ok(generator.allow_repeats()),
            (_, None) => Ok(generator),
        }
    }

    fn destination(&self) -> Destination<'_> {
        match (self.output.file(), self.output.picture(), self.pattern()) {
            (Some(file), _, Some(pattern)) => {
                let parent = file.parent().filter(|parent| *parent != Path::new(""));
                Destination::Folder(parent.unwrap_or(Path::new(".")), pattern)
            }
            (_, Some((file, ImageFormat::Pdf)), _) => Destination::Worksheet(file),
            (_, Some((file, _)), _) => Destination::Picture(file),
            (Some(path), ..) if self.count.is_some() && (!self.json || path.is_dir()) => {
                Destination::Folder(path, "maze-{}.txt")
            }
            _ if self.json => Destination::Lines,
            _ => Destination::Text,
        }
    }

    /// Refuses, before the work, whatever could not be drawn or written.
    fn check(&self, destination: Destination, size: (usize, usize)) -> Result<()> {
        self.check_count(destination).map_err(CommandError)?;
        let (file, folder) = match destination {
            Destination::Folder(path, _) => (None, Some(path)),
            _ => (self.output.file(), None),
        };
        // A folder's own name says nothing about the kind of its files.
        if folder.is_none() || self.pattern().is_some() {
            let data: &[&str] = if self.json {
                &["html", "json", "jsonl"]
            } else {
                &["html", "json", "csv", "tsv"]
            };
            ImageFlags::default().check_output(&self.output, data)?;
        }
        self.sheet.check(self.sheets())?;
        let files = Vec::from_iter(file.into_iter().chain(self.sheet.key.as_deref()));
        let mask = self.maze.mask.as_deref();
        check_files(&files, mask.as_slice(), folder.as_slice())?;

        let mut kind = self.output.picture().map(|(_, kind)| kind);
        if self.writes_pdf() {
            kind = Some(ImageFormat::Pdf);
        }
        self.image.check_used_by(kind)?;
        self.image.check_size(&self.output, size)?;
        if self.writes_pdf() {
            let empty = self.sheet.worksheet(Vec::new(), &self.image);
            empty.panels(size, self.count())?;
        }
        Ok(())
    }

    fn check_count(&self, destination: Destination) -> Result<(), String> {
        let flag = if self.seeds.is_some() {
            "--seeds"
        } else {
            "--count"
        };
        let count = self.count();
        let has_limit = matches!(destination, Destination::Folder(..)) || self.writes_pdf();
        if count == 0 || (count > MOST_MAZES && has_limit) {
            return Err(format!(
                "--count is {count}, but must be at least 1, and at most {MOST_MAZES} except for --json"
            ));
        }

        let takes_many = match destination {
            Destination::Folder(path, _) => {
                let is_folder = path.is_dir() || path.to_string_lossy().ends_with(is_separator);
                is_folder || self.pattern().is_some() || kind_of(path).is_none()
            }
            Destination::Worksheet(_) | Destination::Lines => true,
            Destination::Picture(_) | Destination::Text => false,
        };
        if self.count.is_some() && !takes_many {
            let needs = "--json, or -o with a folder, a .pdf or a name such as 'maze-{}.png'";
            return Err(format!("{flag} needs {needs}"));
        }
        Ok(())
    }

    /// Writes each maze's file and its line of JSON. It keeps the mazes only for a picture or a key of
    /// them all, since a large set may not fit in memory.
    fn write_set(
        &self,
        set: &Set,
        destination: Destination,
        folder: Option<&MazeFolder>,
        batch: &mut Batch,
    ) -> Result<Vec<(u64, MazeFile)>> {
        let keeps_mazes = matches!(destination, Destination::Picture(_)) || self.writes_pdf();
        let is_only_lines = matches!(destination, Destination::Lines);
        let lines_go_to = self.output.file().filter(|_| is_only_lines);
        // Files are still owed after a reader has closed the pipe.
        let on_close = if is_only_lines && !keeps_mazes {
            OnClose::Stop
        } else {
            OnClose::Continue
        };

        let prepare = |seed, file: MazeFile| {
            let mut prepared = Prepared {
                notes: file.notes.with_flags(),
                ..Prepared::default()
            };
            if folder.is_some() {
                prepared.content = self.content(&set.generator, seed, &file)?;
            }
            if self.json {
                let algorithm = set.generator.chosen_algorithm();
                prepared.line = data::line(seed, algorithm, &file, &self.as_text(&file))?;
            }
            if keeps_mazes {
                prepared.maze = Some(Box::new((seed, file)));
            }
            Ok(prepared)
        };

        let mut kept = Vec::new();
        let bar = progress::bar("Generating", self.count() as u64);
        stream(batch, lines_go_to, on_close, |write| {
            set.for_each(
                prepare,
                |number, maze| folder.map_or(Ok(()), |folder| folder.add(number, &maze.content)),
                |number, maze| {
                    for text in maze.notes {
                        bar.suspend(|| note(&format!("maze {number}: {text}")));
                    }
                    bar.inc(1);
                    kept.extend(maze.maze.map(|boxed| *boxed));
                    write(&maze.line)
                },
            )
        })?;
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
            Some(target) if self.maze.ends == Some(Ends::None) => {
                let closed = self.as_picture(file);
                let budget = file.budget().unwrap_or(0);
                let image = closed.image().budget(budget);
                self.image
                    .draw(if budget > 0 { image.caption() } else { image }, target)?
            }
            Some(target) => self.image.draw(file.image(), target)?,
            None => {
                let file = self.as_text(file);
                let data = self.output.maze_data(&file)?;
                data.unwrap_or_else(|| file.to_string()).into()
            }
        })
    }

    fn as_text<'a>(&self, file: &'a MazeFile) -> Cow<'a, MazeFile> {
        match self.maze.keep_budget {
            Some(false) => Cow::Owned(file.clone().without_budget()),
            _ => Cow::Borrowed(file),
        }
    }

    /// A maze is drawn with ends and doors only while it has its seed.
    fn as_picture(&self, file: &MazeFile) -> MazeFile {
        let mut file = file.clone();
        if self.output.picture().is_none() || self.maze.ends == Some(Ends::None) {
            file.seed = None;
        }
        file
    }

    fn count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    /// The output's name, if it has a place for each maze's number.
    fn pattern(&self) -> Option<&str> {
        let name = self.output.file()?.file_name()?.to_str()?;
        (self.count.is_some() && name.contains("{}")).then_some(name)
    }

    /// The output, if it is a worksheet.
    fn sheets(&self) -> Option<&Path> {
        match self.destination() {
            Destination::Worksheet(file) => Some(file),
            _ => None,
        }
    }

    fn writes_pdf(&self) -> bool {
        self.sheets().is_some() || self.sheet.key.is_some()
    }
}

fn make_one(generator: &Generator) -> Result<MazeFile> {
    let bar = progress::bar("Generating", 1000);
    let file = generator.generate_with_progress(|done| bar.set_position((done * 1000.0) as u64))?;
    Ok(file)
}
