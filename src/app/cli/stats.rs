use serde_json::json;

use super::flags::input::{Ends, Input, Power};
use super::flags::output::Output;
use super::outcome::Outcome;
use crate::app::error::Result;
use crate::text::counted;

/// Count dead ends, junctions, loops and parts, and say how hard the maze is and whether its solution is unique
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
        let stats = loaded.puzzle.maze.stats();

        if self.json {
            let figures = json!({
                "rooms": stats.rooms, "dead_ends": stats.dead_ends, "junctions": stats.junctions,
                "loops": stats.loops, "parts": stats.parts, "length": length, "unique": unique,
                "difficulty": stats.difficulty,
            });
            self.output.write_line(loaded.json(figures))?;
        } else {
            let solution = match length.zip(unique) {
                Some((length, true)) => format!("length {length}, unique"),
                Some((length, false)) => format!("length {length}, not unique"),
                None => "none".into(),
            };
            let difficulty = match stats.difficulty {
                Some(moves) => format!(
                    "about {} for someone who tries the turnings",
                    counted(moves, "move")
                ),
                None => "none".into(),
            };
            self.output.write_line(format_args!(
                "{}\nopen rooms  {}\ndead ends   {}\njunctions   {}\nloops       {}\n\
                 parts       {}\nsolution    {solution}\ndifficulty  {difficulty}",
                loaded.summary(),
                stats.rooms,
                with_share(stats.dead_ends, stats.rooms),
                with_share(stats.junctions, stats.rooms),
                stats.loops,
                stats.parts,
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
