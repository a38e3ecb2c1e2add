//! Making the mazes that a command line asks for, and writing them: all of the files, or none.

use std::borrow::Cow;

use super::arguments::Generate;
use super::destination::{Content, Destination};
use crate::app::cli::flags::maze::Ends;
use crate::app::cli::flags::output::PictureFile;
use crate::app::cli::flags::picture::check_picture_ending;
use crate::app::cli::progress;
use crate::app::cli::terminal::{OnClose, note, notes, stream, tell};
use crate::app::error::{CommandError, Result};
use crate::app::generating::data::{self, TextForm};
use crate::app::generating::sets::{LaterSeeds, MazeFolder, Set};
use crate::app::save::{Batch, check_files};
use crate::render::ImageFormat;
use crate::{Generator, MazeFile, Worksheet};

/// The most mazes in a folder or a PDF, for which something of each is kept in memory until the end.
/// Lines of JSON are not kept, so they have no limit.
const MOST_MAZES: usize = 100_000;
/// The steps of the progress bar of a single maze, whose progress is a share from 0 to 1.
const PROGRESS_STEPS: u64 = 1000;

/// A request that has passed every check that can be made before the work.
pub(super) struct Job<'a> {
    flags: &'a Generate,
    generator: Generator,
    destination: Destination<'a>,
    /// The settings of the worksheet and its key, if there is to be either. It has no mazes yet.
    worksheet: Option<Worksheet>,
}

/// The files of a set, and what each is to hold.
struct Files<'a> {
    folder: MazeFolder<'a>,
    content: Content<'a>,
}

/// What is to be written of one maze of a set. Whatever is not wanted is empty.
#[derive(Default)]
struct Prepared {
    file_content: Vec<u8>,
    json_line: String,
    notes: Vec<String>,
    /// It is large and seldom wanted, so it is boxed.
    maze: Option<Box<MazeFile>>,
}

