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
        let json = loaded.json(json!({}));
        let figures = figures(&mut loaded)?;

        let zeros = zeros(loaded.puzzle.maze.reach()?);
        if (self.quiet || self.json) && zeros > MOST_ZEROS {
            let flag = if self.quiet { "--quiet" } else { "--json" };
            return Err(CommandError(format!(
                "{flag} lists a count for every length, but {zeros} of them are 0, and the limit \
                 is {MOST_ZEROS}; lower --wall-cost, or leave out {flag} for a chart that skips them"
            )));
        }
        let picture = self.output.picture();
        if let Some(target) = picture {
            self.image.save(loaded.puzzle.maze.heat_map()?, target)?;
        }

        let reach = loaded.puzzle.maze.reach()?;
        let write = |text: fmt::Arguments| self.output.write_beside_picture(text);
        if self.quiet && !self.json {
            write(format_args!("{}", List(reach)))?;
        } else if self.json {
            let counts = List(reach);
            let text = serde_json::to_string(&Counts { counts, maze: json });
            write(format_args!(
                "{}",
                text.expect("numbers and text always make JSON")
            ))?;
        } else if picture.is_some() {
            write(format_args!("{figures}"))?;
        } else {
            write(format_args!("{figures}{}", Chart(reach)))?;
        }
        Ok(Outcome::Success)
    }
}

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

/// The count for every length.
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
        let row = |(length, count)| {
            f.write_str(format!("\n{length:>6} {count:>7}  {}", bar(count, most)).trim_end())
        };
        if zeros(reach) > MOST_ZEROS {
            reach.nonzero_counts().try_for_each(row)
        } else {
            every_count(reach).try_for_each(row)
        }
    }
}
