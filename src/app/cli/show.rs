use std::path::PathBuf;

use super::flags::input::Input;
use super::flags::output::Output;
use super::flags::picture::{ImageFlags, Look, OUTPUT_HELP};
use super::flags::sheets::SheetFlags;
use super::outcome::Outcome;
use super::terminal::notes;
use crate::MazeFile;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::{Batch, check_files};
use crate::app::system::read::files_below;

/// Draw a maze without solving it, or make a worksheet of several
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze show maze.txt --style classic\n  powermaze show maze.txt -o maze.svg"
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
    /// More files or folders, for a worksheet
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
        if !self.more.is_empty() || self.input.file.is_dir() || self.sheet.are_given() {
            return self.write_worksheet().map(|()| Outcome::Success);
        }
        self.output.keep(&[&self.input.file])?;
        let file = self.read(&self.input)?;
        self.image.check_size(&self.output, file.maze().size())?;
        if self.image.caption && file.budget().is_none() {
            let problem = "the file gives no budget for --caption to show; add --power";
            return Err(CommandError::at(self.input.name(), problem));
        }

        match self.output.picture() {
            Some(target) => self.image.save(file.image(), target)?,
            None => self
                .output
                .write_line(self.look.text(|style| file.picture(style), &self.output))?,
        }
        Ok(Outcome::Success)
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

    fn write_worksheet(&self) -> Result<()> {
        let sheets = self.output.file().filter(|_| self.output.is("pdf"));
        let sheets = sheets.ok_or(CommandError(
            "a worksheet needs -o with a file that ends in .pdf".into(),
        ))?;
        self.sheet.check(Some(sheets))?;
        let mut given = vec![self.input.file.as_path()];
        given.extend(self.more.iter().map(PathBuf::as_path));
        let outputs = [&[sheets], self.sheet.key.as_deref().as_slice()].concat();
        check_files(&outputs, &given, &[])?;

        let (mut input, mut mazes) = (self.input.clone(), Vec::new());
        for path in given {
            let files = if path.is_dir() {
                files_below(path).collect::<Result<_, _>>().at(path)?
            } else {
                vec![path.into()]
            };
            for file in files {
                input.file = file;
                // The key would garble a name in another script, and the mazes have numbers too.
                let name = Some(input.title())
                    .filter(|name| name.is_ascii())
                    .unwrap_or_default();
                mazes.push((name, self.read(&input)?));
            }
        }
        let worksheet = self.sheet.worksheet(mazes, &self.image);
        let mut batch = Batch::default();
        self.sheet.add_to(&mut batch, &worksheet, Some(sheets))?;
        batch.publish()
    }
}
