use serde_json::json;

use super::Outcome;
use crate::cli::input::{Input, Part, Power, Question, Start};
use crate::cli::output::{Output, bar};
use crate::cli::picture::{OUTPUT_HELP, save_image};
use crate::command_error::Result;

const PARTS: &[Part] = &[Part::Budget];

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
}

impl Reach {
    pub fn run(self) -> Result<Outcome> {
        self.input.keep_from(&self.output)?;
        let mut question = self.input.around(&self.start, &self.power)?;
        question.solve()?;
        let counts = question.maze.reach()?.counts().to_vec();

        let picture = self.output.picture();
        if let Some(target) = picture {
            save_image(question.maze.heat_map()?, target)?;
        }
        let text = if self.quiet {
            counts.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
        } else if self.json {
            question.json(json!({ "counts": counts }), PARTS).to_string()
        } else if picture.is_some() {
            figures(&question, &counts)
        } else {
            figures(&question, &counts) + &chart(&counts)
        };
        self.output.write_beside_picture(text)?;
        Ok(Outcome::Success)
    }
}

fn figures(question: &Question, counts: &[usize]) -> String {
    let rooms = question.maze.walls().rooms_inside();
    let reached: usize = counts.iter().sum();
    format!("{}\nRooms within reach: {reached} of {rooms}", question.summary(PARTS))
}

fn chart(counts: &[usize]) -> String {
    let most = counts.iter().copied().max().unwrap_or(0);
    let mut chart = String::from("\nlength   rooms");
    for (length, &count) in counts.iter().enumerate() {
        chart += format!("\n{length:>6} {count:>7}  {}", bar(count, most)).trim_end();
    }
    chart
}
