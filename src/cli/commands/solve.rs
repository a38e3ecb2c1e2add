use powermaze::Path;
use serde_json::{Value, json};

use super::Outcome;
use crate::failure::Result;
use crate::input::{Ends, Input, Part, Power, Question};
use crate::output::Output;
use crate::picture::Look;
use crate::text::counted;

const PARTS: &[Part] = &[Part::End, Part::Budget];

/// Find the shortest path, and draw it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze solve maze.txt --from 0,0 --to 4,7 --power 2")]
pub struct Solve {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    power: Power,
    #[command(flatten)]
    look: Look,

    /// Print only the length, or -1
    #[arg(short, long, conflicts_with = "json")]
    quiet: bool,

    /// Print the length, the path and the crossed walls as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

impl Solve {
    pub fn run(self) -> Result<Outcome> {
        let mut question = self.input.between(&self.ends, &self.power)?;
        let length = question.solve()?;

        if self.quiet {
            self.output.write_line(length.map_or(-1, |length| length as i64))?;
        } else if self.json {
            self.output.write_line(question.json(path_json(question.maze.path()), PARTS))?;
        } else {
            let picture = self.look.text(|style| question.maze.picture(style), &self.output);
            self.output.write_line(format_args!("{}\n{picture}", figures(&question)))?;
        }
        Ok(Outcome::success_if(length.is_some()))
    }
}

fn figures(question: &Question) -> String {
    let result = match question.maze.path() {
        Some(path) => {
            format!(
                "Length {}, crossing {}",
                path.length(),
                counted(path.crossed_walls().len(), "wall")
            )
        }
        None => "No path within the budget".into(),
    };
    format!("{}\n{result}", question.summary(PARTS))
}

fn path_json(path: Option<&Path>) -> Value {
    json!({
        "length": path.map(Path::length),
        "path": path.into_iter().flat_map(Path::rooms).collect::<Vec<_>>(),
        "broken": path.map_or(&[][..], Path::crossed_walls),
    })
}
