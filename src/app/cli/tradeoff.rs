//! `powermaze tradeoff`: how much shorter the way gets as the budget grows.

use serde_json::{Value, json};

use super::flags::input::{Ends, Input, LoadedMaze};
use super::flags::output::Output;
use super::outcome::Outcome;
use crate::TradeoffPoint;
use crate::app::error::Result;
use crate::app::marks::chart::bar;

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
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.keep(&[&self.input.file])?;
        self.output.check(&["json"])?;

        let loaded = self.input.between(&self.ends, None)?;
        if self.json {
            self.output.write_line(to_json(&loaded)?)?;
        } else {
            self.output.write_line(chart(&loaded)?)?;
        }
        Ok(Outcome::Success)
    }
}

fn to_json(loaded: &LoadedMaze) -> Result<Value> {
    let mut points = Vec::new();
    for (TradeoffPoint { power, length }, end) in loaded.tradeoff()? {
        let mut point = json!({ "power": power, "length": length });
        // Of several ends, each budget takes the one that is nearest with it.
        if loaded.ends.len() > 1 {
            point["end"] = json!(end);
        }
        points.push(point);
    }
    Ok(loaded.json(json!({ "points": points })))
}

/// How the file was read, and then a line with a bar for each budget.
fn chart(loaded: &LoadedMaze) -> Result<String> {
    let points = loaded.tradeoff()?;
    // The least budget comes first, and has the longest way.
    let longest = points.first().map_or(0, |(point, _)| point.length);

    let mut chart = loaded.summary() + "\npower   length";
    for (TradeoffPoint { power, length }, (row, column)) in points {
        chart += format!("\n{power:>5} {length:>8}  {}", bar(length, longest)).trim_end();
        if loaded.ends.len() > 1 {
            chart += &format!(" to {row},{column}");
        }
    }
    Ok(chart)
}
