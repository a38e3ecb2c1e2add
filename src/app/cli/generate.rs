use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::flags::maze::{Ends, MazeFlags};
use super::flags::output::Output;
use super::flags::picture::ImageFlags;
use super::flags::sheets::SheetFlags;
use super::outcome::Outcome;
use super::progress;
use super::terminal::{note, notes, stream, tell};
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

impl Generate {
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("jsonl") && self.pattern().is_none();
        self.maze.format = self.maze.format.or(self.output.format_of_table());
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let generator = self.maze.generator()?.seed(seed);
        let destination = self.destination();
        self.check(destination, generator.planned_size()?)?;
        let folder = match destination {
            Destination::Folder(path, pattern) => {
                Some(MazeFolder::new(path, pattern, self.count())?)
            }
            _ => None,
        };

        if self.seed.is_none() {
            tell(format_args!("seed: {seed}"));
        }
        let mazes = if self.count.is_some() || self.json {
            self.make_set(&generator, seed, destination, folder.as_ref())?
        } else {
            vec![(seed, make_one(&generator)?)]
        };

        let for_pdf = mazes.iter().filter(|_| self.writes_pdf());
        let for_pdf = for_pdf.map(|(seed, file)| (format!("Seed {seed}"), self.as_picture(file)));
        let worksheet = self.sheet.worksheet(for_pdf.collect(), &self.image);
        let pdfs = self.sheet.draw(&worksheet, self.sheets())?;
        match destination {
            Destination::Folder(..) => folder.map_or(Ok(()), MazeFolder::finish)?,
            Destination::Picture(file) => {
                save_bytes(file, &self.content(&generator, seed, &mazes[0].1)?)?;
            }
            Destination::Text => self.output.write_maze(&self.as_text(&mazes[0].1))?,
            Destination::Worksheet(_) | Destination::Lines => {}
        }
        for (file, bytes) in pdfs {
            save_bytes(file, &bytes)?;
        }
        Ok(Outcome::Success)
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
        let count = self.count();
        let has_limit = matches!(destination, Destination::Folder(..)) || self.writes_pdf();
        if count == 0 || (count > MOST_MAZES && has_limit) {
            return Err(format!(
                "--count is {count}, but must be at least 1, and at most {MOST_MAZES} except for --json"
            ));
        }

        let takes_many = match destination {
            Destination::Folder(path, _) => {
                path.is_dir() || !has_extension(path, &["txt", "json", "csv", "tsv"])
            }
            Destination::Worksheet(_) | Destination::Lines => true,
            Destination::Picture(_) | Destination::Text => false,
        };
        if self.count.is_some() && !takes_many {
            let needs = "--json, or -o with a folder, a .pdf or a name such as 'maze-{}.png'";
            return Err(format!("--count needs {needs}"));
        }
        Ok(())
    }

    /// Writes each maze's file and its line of JSON. It keeps the mazes only for a picture or a key of
    /// them all, since a large set may not fit in memory.
    fn make_set(
        &self,
        generator: &Generator,
        first_seed: u64,
        destination: Destination,
        folder: Option<&MazeFolder>,
    ) -> Result<Vec<(u64, MazeFile)>> {
        let job = |Member { number, seed, file }: &Member| {
            if let Some(folder) = folder {
                folder.add(*number, &self.content(generator, *seed, file)?)?;
            }
            if !self.json {
                return Ok(String::new());
            }
            let algorithm = generator.chosen_algorithm();
            data::line(*seed, algorithm, file, &self.as_text(file))
        };
        let keeps_mazes = matches!(destination, Destination::Picture(_)) || self.writes_pdf();
        let is_only_lines = matches!(destination, Destination::Lines);
        let lines_go_to = self.output.file().filter(|_| is_only_lines);
        // Files are still owed after a reader has closed the pipe.
        let may_stop = is_only_lines && !keeps_mazes;

        let (mut kept, mut last_seed, mut repeats) = (Vec::new(), first_seed, 0);
        let bar = progress::bar("Generating", self.count() as u64);
        let is_whole = stream(lines_go_to, may_stop, |write| {
            let take = |Member { number, seed, file }, line: String| {
                for text in file.notes.with_flags() {
                    bar.suspend(|| note(&format!("maze {number}: {text}")));
                }
                bar.inc(1);
                last_seed = seed;
                if keeps_mazes {
                    kept.push((seed, file));
                }
                write(&line)
            };
            repeats = sets::for_each(generator, self.count(), job, take)?.count;
            Ok(())
        })?;
        drop(bar);

        if is_whole && self.count() > 1 {
            tell(format_args!("seeds: {first_seed} to {last_seed}"));
        }
        if repeats > 0 && self.maze.distinct {
            note(&format!("repeats passed over: {repeats}"));
        } else if repeats > 0 {
            let is_exact = self.count() <= MOST_REMEMBERED;
            let least = if is_exact { "" } else { "at least " };
            note(&format!(
                "mazes that repeat an earlier one: {least}{repeats}; --distinct passes over them"
            ));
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
    drop(bar);
    notes(&file.notes.with_flags());
    Ok(file)
}
