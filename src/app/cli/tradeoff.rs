use crate::TradeoffPoint;
use crate::app::marks::chart::bar;
use serde_json::json;

use super::flags::input::{Ends, Input};
use super::flags::output::Output;
use super::outcome::Outcome;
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
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.keep(&[&self.input.file])?;
        self.output.check(&["json"])?;
        let loaded = self.input.between(&self.ends, None)?;
        let points = loaded.tradeoff()?;
        let has_several_ends = loaded.ends.len() > 1;
        if self.json {
            let mut list = Vec::new();
            for (TradeoffPoint { power, length }, end) in points {
                let mut point = json!({ "power": power, "length": length });
                if has_several_ends {
                    point["end"] = json!(end);
                }
                list.push(point);
            }
            self.output
                .write_line(loaded.json(json!({ "points": list })))?;
        } else {
            let longest = points.first().map_or(0, |(point, _)| point.length);
            let mut table = loaded.summary() + "\npower   length";
            for (TradeoffPoint { power, length }, (row, col)) in points {
                table += format!("\n{power:>5} {length:>8}  {}", bar(length, longest)).trim_end();
                if has_several_ends {
                    table += &format!(" to {row},{col}");
                }
            }
            self.output.write_line(table)?;
        }
        Ok(Outcome::Success)
    }
}
