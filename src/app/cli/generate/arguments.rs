//! The command line of `powermaze generate`.

use std::ops::RangeInclusive;

use crate::Generator;
use crate::app::cli::flags::maze::MazeFlags;
use crate::app::cli::flags::output::Output;
use crate::app::cli::flags::picture::ImageFlags;
use crate::app::cli::flags::sheets::SheetFlags;
use crate::app::cli::flags::values::{self, set};
use crate::app::error::{CommandError, Result};

/// Make a random maze, a puzzle with one right answer, worksheets or a book
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  powermaze generate --size 20x30 --difficulty hard --doors -o maze.png\n  \
                  powermaze generate --size 12x12 --unique --power 2 -o puzzle.txt\n  \
                  powermaze generate --size 12x12 --unique --power 2 --count 30 -o sheets.pdf --key answers.pdf"
)]
#[command(mut_arg("output", |output| output.help("Write to this file: a picture if it ends in .svg or .png, a worksheet or a book if in .pdf, a page that plays the carving if in .html, data if in .json or .csv, and text if in .txt")))]
pub struct Generate {
    #[command(flatten)]
    pub(super) maze: MazeFlags,

    /// Fixes the maze, on every platform and in every release [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,

    #[command(flatten)]
    pub(super) output: Output,

    /// Make this many different mazes, for --json or for -o with a folder, a .pdf or a name such as 'maze-{}.png'
    #[arg(long, value_name = "N", group = "set")]
    pub(super) count: Option<usize>,

    /// In place of --count: make the mazes of exactly these seeds, both included
    #[arg(long, value_name = "A..B", value_parser = values::seeds, group = "set", conflicts_with = "seed")]
    pub(super) seeds: Option<RangeInclusive<u64>>,

    /// With =false, let a set have the same maze twice
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", requires = "set")]
    distinct: Option<bool>,

    /// Write a line of JSON for each maze, with its seed, ends, answer and text
    #[arg(long)]
    pub(super) json: bool,

    #[command(flatten)]
    pub(super) sheet: SheetFlags,
    #[command(flatten)]
    pub(super) image: ImageFlags,
}

impl Generate {
    /// Fills in the flags that follow from others, so that later code need only look at one of them.
    pub(super) fn add_implied_flags(&mut self) {
        if let Some(seeds) = &self.seeds {
            // A range that is too long to count could never be finished either.
            let after_first = usize::try_from(seeds.end() - seeds.start()).unwrap_or(usize::MAX);
            self.count = Some(after_first.saturating_add(1));
            self.seed = Some(*seeds.start());
        }
        if self.output.is("jsonl") && self.pattern().is_none() {
            self.json = true;
        }
        if self.maze.format.is_none() {
            self.maze.format = self.output.format_of_table();
        }
    }

    pub(super) fn generator(&self) -> Result<Generator> {
        let generator = set(self.maze.generator()?, self.seed, Generator::seed);
        if self.seeds.is_some() && self.distinct == Some(true) {
            let problem =
                "--seeds makes the maze of every seed, so it cannot be --distinct; use --count";
            return Err(CommandError(problem.into()));
        }

        if self.seeds.is_some() || self.distinct == Some(false) {
            Ok(generator.allow_repeats())
        } else {
            Ok(generator)
        }
    }

    /// How many mazes to make.
    pub(super) fn count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    /// The output's name, if it has `{}` as a place for the number of each maze of a set.
    pub(super) fn pattern(&self) -> Option<&str> {
        let name = self.output.file()?.file_name()?.to_str()?;
        if self.count.is_some() && name.contains("{}") {
            Some(name)
        } else {
            None
        }
    }
}
