//! The flags of commands that read a maze, and the maze that they load.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::values::{self, set};
use crate::app::cli::terminal::notes;
use crate::app::error::{At, Result};
use crate::app::generating::records;
use crate::file::{Overrides, Puzzle};
use crate::{Format, MazeFile, Position, Reader, TradeoffPoint};

// The groups of flags have plain comments, since clap can put a doc comment into `--help`.

// Which file to read, and how.
#[derive(clap::Args, Clone)]
#[command(args_override_self = true, next_help_heading = "Reading")]
pub struct Input {
    /// The maze file, or - for standard input
    #[arg(help_heading = None)]
    pub file: PathBuf,

    /// Read the file as this format [default: worked out from the text]
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,

    /// The characters that stand for a wall, or in a grid the values, as in 2,3 [default: # or 1]
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,

    /// The same for the floor; a space always is floor [default: . or 0]
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    floor: Option<String>,

    /// The character or grid value that marks the start [default: S, A or B]
    #[arg(long = "start", value_name = "SYMBOL", allow_hyphen_values = true)]
    start_symbol: Option<String>,

    /// The character or grid value that marks an end [default: E, G, F or B]
    #[arg(long = "end", value_name = "SYMBOL", allow_hyphen_values = true)]
    end_symbol: Option<String>,

    /// What crossing a wall adds to the length [default: 3 for tiles marked B and E, else 1]
    #[arg(long, value_name = "N")]
    wall_cost: Option<usize>,
}

// For a search that has a start, but no end.
#[derive(clap::Args)]
pub struct Start {
    /// Where to start, counted from 0 [default: the file's marker, else the top left]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub from: Option<Position>,
}

// For a search between two rooms.
#[derive(clap::Args)]
pub struct Ends {
    #[command(flatten)]
    start: Start,

    /// Where to end [default: the file's marker, else the bottom right]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    to: Option<Position>,
}

// For a search that has a budget.
#[derive(clap::Args)]
pub struct Power {
    /// The budget: how many walls may be crossed [default: the file's, else 0]
    #[arg(long, value_name = "K")]
    power: Option<usize>,
}

impl Input {
    /// What errors and titles call the file.
    pub fn name(&self) -> &Path {
        if self.is_stdin() {
            Path::new("standard input")
        } else {
            &self.file
        }
    }

