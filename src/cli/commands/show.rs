use super::Outcome;
use crate::cli::input::{Input, show_notes};
use crate::cli::output::Output;
use crate::cli::picture::{Look, OUTPUT_HELP, save_image};
use crate::command_error::Result;

/// Draw a maze without solving it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze show maze.txt --style classic\n  powermaze show maze.txt -o maze.svg"
)]
#[command(mut_arg("output", |output| output.help(OUTPUT_HELP)))]
pub struct Show {
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

impl Show {
    pub fn run(self) -> Result<Outcome> {
        self.input.keep_from(&self.output)?;
        let file = self.input.read()?;
        show_notes(&file);
        match self.output.picture() {
            Some(target) => save_image(file.image(), target)?,
            None => {
                self.output.write_line(self.look.text(|style| file.picture(style), &self.output))?
            }
        }
        Ok(Outcome::Success)
    }
}
