use std::hash::{BuildHasher, RandomState};

use crate::{Algorithm, Format, Generator};

use super::Outcome;
use crate::cli::output::{Output, tell};
use crate::cli::picture::{OUTPUT_HELP, save_image};
use crate::cli::{progress, values};
use crate::command_error::Result;
use crate::save::check_writable;

/// Make a random maze, or a puzzle with one right answer
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  powermaze generate --size 20x30 --algorithm wilson --seed 7\n  \
                  powermaze generate --size 12x12 --unique --power 2 --min-length 25 -o puzzle.txt"
)]
#[command(mut_arg("output", |output| output.help(OUTPUT_HELP)))]
pub struct Generate {
    /// Rows and columns of rooms; of cells, for scatter in tiles or grid
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: (usize, usize),

    /// How to place the walls
    #[arg(long, value_name = "NAME", default_value = "backtracker", value_parser = values::one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,

    /// Fixes the maze, on every platform and in every release [default: a new one, which is printed]
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>)]
    seed: Option<u64>,

    /// The format to write
    #[arg(long, value_name = "NAME", default_value = "rooms", value_parser = values::one_of(Format::ALL, Format::name))]
    format: Format,

    /// For scatter: the chance that a wall stands, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "P")]
    density: Option<f64>,

    /// The share of dead ends to remove, from 0 to 1
    #[arg(long, value_name = "P", default_value = "0")]
    braid: f64,

    /// Mark ends that have exactly one shortest route, which needs the whole budget
    #[arg(long, help_heading = "Puzzles")]
    unique: bool,

    /// The puzzle's budget [default: 0]
    #[arg(long, value_name = "K", requires = "unique", value_parser = values::whole::<usize>, help_heading = "Puzzles")]
    power: Option<usize>,

    /// The least length of the puzzle's answer
    #[arg(long, value_name = "N", requires = "unique", value_parser = values::whole::<usize>, help_heading = "Puzzles")]
    min_length: Option<usize>,

    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub fn run(self) -> Result<Outcome> {
        self.output.file().map_or(Ok(()), check_writable)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let bar = progress::bar("Generating", 1000);
        let file = self.generator(seed).generate_with_progress(|done| {
            bar.set_position((done * 1000.0) as u64);
        });
        drop(bar);
        let file = file?;
        if self.seed.is_none() {
            tell(format_args!("seed: {seed}"));
        }
        match self.output.picture() {
            Some(target) => save_image(file.image(), target)?,
            None => self.output.write(file)?,
        }
        Ok(Outcome::Success)
    }

    fn generator(&self, seed: u64) -> Generator {
        let mut generator = Generator::new(self.size.0, self.size.1)
            .algorithm(self.algorithm)
            .seed(seed)
            .format(self.format)
            .braid(self.braid);
        if let Some(density) = self.density {
            generator = generator.density(density);
        }
        if self.unique {
            let min_length = self.min_length.unwrap_or(0);
            generator = generator.unique(self.power.unwrap_or(0)).min_length(min_length);
        }
        generator
    }
}
