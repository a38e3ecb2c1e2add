//! The flags that describe the maze. Each is a method of [`Generator`].

use std::path::PathBuf;

use super::values;
use super::values::set;
use crate::app::error::{CommandError, Result};
use crate::grid::Position;
use crate::{Algorithm, Difficulty, EndPlacement, Format, Generator, Mask, Problem};

/// A heading in the help.
const ENDS: &str = "Ends and puzzles";

// The values of `--ends`: an `EndPlacement`, or none at all. Clap would show doc comments in the help.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Ends {
    Corners,
    Farthest,
    Random,
    None,
}

#[derive(clap::Args)]
pub struct MazeFlags {
    /// Rows and columns of rooms; of cells, for scatter in tiles or grid
    #[arg(long, value_name = "RxC", value_parser = values::size, required_unless_present = "mask")]
    size: Option<(usize, usize)>,

    /// A shape, which --size scales: text with . for a room and X or # for outside, or a PNG in which dark is outside
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,

    /// How to place the walls [default: backtracker, or for a contest problem scatter]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,

    /// The format to write [default: rooms, or a contest problem's own]
    #[arg(long, value_name = "NAME")]
    pub format: Option<Format>,

    /// The problem to write an input for
    #[arg(long, value_name = "NAME", default_value_t)]
    problem: Problem,

    /// For scatter: the chance that a wall stands, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "P")]
    density: Option<f64>,

    /// The share of dead ends to remove, from 0 to 1
    #[arg(long, value_name = "P", default_value = "0")]
    braid: f64,

    /// How many open halls, of at least 3x3 rooms, the maze joins
    #[arg(long, value_name = "N", default_value = "0")]
    halls: usize,

    /// Mark ends that take this much walking, for someone who has to try the turnings
    #[arg(long, value_name = "LEVEL", help_heading = ENDS)]
    difficulty: Option<Difficulty>,

    /// Mark a start and an end [default: corners in a picture, and else none]
    #[arg(long, value_name = "WHERE", help_heading = ENDS)]
    pub ends: Option<Ends>,

    /// Put the ends on the border, with a gap in the outer wall at each
    #[arg(long, help_heading = ENDS)]
    doors: bool,

    /// Mark ends that have exactly one shortest route, which needs the whole budget
    #[arg(long, help_heading = ENDS)]
    unique: bool,

    /// With --unique: a search that visits each room once gets the puzzle wrong
    #[arg(long, help_heading = ENDS)]
    trap: bool,

    /// The budget: how many walls may be crossed [default: 0, or for a contest problem 1]
    #[arg(long, value_name = "K", help_heading = ENDS)]
    power: Option<usize>,

    /// With =false, leave the budget out of the text, as the course's Maze.readMaze needs
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", help_heading = ENDS)]
    pub keep_budget: Option<bool>,

    /// The least length of the shortest path between the ends
    #[arg(long, value_name = "N", help_heading = ENDS)]
    min_length: Option<usize>,

    /// The greatest length of that path
    #[arg(long, value_name = "N", help_heading = ENDS)]
    max_length: Option<usize>,

    /// Put the start here, counted from 0 [default: the top left]
    #[arg(long, value_name = "R,C", value_parser = values::position, conflicts_with = "ends", help_heading = ENDS)]
    from: Option<Position>,

    /// Put the end here [default: the bottom right]
    #[arg(long, value_name = "R,C", value_parser = values::position, conflicts_with = "ends", help_heading = ENDS)]
    to: Option<Position>,
}

impl MazeFlags {
    /// A generator with these settings. Most of them are only checked when it is used.
    pub fn generator(&self) -> Result<Generator> {
        // Only a mask can stand in for the size, and it brings its own.
        let (rows, columns) = self.size.unwrap_or_default();
        let mut generator = Generator::new(rows, columns)
            .problem(self.problem)
            .braid(self.braid)
            .halls(self.halls);
        if let Some(file) = &self.mask {
            let mut mask = Mask::read(file)?;
            if self.size.is_some() {
                mask = mask.scaled(rows, columns)?;
            }
            generator = generator.mask(mask);
        }

        generator = set(generator, self.algorithm, Generator::algorithm);
        generator = set(generator, self.format, Generator::format);
        generator = set(generator, self.density, Generator::density);
        generator = set(generator, self.placement()?, Generator::ends);
        generator = set(generator, self.difficulty, Generator::difficulty);
        generator = set(generator, self.power, Generator::power);
        generator = set(generator, self.min_length, Generator::min_length);
        generator = set(generator, self.max_length, Generator::max_length);
        generator = set(generator, self.from, Generator::from);
        generator = set(generator, self.to, Generator::to);

        if self.unique {
            generator = generator.unique(self.power.unwrap_or(0));
        }
        if self.trap {
            generator = generator.trap();
        }
        if self.doors {
            generator = generator.doors();
        }
        Ok(generator)
    }

    /// Where the generator is to put the ends, or `None` to leave that to it.
    fn placement(&self) -> Result<Option<EndPlacement>> {
        let needs_ends = self.unique || self.doors || self.difficulty.is_some();
        if needs_ends && self.ends == Some(Ends::None) {
            return Err(CommandError(
                "--unique, --difficulty and --doors need ends; leave out --ends none".into(),
            ));
        }

        Ok(match self.ends {
            Some(Ends::Corners) => Some(EndPlacement::Corners),
            Some(Ends::Farthest) => Some(EndPlacement::Farthest),
            Some(Ends::Random) => Some(EndPlacement::Random),
            Some(Ends::None) | None => None,
        })
    }
}
