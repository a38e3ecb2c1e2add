use serde_json::json;

use super::flags::input::{Ends, Input, Power};
use super::flags::output::Output;
use super::outcome::Outcome;
use crate::app::error::Result;

/// Count dead ends, junctions, loops and parts, and say whether the solution is unique
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  powermaze generate --size 50x50 --braid 0.5 | powermaze stats -"
)]
pub struct Stats {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    power: Power,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

impl Stats {
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.keep(&[&self.input.file])?;
        self.output.check(&["json"])?;
        let mut loaded = self.input.between(&self.ends, Some(&self.power))?;
        let length = loaded.puzzle.search()?;
        let unique = loaded.puzzle.maze.path_is_unique();
        let crate::Stats {
            rooms,
            dead_ends,
            junctions,
            loops,
            parts,
            ..
        } = loaded.puzzle.maze.stats();

        if self.json {
            let figures = json!({
                "rooms": rooms, "dead_ends": dead_ends, "junctions": junctions, "loops": loops,
                "parts": parts, "length": length, "unique": unique,
            });
            self.output.write_line(loaded.json(figures))?;
        } else {
            let solution = match length.zip(unique) {
                Some((length, true)) => format!("length {length}, unique"),
                Some((length, false)) => format!("length {length}, not unique"),
                None => "none".into(),
            };
            self.output.write_line(format_args!(
                "{}\nopen rooms  {rooms}\ndead ends   {}\njunctions   {}\nloops       {loops}\n\
                 parts       {parts}\nsolution    {solution}",
                loaded.summary(),
                with_share(dead_ends, rooms),
                with_share(junctions, rooms),
            ))?;
        }
        Ok(Outcome::Success)
    }
}

fn with_share(count: usize, rooms: usize) -> String {
    format!(
        "{count} ({:.1}%)",
        100.0 * count as f64 / rooms.max(1) as f64
    )
}