    /// What a page about the maze is called.
    pub fn title(&self) -> String {
        let name = self.name().file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Reads the file, with `budget` in place of its own, and leaves its notes to the caller.
    pub fn read(&self, budget: Option<usize>) -> Result<MazeFile> {
        // No search is made, so it does not matter if the file's ends are unclear.
        let file = self.read_with(Reader::new().own_start().own_end(), budget)?;
        Ok(set(file, budget, MazeFile::with_budget))
    }

    /// Adds the flags to a reader, and reads the file with it.
    fn read_with(&self, mut reader: Reader, budget: Option<usize>) -> Result<MazeFile> {
        reader = set(reader, budget, Reader::own_budget);
        reader = set(reader, self.format, Reader::format);
        reader = set(reader, self.wall.as_ref(), Reader::wall);
        reader = set(reader, self.floor.as_ref(), Reader::floor);
        reader = set(reader, self.start_symbol.as_ref(), Reader::start);
        reader = set(reader, self.end_symbol.as_ref(), Reader::end);

        let mut file = if self.is_stdin() {
            records::read(&reader, io::stdin().lock(), self.name())?
        } else {
            records::read_file(&reader, &self.file)?
        };

        // This is not left to the reader, which never sees a stored maze.
        if let Some(cost) = self.wall_cost {
            file.maze.set_wall_cost(cost)?;
        }
        Ok(file)
    }

    /// Reads the file for a search between two rooms. With no `power`, the command has no budget.
    pub fn between(&self, ends: &Ends, power: Option<&Power>) -> Result<LoadedMaze> {
        let from = ends.start.from;
        let mut reader = Reader::new();
        if from.is_some() {
            reader = reader.own_start();
        }
        if ends.to.is_some() {
            reader = reader.own_end();
        }

        let file = self.read_with(reader, power.and_then(|flag| flag.power))?;
        self.load(file, from, ends.to, power)
    }

    /// Reads the file for a search that has no end; the start stands in for one.
    pub fn around(&self, start: &Start, power: &Power) -> Result<LoadedMaze> {
        let mut reader = Reader::new().own_end();
        if start.from.is_some() {
            reader = reader.own_start();
        }
        let file = self.read_with(reader, power.power)?;

        let start = file.choose_start(start.from).at(self.name())?;
        let mut loaded = self.load(file, Some(start), Some(start), Some(power))?;
        loaded.shows_end = false;
        Ok(loaded)
    }

    /// Chooses the ends and the budget from the file and the flags, and prints every note.
    fn load(
        &self,
        file: MazeFile,
        from: Option<Position>,
        to: Option<Position>,
        power: Option<&Power>,
    ) -> Result<LoadedMaze> {
        // These are printed now, so that the user sees them even if the next step fails.
        notes(&file.notes.with_flags());
        let already_shown = file.notes().len();

        // Making the puzzle uses up the file, and may open its exit.
        let format = file.format();
        let marked_ends = file.ends().to_vec();
        let walls = file.maze().grid();
        let exit = walls.rooms() - 1;
        let was_exit_solid = walls.is_solid(exit);

        let budget = power.and_then(|flag| flag.power);
        let puzzle = file
            .into_puzzle(Overrides { from, to, budget })
            .at(self.name())?;
        notes(&puzzle.notes.with_flags()[already_shown..]);

        let ends = if to.is_some() || marked_ends.is_empty() {
            vec![puzzle.end]
        } else {
            marked_ends
        };
        Ok(LoadedMaze {
            ends,
            has_free_exit: was_exit_solid && !puzzle.maze.grid().is_solid(exit),
            puzzle,
            format,
            shows_end: true,
            shows_budget: power.is_some(),
        })
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }
}

/// A maze as it was read, with the ends and the budget settled.
pub struct LoadedMaze {
    pub puzzle: Puzzle,
    /// The ends that other budgets may choose, the puzzle's among them.
    pub ends: Vec<Position>,
    /// Whether the exit is solid in the file, and was opened for the puzzle.
    pub has_free_exit: bool,
    format: Format,
    /// Whether the command has an end to report.
    shows_end: bool,
    /// Whether it has a budget to report.
    shows_budget: bool,
}

impl LoadedMaze {
    /// Each budget at which the way to the nearest end gets shorter, with that end.
    pub fn tradeoff(&self) -> Result<Vec<(TradeoffPoint, Position)>> {
        let mut points = Vec::new();
        for &end in &self.ends {
            for point in self.puzzle.maze.tradeoff(self.puzzle.start, end)? {
                points.push((point, end));
            }
        }

        // In order of budget, a point stays only if it is shorter than the last one that stayed.
        points.sort_by_key(|(point, _)| (point.power, point.length));
        points.dedup_by(|(later, _), (kept, _)| later.length >= kept.length);
        Ok(points)
    }

    /// How the file was read, on one line.
    pub fn summary(&self) -> String {
        let maze = &self.puzzle.maze;
        let (rows, columns) = maze.size();
        let mut summary = format!("Read as {}: size {rows}x{columns}", self.format);

        let (row, col) = self.puzzle.start;
        summary += &format!(", start {row},{col}");
        if self.shows_end {
            let (row, col) = self.puzzle.end;
            summary += &format!(", end {row},{col}");
        }
        if self.shows_budget {
            summary += &format!(", budget {}", self.puzzle.budget);
        }
        summary + &format!(", wall cost {}", maze.wall_cost())
    }

    /// A command's own keys, followed by how the file was read.
    pub fn json(&self, mut results: Value) -> Value {
        let puzzle = &self.puzzle;
        results["format"] = json!(self.format.name());
        results["rows"] = json!(puzzle.maze.rows());
        results["columns"] = json!(puzzle.maze.columns());
        results["start"] = json!(puzzle.start);
        if self.shows_end {
            results["end"] = json!(puzzle.end);
        }
        if self.shows_budget {
            results["power"] = json!(puzzle.budget);
        }
        results["wall_cost"] = json!(puzzle.maze.wall_cost());
        results["notes"] = json!(puzzle.notes.with_flags());
        results
    }
}