impl<'a> Job<'a> {
    /// Refuses whatever could not be drawn or written, since making a puzzle can take a long time.
    pub fn new(flags: &'a Generate) -> Result<Job<'a>> {
        let mut job = Job {
            flags,
            generator: flags.generator()?,
            destination: Destination::of(flags),
            worksheet: None,
        };
        let size = job.generator.planned_size()?;
        job.check_count()?;
        job.check_files()?;

        if job.prints() {
            flags.image.check_used_by(Some(ImageFormat::Pdf))?;
        } else {
            flags.image.check_used_by(job.destination.image_format())?;
        }
        flags.image.check_size(&flags.output, size)?;

        if job.prints() {
            let worksheet = flags.sheet.empty_worksheet(&flags.image)?;
            worksheet.check_for(size, flags.count())?;
            job.worksheet = Some(worksheet);
        }
        Ok(job)
    }

    /// Whether all the mazes go into one PDF: a worksheet, a book or a key.
    fn prints(&self) -> bool {
        self.destination.worksheet().is_some() || self.flags.sheet.key.is_some()
    }

    fn check_count(&self) -> Result<()> {
        let count = self.flags.count();
        let has_limit = self.destination.folder().is_some() || self.prints();
        if count == 0 || (has_limit && count > MOST_MAZES) {
            return Err(CommandError(format!(
                "--count is {count}, but must be at least 1, and at most {MOST_MAZES} except for --json"
            )));
        }

        if self.flags.count.is_some() && !self.destination.holds_many() {
            let flag = match self.flags.seeds {
                Some(_) => "--seeds",
                None => "--count",
            };
            let needs = "--json, or -o with a folder, a .pdf or a name such as 'maze-{}.png'";
            return Err(CommandError(format!("{flag} needs {needs}")));
        }
        Ok(())
    }

    /// Refuses a kind of file that the command does not write, and an output that is in the way of
    /// another or of an input.
    fn check_files(&self) -> Result<()> {
        let flags = self.flags;
        // A folder's own name says nothing about the kind of its files.
        if !matches!(self.destination, Destination::Folder(_)) {
            let other_kinds: &[&str] = if flags.json {
                &["html", "json", "jsonl"]
            } else {
                &["html", "json", "csv", "tsv"]
            };
            check_picture_ending(&flags.output, other_kinds)?;
        }
        flags.sheet.check(self.destination.worksheet())?;

        let folder = self.destination.folder();
        let mut outputs = Vec::new();
        if folder.is_none() {
            outputs.extend(flags.output.file());
        }
        outputs.extend(flags.sheet.key.as_deref());
        let mut inputs = Vec::new();
        inputs.extend(flags.maze.mask.as_deref());
        inputs.extend(flags.sheet.font.as_deref());
        check_files(&outputs, &inputs, folder.as_slice())
    }

    pub fn run(self) -> Result<()> {
        // This comes first, since it fails if one of the files exists.
        let files = self.start_files()?;

        let first = self.make_first()?;
        if self.flags.seed.is_none() {
            tell(format_args!("seed: {}", seed_of(&first)));
        }

        let mut batch = Batch::default();
        let mazes = if self.flags.count.is_some() || self.flags.json {
            self.write_set(first, files.as_ref(), &mut batch)?
        } else {
            notes(&first.notes.with_flags());
            vec![first]
        };

        if let Some(files) = files {
            files.folder.add_to(&mut batch);
        }
        self.add_worksheet(&mazes, &mut batch)?;
        match self.destination {
            Destination::Picture(picture) => {
                batch.add_bytes(picture.path, &self.draw(&mazes[0], picture)?)?;
            }
            Destination::Text => {
                let maze = self.as_text(&mazes[0]);
                self.flags.output.add_maze(&mut batch, &maze)?;
            }
            // The others have been written above.
            _ => {}
        }
        batch.publish()
    }

    /// An empty draft of the numbered files, if each maze is to have one.
    fn start_files(&self) -> Result<Option<Files<'a>>> {
        let (folder, pattern, content) = match self.destination {
            Destination::Folder(folder) => (folder, "maze-{}.txt", Content::Text(TextForm::Plain)),
            Destination::Numbered {
                folder,
                pattern,
                content,
            } => (folder, pattern, content),
            _ => return Ok(None),
        };
        let key = self.flags.sheet.key.as_deref();
        let folder = MazeFolder::new(folder, pattern, self.flags.count(), key)?;
        Ok(Some(Files { folder, content }))
    }

    /// The only maze, or the first of a set. Its seed decides those of the others.
    fn make_first(&self) -> Result<MazeFile> {
        let bar = progress::bar("Generating", PROGRESS_STEPS);
        let file = self.generator.generate_with_progress(|done| {
            bar.set_position((done * PROGRESS_STEPS as f64) as u64)
        })?;
        Ok(file)
    }

    /// Whether the mazes of a set are still needed when all are made. If not, they are dropped one by
    /// one, since a large set may not fit in memory.
    fn keeps_mazes(&self) -> bool {
        self.prints() || matches!(self.destination, Destination::Picture(_))
    }

    /// Makes the rest of a set, and writes each maze's file and line of JSON. It gives the mazes that
    /// are still needed.
    fn write_set(
        &self,
        first: MazeFile,
        files: Option<&Files>,
        batch: &mut Batch,
    ) -> Result<Vec<MazeFile>> {
        let later_seeds = match self.flags.seeds {
            Some(_) => LaterSeeds::CountUp,
            None => LaterSeeds::Drawn,
        };
        let set = Set {
            generator: self.generator.clone().seed(seed_of(&first)),
            first_seed: seed_of(&first),
            first,
            count: self.flags.count(),
            later_seeds,
        };

        let mut lines_file = None;
        let mut on_close = OnClose::Continue;
        if let Destination::Lines(file) = self.destination {
            lines_file = file;
            // A key is still owed after a reader has closed the pipe.
            if !self.prints() {
                on_close = OnClose::Stop;
            }
        }

        let mut kept = Vec::new();
        let bar = progress::bar("Generating", set.count as u64);
        stream(batch, lines_file, on_close, |write| {
            set.for_each(
                |maze| self.prepare(maze, files),
                |number, prepared| match files {
                    Some(files) => files.folder.add(number, &prepared.file_content),
                    None => Ok(()),
                },
                |number, prepared| {
                    for text in prepared.notes {
                        bar.suspend(|| note(&format!("maze {number}: {text}")));
                    }
                    bar.inc(1);
                    if let Some(maze) = prepared.maze {
                        kept.push(*maze);
                    }
                    write(&prepared.json_line)
                },
            )
        })?;
        Ok(kept)
    }

