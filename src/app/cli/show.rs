use super::Outcome;
use super::input::Input;
use super::output::{Output, notes};
use super::picture::{ImageFlags, Look, OUTPUT_HELP};
use crate::app::error::{At, CommandError, Result};

/// Draw a maze without solving it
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
    #[command(flatten)]
    image: ImageFlags,
}

impl Show {
    pub fn run(self) -> Result<Outcome> {
        self.output.keep(&[&self.input.file])?;
        self.image.check_output(&self.output, &[])?;
        let mut file = self.input.read()?;
        if let Some(budget) = self.power {
            file = file.with_budget(budget);
        }
        notes(file.notes());
        self.image.check_fits(&self.output, file.maze())?;
        if self.image.caption && file.budget().is_none() {
            let problem = "the file gives no budget for --caption to show; add --power";
            return Err(CommandError::at(self.input.name(), problem));
        }
        if self.doors {
            file = file.with_doors().at(self.input.name())?;
        }
        match self.output.picture() {
            Some(target) => self.image.save(file.image(), target)?,
            None => self
                .output
                .write_line(self.look.text(|style| file.picture(style), &self.output))?,
        }
        Ok(Outcome::Success)
    }
}
