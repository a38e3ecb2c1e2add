//! `powermaze run`.

use std::ffi::OsString;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::flags::input::{Ends, Input, Power};
use super::flags::output::Output;
use super::flags::picture::ImageFlags;
use super::flags::solver::{BuildFlags, SolverFlags};
use super::outcome::Outcome;
use super::progress;
use super::terminal::notes;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::save_text;
use crate::app::submission::SubmissionBuilder;
use crate::check::{Attempt, Program};
use crate::contest::Interface;
use crate::judge::Task;
use crate::render::{ImageFormat, pages};
use crate::snapshot::{ShownPath, Snapshot};
use crate::text::markup;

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
    #[arg(last = true, conflicts_with_all = ["class", "framework", "source", "build_cache"], help_heading = None)]
    command: Vec<OsString>,

    #[command(flatten, next_help_heading = None)]
    ends: Ends,
    #[command(flatten)]
    power: Power,

    /// Print the answer, the flags and the looks as JSON
    #[arg(long)]
    json: bool,

    /// Print a snapshot of the whole answer, counts included, for an approval test
    #[arg(long, conflicts_with = "json")]
    snapshot: bool,
    /// In the snapshot, show any right path as the canonical one
    #[arg(long, requires = "snapshot")]
    any_path: bool,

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
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        let has_flags = match self.solver.problem.statement().interface {
            Interface::Traits => true,
            Interface::OneCall(_) => false,
        };
        if self.snapshot && !has_flags {
            return Err(CommandError(
                "--snapshot needs flags and counts, which a contest problem does not have".into(),
            ));
        }
        let solver = self.dir.as_deref().filter(|solver| solver.is_file());
        self.output
            .keep(&[&[&*self.input.file], solver.as_slice()].concat())?;
        self.image.check_output(
            &self.output,
            if self.snapshot {
                &["html"]
            } else {
                &["html", "json"]
            },
        )?;
        let loaded = self.input.between(&self.ends, Some(&self.power))?;
        let task = self.solver.task(&loaded.puzzle).at(self.input.name())?;
        if self
            .output
            .picture()
            .is_some_and(|(_, kind)| kind != ImageFormat::Html)
        {
            self.image
                .check_size(&self.output, loaded.puzzle.maze.size())?;
        }
        let attempt = self
            .try_solver(&task)
            .or_else(|error| self.replace_replay(error))?;

        match self.output.picture() {
            Some((file, ImageFormat::Html)) => {
                save_text(file, attempt.to_html(&self.input.title()))?;
            }
            Some(target) => {
                // The solver's own path, or its flags if they form none.
                let maze = task.flagged_maze(attempt.outcome.flags().unwrap_or_default());
                self.image.save(
                    maze.image()
                        .path(attempt.route.path.as_ref())
                        .ends(task.start(), task.end()),
                    target,
                )?;
            }
            None => {}
        }
        let mut is_right = attempt.outcome.search_is_right();
        let text = if self.snapshot {
            let shown = if self.any_path {
                ShownPath::Canonical
            } else {
                ShownPath::Own
            };
            let snapshot = Snapshot::of(&attempt.outcome, shown);
            is_right = snapshot.is_correct();
            snapshot.to_string()
        } else if self.json {
            loaded.json(to_json(&attempt)).to_string()
        } else if self.output.picture().is_some() {
            format!("{}\n{}", loaded.summary(), attempt.in_words())
        } else {
            format!("{}\n{attempt}", loaded.summary())
        };
        self.output.write_beside_picture(text)?;
        Ok(Outcome::success_if(is_right))
    }

    fn try_solver(&self, task: &Task) -> Result<Attempt> {
        if let Some(program) = self.solver.program(&self.command) {
            return self.try_program(program, task);
        }
        let dir = self.dir.clone().unwrap_or_default();
        let builder = SubmissionBuilder::new(self.solver.build_settings(&self.building))?;
        let mut build_notes = Vec::new();
        let spinner = progress::spinner("Building");
        let built = builder.build(&dir, &mut build_notes);
        drop(spinner);
        notes(&build_notes);
        let built = built.at(&dir)?;
        self.try_program(built.program.clone(), task)
    }

    fn try_program(&self, mut program: Program, task: &Task) -> Result<Attempt> {
        // What the solver prints must stay out of data, and a file keeps it as a log.
        program.is_echoed = !self.json && !self.snapshot && self.output.file().is_none();
        Ok(self
            .solver
            .checker()
            .try_program(&program, task, self.snapshot)?)
    }

    /// Puts the error where the replay would be, since an earlier replay would pass for this run's.
    fn replace_replay(&self, error: CommandError) -> Result<Attempt> {
        if let Some((file, ImageFormat::Html)) = self.output.picture() {
            let body = format!(
                "<p>There is no replay.</p>\n<pre>{}</pre>\n",
                markup(&error.0)
            );
            save_text(file, pages::page(&self.input.title(), &body, ""))?;
        }
        Err(error)
    }
}

fn to_json(attempt: &Attempt) -> Value {
    let error = attempt.outcome.failed.as_ref().map(|(_, error)| error);
    // JSON has no numbers as large as a solver's wrong answer may be.
    let length = attempt
        .outcome
        .reply
        .as_ref()
        .and_then(|reply| reply.length);
    json!({
        "length": length.map(|length| i64::try_from(length).map_or(json!(length as f64), Value::from)),
        "expected": attempt.task().length(),
        "correct": attempt.outcome.search_is_right(),
        "flags": attempt.outcome.flags().unwrap_or_default(),
        "path": attempt.route.path.as_ref().map(|path| path.rooms().collect::<Vec<_>>()),
        "wrong_turn": attempt.wrong_turn(),
        "hint": attempt.cause.map(|cause| cause.words),
        "looks": attempt.looks,
        "looks_note": attempt.note_on_looks(),
        "fault": error.map(|error| error.fault.name()),
        "error": error.map(|error| &error.message),
        "log": attempt.log,
    })
}
