use crate::Format;

use super::Outcome;
use crate::cli::input::{Input, show_notes};
use crate::cli::output::Output;
use crate::cli::values;
use crate::command_error::{At, Result};

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze convert pasted.txt --into rooms -o maze.txt")]
pub struct Convert {
    /// The format to write [default: the one that was read, tidied]
    #[arg(long, alias = "to", value_name = "NAME", value_parser = values::one_of(Format::ALL, Format::name))]
    into: Option<Format>,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub fn run(self) -> Result<Outcome> {
        let file = self.input.read()?;
        let format = self.into.unwrap_or(file.format());
        let file = file.convert(format).at(self.input.name())?;
        show_notes(&file);
        self.output.write(file)?;
        Ok(Outcome::Success)
    }
}
