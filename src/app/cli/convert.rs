use crate::Format;

use super::Outcome;
use super::input::Input;
use super::output::{Output, notes};
use crate::app::error::{At, Result};

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze convert pasted.txt --into rooms -o maze.txt")]
pub struct Convert {
    /// The format to write [default: the one that was read, tidied]
    #[arg(long, value_name = "NAME")]
    into: Option<Format>,

    /// Write the budget below the maze, as `k = 2`
    #[arg(long)]
    keep_budget: bool,

    /// The budget to write [default: the file's]
    #[arg(long, value_name = "K", requires = "keep_budget")]
    power: Option<usize>,

    /// Leave a gap in the outer wall at each end
    #[arg(long)]
    doors: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub fn run(self) -> Result<Outcome> {
        let mut file = self.input.read()?;
        if let Some(budget) = self.power {
            file = file.with_budget(budget);
        }
        if self.keep_budget {
            file = file.keep_budget();
        }
        if self.doors {
            file = file.with_doors().at(self.input.name())?;
        }
        let format = self.into.unwrap_or(file.format());
        let file = file.convert(format).at(self.input.name())?;
        notes(file.notes());
        self.output.write(file)?;
        Ok(Outcome::Success)
    }
}
