use std::ffi::OsString;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::outcome::Outcome;
use crate::app::cli::building::BuildFlags;
use crate::app::cli::checking::SolverFlags;
use crate::app::cli::input::{Ends, Input, LoadedMaze, Part, Power};
use crate::app::cli::output::{Kind, Output, tell};
use crate::app::cli::picture::ImageFlags;
use crate::app::cli::progress;
use crate::app::error::{CommandError, Result};
use crate::app::save::destinations;
use crate::app::save::save_text;
use crate::app::submission::SubmissionBuilder;
use crate::check::{Task, Trial};
use crate::contest::Problem;
use crate::snapshot;
use crate::snapshot::Recording;

const PARTS: &[Part] = &[Part::End, Part::Budget];

/// Run your own solver on one maze, and see its path or replay its search
#[derive(clap::Args)]
#[command(
    override_usage = "powermaze run [OPTIONS] <FILE> <SOLVER>\n       powermaze run [OPTIONS] <FILE> -- <COMMAND>...",
    after_help = "Examples:\n  powermaze run maze.txt my-solver/ --power 2\n  \
                  powermaze run maze.txt solver.py -o replay.html\n\n\
                  Exit status: 0 if the answer is right, and 1 if it is not."
)]
#[command(mut_arg("output", |output| output.help("Write to this file: a replay of the search if it ends in .html, the solver's path if in .svg, .png or .pdf, and else text")))]
pub struct Run {
    #[command(flatten)]
    input: Input,

    /// The solver's folder, or its one source file
    #[arg(value_name = "SOLVER", required_unless_present = "command", conflicts_with = "command", help_heading = None)]
    dir: Option<PathBuf>,

    /// A program that speaks the line protocol, with its arguments
    #[arg(last = true, conflicts_with_all = ["class", "framework", "source", "build_cache"])]
    command: Vec<OsString>,

    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    power: Power,

    /// Print the answer, the flags and the looks as JSON
    #[arg(long)]
    json: bool,

    /// Print a snapshot of the whole answer, counts included, for an approval test
    #[arg(long, conflicts_with = "json")]
    snapshot: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    solver: SolverFlags,
    #[command(flatten)]
    building: BuildFlags,
    #[command(flatten)]
    image: ImageFlags,
}

impl Run {
    pub fn run(self) -> Result<Outcome> {
        if self.snapshot && self.solver.problem != Problem::Superpower {
            return Err(CommandError(
                "--snapshot needs flags and counts, which a contest problem does not have".into(),
            ));
        }
        self.input.keep_from(&self.output)?;
        if let Some(file) = self.output.file() {
            destinations::keep_inputs(file, self.dir.as_deref().as_slice())?;
        }
        self.image.check_output(&self.output, true)?;
        let loaded = self.input.between(&self.ends, &self.power)?;
        let task = Task::new(loaded.maze.clone(), loaded.start, loaded.end, loaded.budget);
        self.solver.checker().accepts(&task).map_err(|error| {
            let is_contest_maze =
                loaded.maze.has_whole_cells() && self.solver.problem == Problem::Superpower;
            let advice = if is_contest_maze {
                "; for a contest, give --problem"
            } else {
                ""
            };
            CommandError::at(self.input.name(), format!("{error}{advice}"))
        })?;
        if self
            .output
            .picture()
            .is_some_and(|(_, kind)| kind != Kind::Html)
        {
            self.image
                .check_size(&self.output, (loaded.maze.rows(), loaded.maze.columns()))?;
        }
        let trial = self.try_solver(&task)?;

        match self.output.picture() {
            Some((file, Kind::Html)) => {
                let name = self
                    .input
                    .name()
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy();
                save_text(file, trial.to_html(&name))?;
            }
            Some(target) => trial.with_image(|image| self.image.save(image, target))?,
            None => {}
        }
        let mut is_right = trial.attempt.is_right();
        let text = if self.snapshot {
            let solver = &mut Recording::of(&trial.attempt);
            is_right &= trial.has_right_counts();
            snapshot::solution(
                solver,
                &loaded.maze,
                loaded.start,
                loaded.end,
                loaded.budget,
            )
            .to_string()
        } else if self.json {
            to_json(&loaded, &trial).to_string()
        } else if self.output.picture().is_some() {
            format!("{}\n{}", loaded.summary(PARTS), trial.attempt.verdict())
        } else {
            format!("{}\n{trial}", loaded.summary(PARTS))
        };
        self.output.write_beside_picture(text)?;
        Ok(Outcome::success_if(is_right))
    }

    fn try_solver(&self, task: &Task) -> Result<Trial> {
        let checker = self.solver.checker();
        if let Some(program) = self.solver.program(&self.command) {
            return Ok(checker.try_program(&program, task, self.snapshot)?);
        }
        let dir = self.dir.clone().unwrap_or_default();
        let builder = SubmissionBuilder::new(self.solver.build_settings(&self.building))?;
        let mut notes = Vec::new();
        let spinner = progress::spinner("Building");
        let built = builder.build(&dir, &mut notes);
        drop(spinner);
        notes
            .iter()
            .for_each(|note| tell(format_args!("note: {note}")));
        let built = built.map_err(|why| CommandError::at(&dir, why))?;
        Ok(checker.try_program(&built.program, task, self.snapshot)?)
    }
}

fn to_json(loaded: &LoadedMaze, trial: &Trial) -> Value {
    let attempt = &trial.attempt;
    let error = attempt.answer.as_ref().err();
    // JSON has no numbers as large as a solver's wrong answer may be.
    let length = attempt.answer.as_ref().ok().and_then(|reply| reply.length);
    let results = json!({
        "length": length.map(|length| i64::try_from(length).map_or(json!(length as f64), Value::from)),
        "expected": attempt.task.length(),
        "correct": attempt.is_right(),
        "flags": attempt.flags().unwrap_or_default(),
        "looks": attempt.looks,
        "looks_note": attempt.note_on_looks(),
        "fault": error.map(|error| error.fault.name()),
        "error": error.map(|error| &error.message),
        "log": trial.log,
    });
    loaded.json(results, PARTS)
}
