//! `powermaze stats`: figures about one maze's shape and its solution.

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
            let solution = solution_in_words(length, unique);
            let difficulty = difficulty_in_words(stats.difficulty);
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

/// Both are `None` if there is no path.
fn solution_in_words(length: Option<usize>, unique: Option<bool>) -> String {
    match (length, unique) {
        (Some(length), Some(true)) => format!("length {length}, unique"),
        (Some(length), Some(false)) => format!("length {length}, not unique"),
        _ => "none".into(),
    }
}

fn difficulty_in_words(moves: Option<usize>) -> String {
    match moves {
        Some(moves) => format!(
            "about {} for someone who tries the turnings",
            counted(moves, "move")
        ),
        None => "none".into(),
    }
}

/// A count with its share of all rooms, such as "12 (4.8%)".
fn with_share(count: usize, rooms: usize) -> String {
    // A maze of solid cells may have no open room.
    let percent = 100.0 * count as f64 / rooms.max(1) as f64;
    format!("{count} ({percent:.1}%)")
}
