//! `powermaze run`: runs the user's solver on one maze, and shows its answer or replays its search.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::flags::input::{Ends, Input, LoadedMaze, Power};
use super::flags::output::Output;
use super::flags::picture::ImageFlags;
use super::flags::solver::{BuildFlags, SolverFlags};
use super::outcome::Outcome;
use super::progress;
use super::terminal::notes;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::save_text;
use crate::app::submission::SubmissionBuilder;
use crate::check::{Attempt, Program, Questions};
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
    path: Option<PathBuf>,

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
        self.check_flags()?;

        let loaded = self.input.between(&self.ends, Some(&self.power))?;
        let task = self.solver.task(&loaded.puzzle).at(self.input.name())?;
        // The limits on size are for still pictures, and a replay is not one.
        if self.replay_file().is_none() {
            self.image
                .check_size(&self.output, loaded.puzzle.maze.size())?;
        }

        let attempt = match self.try_solver(&task) {
            Ok(attempt) => attempt,
            Err(error) => {
                self.replace_replay(&error)?;
                return Err(error);
            }
        };
        self.save_picture(&attempt, &task)?;

        if self.snapshot {
            return self.write_snapshot(&attempt);
        }
        self.output
            .write_beside_picture(self.describe(&attempt, &loaded))?;
        Ok(Outcome::success_if(attempt.outcome.search_is_right()))
    }

    /// Refuses flags that do not fit together, and an output that cannot be written.
    fn check_flags(&self) -> Result<()> {
        let interface = &self.solver.problem.statement().interface;
        if self.snapshot && matches!(interface, Interface::OneCall(_)) {
            return Err(CommandError(
                "--snapshot needs flags and counts, which a contest problem does not have".into(),
            ));
        }

        // An output may go into the solver's folder, but must not replace a solver that is one file.
        let mut inputs = vec![self.input.file.as_path()];
        inputs.extend(self.path.as_deref().filter(|solver| solver.is_file()));
        self.output.keep(&inputs)?;

        // A snapshot is text, so it cannot go into a file that is named as JSON.
        let endings: &[&str] = if self.snapshot {
            &["html"]
        } else {
            &["html", "json"]
        };
        self.image.check_output(&self.output, endings)
    }

    /// The output, if its name asks for a replay.
    fn replay_file(&self) -> Option<&Path> {
        match self.output.picture() {
            Some(file) if file.format == ImageFormat::Html => Some(file.path),
            _ => None,
        }
    }

    /// Saves the replay or the picture of the solver's path, if the output's name asks for one.
    fn save_picture(&self, attempt: &Attempt, task: &Task) -> Result<()> {
        if let Some(file) = self.replay_file() {
            return save_text(file, attempt.to_html(&self.input.title()));
        }
        let Some(target) = self.output.picture() else {
            return Ok(());
        };

        // The picture shows the solver's own path, or its flags if they form none.
        let maze = task.flagged_maze(attempt.outcome.flags().unwrap_or_default());
        let image = maze
            .image()
            .path(attempt.route.path.as_ref())
            .ends(task.start(), task.end());
        self.image.save(image, target)
    }

    /// Writes the snapshot. That has the counts too, so here a wrong count is a wrong answer.
    fn write_snapshot(&self, attempt: &Attempt) -> Result<Outcome> {
        let shown = if self.any_path {
            ShownPath::Canonical
        } else {
            ShownPath::Own
        };
        let snapshot = Snapshot::of(&attempt.outcome, shown);
        self.output.write_beside_picture(&snapshot)?;
        Ok(Outcome::success_if(snapshot.is_correct()))
    }

    /// The solver's answer, as JSON or as text.
    fn describe(&self, attempt: &Attempt, loaded: &LoadedMaze) -> String {
        if self.json {
            loaded.json(to_json(attempt)).to_string()
        } else if self.output.picture().is_some() {
            // The picture takes the place of the drawing in text.
            format!("{}\n{}", loaded.summary(), attempt.in_words())
        } else {
            format!("{}\n{attempt}", loaded.summary())
        }
    }

    /// Runs the solver on the task, after building it unless it is a command.
    fn try_solver(&self, task: &Task) -> Result<Attempt> {
        if let Some(program) = self.solver.program(&self.command) {
            return self.try_program(program, task);
        }

        // clap makes sure that there is a path if there is no command.
        let path = self.path.clone().unwrap_or_default();
        let builder = SubmissionBuilder::new(self.solver.build_settings(&self.building))?;
        let mut build_notes = Vec::new();
        let spinner = progress::spinner("Building");
        let built = builder.build(&path, &mut build_notes);
        drop(spinner);

        // The notes may explain why the build failed, so they come before its error.
        notes(&build_notes);
        let built = built.at(&path)?;
        self.try_program(built.program.clone(), task)
    }

    fn try_program(&self, mut program: Program, task: &Task) -> Result<Attempt> {
        // What the solver prints is shown as it runs. But it must stay out of JSON and snapshots, and
        // a file keeps it as a log.
        program.is_echoed = !self.json && !self.snapshot && self.output.file().is_none();

        // A snapshot holds the counts too.
        let questions = if self.snapshot {
            Questions::SearchAndCounts
        } else {
            Questions::Search
        };
        let checker = self.solver.checker();
        Ok(checker.try_program(&program, task, questions)?)
    }

    /// Puts the error where the replay would be, since an earlier replay would pass for this run's.
    fn replace_replay(&self, error: &CommandError) -> Result<()> {
        let Some(file) = self.replay_file() else {
            return Ok(());
        };
        let body = format!(
            "<p>There is no replay.</p>\n<pre>{}</pre>\n",
            markup(&error.0)
        );
        save_text(file, pages::page(&self.input.title(), &body, ""))
    }
}

/// The keys that `--json` has for the solver's answer.
fn to_json(attempt: &Attempt) -> Value {
    let error = attempt.outcome.failed.as_ref().map(|(_, error)| error);
    let reply = attempt.outcome.reply.as_ref();
    let length = reply.and_then(|reply| reply.length);

    json!({
        "length": length.map(json_number),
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

/// A wrong answer may be too large for a JSON integer. It then becomes the nearest float.
fn json_number(number: i128) -> Value {
    match i64::try_from(number) {
        Ok(integer) => integer.into(),
        Err(_) => (number as f64).into(),
    }
}
