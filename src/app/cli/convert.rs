//! `powermaze convert`: reads a maze in one format, and writes it in another.

use super::flags::input::Input;
use super::flags::output::Output;
use super::outcome::Outcome;
use super::terminal::notes;
use crate::app::error::{At, Result};
use crate::app::save::Batch;
use crate::{Format, MazeFile};

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze convert pasted.txt --into rooms -o maze.txt")]
pub struct Convert {
    /// The format to write [default: the one that was read, tidied]
    #[arg(long, value_name = "NAME")]
    into: Option<Format>,

    /// Write nothing below the maze but its budget, as `k = 2`; with =false, nothing at all, as the course's Maze.readMaze needs
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    keep_budget: Option<bool>,

    /// The budget to write [default: the file's]
    #[arg(long, value_name = "K")]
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
        self.output.check(&["json", "csv", "tsv"])?;
        // Unlike other commands, this one may replace its input, so that a maze can be tidied in place.
        self.output.keep(&[])?;

        let mut file = self.input.read(self.power)?;
        if self.keep_budget == Some(false) {
            file = file.without_budget();
        }
        if self.doors {
            file = file.with_doors().at(self.input.name())?;
        }

        // `--into` decides, or else an output that ends in .csv or .tsv, or else the input.
        let format = self
            .into
            .or(self.output.format_of_table())
            .unwrap_or(file.format());
        file = file.convert(format).at(self.input.name())?;
        // With either value of the flag, no line other than the budget may stand below the maze.
        if self.keep_budget.is_some() {
            keep_only_rows(&mut file)?;
        }
        notes(&file.notes.with_flags());

        let mut batch = Batch::default();
        self.output.add_maze(&mut batch, &file)?;
        batch.publish()?;
        Ok(Outcome::Success)
    }
}

/// Drops whatever would need a line below the maze's rows, apart from the budget. Other programs
/// cannot read such lines. A note gives the flags that make up for each thing that is dropped.
fn keep_only_rows(file: &mut MazeFile) -> Result<()> {
    file.has_only_rows = true;

    // A grid has only 0 and 1, and so no symbols for the ends. Nor has a solid cell.
    if (file.format() == Format::Grid && file.has_other_ends()) || file.has_solid_end() {
        let (start, end) = file.default_ends();
        file.notes.push(format!(
            "the ends are left out; give --from {},{} --to {},{}",
            start.0, start.1, end.0, end.1
        ));
        file.start = None;
        file.ends.clear();
    }
    // One room cannot show the symbols of both the start and an end.
    file.ends.retain(|&end| file.start != Some(end));

    let cost = file.maze().wall_cost();
    if cost != file.cost_in_rows() {
        file.notes.push(format!(
            "the wall cost is left out; give --wall-cost {cost}"
        ));
        file.maze.set_wall_cost(1)?;
    }
    Ok(())
}
