use crate::Path;
use serde_json::{Value, json};

use super::Outcome;
use crate::cli::input::{Ends, Input, Part, Power, Question};
use crate::cli::output::{Kind, Output};
use crate::cli::picture::{Look, save_image};
use crate::command_error::{At, Result};
use crate::save::save_text;
use crate::text::counted;

const PARTS: &[Part] = &[Part::End, Part::Budget];

/// Find the shortest path, and draw it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze solve maze.txt --from 0,0 --to 4,7 --power 2\n  powermaze solve maze.txt --power 2 -o maze.html"
)]
#[command(mut_arg("output", |output| output.help("Write to this file: a picture if it ends in .svg or .png, a page with sliders if in .html, and else text")))]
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
        self.input.keep_from(&self.output)?;
        let mut question = self.input.between(&self.ends, &self.power)?;
        let length = question.solve()?;

        match self.output.picture() {
            Some((file, Kind::Html)) => {
                let name = self.input.name().file_name().unwrap_or_default().to_string_lossy();
                save_text(file, question.maze.to_html(&name).at(file)?)?;
            }
            Some(target) => save_image(question.maze.image(), target)?,
            None => {}
        }
        let text = if self.quiet {
            length.map_or("-1".into(), |length| length.to_string())
        } else if self.json {
            question.json(path_json(question.maze.path()), PARTS).to_string()
        } else if self.output.picture().is_some() {
            figures(&question)
        } else {
            figures(&question)
                + "\n"
                + &self.look.text(|style| question.maze.picture(style), &self.output)
        };
        self.output.write_beside_picture(text)?;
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
