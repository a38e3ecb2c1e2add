use crate::TradeoffPoint;
use serde_json::json;

use super::Outcome;
use super::input::{Ends, Input};
use super::output::{Output, bar};
use crate::app::error::Result;

/// List each budget at which the way gets shorter, from the least that gets through
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze generate --size 30x30 | powermaze tradeoff -")]
pub struct Tradeoff {
    #[command(flatten)]
    ends: Ends,

    /// Print the budgets and lengths as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

impl Tradeoff {
    pub fn run(self) -> Result<Outcome> {
        self.input.keep_from(&self.output)?;
        self.output.check_takes_text()?;
        let loaded = self.input.between(&self.ends, None)?;
        let points = loaded
            .puzzle
            .maze
            .tradeoff(loaded.puzzle.start, loaded.puzzle.end)?;
        if self.json {
            let point =
                |point: &TradeoffPoint| json!({ "power": point.power, "length": point.length });
            let points: Vec<_> = points.iter().map(point).collect();
            self.output
                .write_line(loaded.json(json!({ "points": points })))?;
        } else {
            let longest = points.first().map_or(0, |point| point.length);
            let mut table = loaded.summary() + "\npower   length";
            for TradeoffPoint { power, length } in points {
                table += format!("\n{power:>5} {length:>8}  {}", bar(length, longest)).trim_end();
            }
            self.output.write_line(table)?;
        }
        Ok(Outcome::Success)
    }
}
