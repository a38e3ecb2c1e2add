//! `powermaze reach`: how many rooms lie at each length from a start.
//!
//! With a high wall cost there can be far more lengths than rooms. So the counts are written one by
//! one, through the types [`List`] and [`Chart`], and are never collected.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::flags::input::{Input, LoadedMaze, Power, Start};
use super::flags::output::Output;
use super::flags::picture::{ImageFlags, OUTPUT_HELP};
use super::outcome::Outcome;
use crate::app::error::{CommandError, Result};
use crate::app::marks::chart::bar;

/// The most zeros that a list of counts may hold. Only a high wall cost leaves so many lengths
/// with no room.
const MOST_ZEROS: usize = 10_000_000;

/// Count the rooms at each length from a start
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze reach maze.txt --from 2,2 --power 1\n  powermaze reach maze.txt -o heat.png"
)]
#[command(mut_arg("output", |output| output.help(OUTPUT_HELP)))]
pub struct Reach {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    power: Power,

    /// Print only the counts, on one line
    #[arg(short, long, conflicts_with = "json")]
    quiet: bool,

    /// Print the counts as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    image: ImageFlags,
}

impl Reach {
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.keep(&[&self.input.file])?;
        self.image.check_output(&self.output, &["json"])?;

        let mut loaded = self.input.around(&self.start, &self.power)?;
        self.image
            .check_size(&self.output, loaded.puzzle.maze.size())?;
        loaded.puzzle.search()?;
        self.check_list_length(loaded.puzzle.maze.reach()?)?;

        if let Some(target) = self.output.picture() {
            self.image.save(loaded.puzzle.maze.heat_map()?, target)?;
        }
        self.write_counts(&mut loaded)?;
        Ok(Outcome::Success)
    }

    /// Refuses to write a list that would be little but zeros, and could fill the disk.
    fn check_list_length(&self, reach: &crate::Reach) -> Result<()> {
        let zeros = zeros(reach);
        if (self.quiet || self.json) && zeros > MOST_ZEROS {
            let flag = if self.quiet { "--quiet" } else { "--json" };
            return Err(CommandError(format!(
                "{flag} lists a count for every length, but {zeros} of them are 0, and the limit \
                 is {MOST_ZEROS}; lower --wall-cost, or leave out {flag} for a chart that skips them"
            )));
        }
        Ok(())
    }

    /// Writes the counts in the form that the flags ask for.
    fn write_counts(&self, loaded: &mut LoadedMaze) -> Result<()> {
        let how_it_was_read = loaded.json(json!({}));
        let figures = figures(loaded)?;
        let reach = loaded.puzzle.maze.reach()?;

        if self.json {
            let text = serde_json::to_string(&Counts {
                counts: List(reach),
                maze: how_it_was_read,
            });
            let text = text.expect("numbers and text always make JSON");
            self.output.write_beside_picture(text)
        } else if self.quiet {
            self.output.write_beside_picture(List(reach))
        } else if self.output.picture().is_some() {
            // The heat map takes the chart's place.
            self.output.write_beside_picture(figures)
        } else {
            self.output
                .write_line(format_args!("{figures}{}", Chart(reach)))
        }
    }
}

/// How the file was read, and how many of its rooms the search reached.
fn figures(loaded: &mut LoadedMaze) -> Result<String> {
    let rooms = loaded.puzzle.maze.grid().rooms_inside();
    let counts = loaded.puzzle.maze.reach()?.nonzero_counts();
    let reached: usize = counts.map(|(_, count)| count).sum();

    let summary = loaded.summary();
    Ok(format!(
        "{summary}\nRooms within reach: {reached} of {rooms}"
    ))
}

/// How many lengths, up to the farthest, have no room.
fn zeros(reach: &crate::Reach) -> usize {
    reach.greatest_length() + 1 - reach.nonzero_counts().len()
}

/// A `(length, count)` for each length. `Reach::counts` could be far larger than the maze.
fn every_count(reach: &crate::Reach) -> impl Iterator<Item = (usize, usize)> {
    (0..=reach.greatest_length()).map(|length| (length, reach.count(length)))
}

/// What `--json` prints. As a JSON value, a long list would take many times the memory of the maze.
#[derive(Serialize)]
struct Counts<'a> {
    counts: List<'a>,
    #[serde(flatten)]
    maze: Value,
}

/// The count for every length, as a JSON array or with spaces between the counts.
struct List<'a>(&'a crate::Reach);

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(every_count(self.0).map(|(_, count)| count))
    }
}

impl fmt::Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (length, count) in every_count(self.0) {
            write!(f, "{}{count}", if length == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// A line with a bar for each length.
struct Chart<'a>(&'a crate::Reach);

impl fmt::Display for Chart<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Chart(reach) = self;
        let most = reach
            .nonzero_counts()
            .map(|(_, count)| count)
            .max()
            .unwrap_or(0);
        f.write_str("\nlength   rooms")?;

        // A chart shows each length, so unlike a list it can skip the empty ones.
        if zeros(reach) > MOST_ZEROS {
            write_bars(f, reach.nonzero_counts(), most)
        } else {
            write_bars(f, every_count(reach), most)
        }
    }
}

/// Writes a line for each `(length, count)`. `most` is the greatest count.
fn write_bars(
    f: &mut fmt::Formatter<'_>,
    counts: impl Iterator<Item = (usize, usize)>,
    most: usize,
) -> fmt::Result {
    for (length, count) in counts {
        let line = format!("\n{length:>6} {count:>7}  {}", bar(count, most));
        f.write_str(line.trim_end())?;
    }
    Ok(())
}