    /// The work on one maze of a set that can be done on any core.
    fn prepare(&self, maze: MazeFile, files: Option<&Files>) -> Result<Prepared> {
        let mut prepared = Prepared {
            notes: maze.notes.with_flags(),
            ..Prepared::default()
        };
        if let Some(files) = files {
            prepared.file_content = match files.content {
                Content::Picture(picture) => self.draw(&maze, picture)?,
                Content::Text(form) => form.write(&self.as_text(&maze))?.into_bytes(),
            };
        }
        if self.flags.json {
            let algorithm = self.generator.chosen_algorithm();
            prepared.json_line =
                data::line(seed_of(&maze), algorithm, &maze, &self.as_text(&maze))?;
        }
        if self.keeps_mazes() {
            prepared.maze = Some(Box::new(maze));
        }
        Ok(prepared)
    }

    /// Adds the worksheet or the book, and the key, as far as they are wanted.
    fn add_worksheet(&self, mazes: &[MazeFile], batch: &mut Batch) -> Result<()> {
        let Some(settings) = &self.worksheet else {
            return Ok(());
        };

        // The key to mazes in text shows only the doors that the text has.
        let adds_doors = self.destination.image_format().is_some() && !self.has_no_ends();
        let mut printed = Vec::new();
        for maze in mazes {
            let shown = if adds_doors {
                maze.clone()
            } else {
                as_written(maze)
            };
            printed.push((seed_of(maze), shown));
        }

        let worksheet = settings.clone().with_mazes_of(Worksheet::new(printed));
        let sheets = self.destination.worksheet();
        self.flags.sheet.add_to(batch, &worksheet, sheets)
    }

    /// The bytes of an image or a web page of one maze.
    fn draw(&self, maze: &MazeFile, picture: PictureFile) -> Result<Vec<u8>> {
        if picture.format == ImageFormat::Html {
            // The page plays the carving, so the maze is made again, step by step.
            let seed = seed_of(maze);
            let algorithm = self.generator.chosen_algorithm();
            let title = format!("The {algorithm} algorithm, seed {seed}");
            return Ok(self.generator.clone().seed(seed).to_html(&title)?.into());
        }
        if !self.has_no_ends() {
            return self.flags.image.draw(maze.image(), picture);
        }

        // Like any other generated picture, a closed box shows a budget above 0.
        let closed = as_written(maze);
        let budget = maze.budget().unwrap_or(0);
        let mut image = closed.image().budget(budget);
        if budget > 0 {
            image = image.caption();
        }
        self.flags.image.draw(image, picture)
    }

    fn has_no_ends(&self) -> bool {
        self.flags.maze.ends == Some(Ends::None)
    }

    /// The maze as its text is to be written, which may be without the budget.
    fn as_text<'m>(&self, maze: &'m MazeFile) -> Cow<'m, MazeFile> {
        match self.flags.maze.keep_budget {
            Some(false) => Cow::Owned(maze.clone().without_budget()),
            _ => Cow::Borrowed(maze),
        }
    }
}

fn seed_of(maze: &MazeFile) -> u64 {
    maze.seed().expect("a generated maze has a seed")
}

/// A copy that is drawn with only the ends and doors that its text has. Any maze with a seed is
/// drawn with both.
fn as_written(maze: &MazeFile) -> MazeFile {
    let mut copy = maze.clone();
    copy.seed = None;
    copy
}
