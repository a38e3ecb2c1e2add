use super::Outcome;
use crate::failure::Result;
use crate::input::{Input, show_notes};
use crate::output::Output;
use crate::picture::Look;

/// Draw a maze without solving it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze show maze.txt --style classic")]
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
        let file = self.input.read()?;
        show_notes(&file);
        self.output.write_line(self.look.text(|style| file.picture(style), &self.output))?;
        Ok(Outcome::Success)
    }
}
