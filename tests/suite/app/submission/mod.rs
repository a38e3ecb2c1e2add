//! Finding, building and confining solvers, with real compilers.

mod careless;
mod confinement;
mod contests;
mod fairness;
mod finding;
mod java;
mod python;
mod rust;
mod setup;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::support::run::{Ran, command, finish};
use crate::support::submissions::{FRAMEWORK, write};

/// A folder in which the command runs. Submissions go into its `class`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        write(&self.path(name), text);
    }

    /// Copies our Java framework into a folder.
    fn write_framework(&self, folder: &str) {
        for file in std::fs::read_dir(FRAMEWORK).unwrap().map(Result::unwrap) {
            let text = std::fs::read_to_string(file.path()).unwrap();
            write(&self.path(folder).join(file.file_name()), &text);
        }
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = std::fs::read_to_string(self.path(name)).unwrap();
        self.write(
            name,
            &crate::support::submissions::replaced(&text, old, new),
        );
    }

    fn command(&self, words: &str) -> Command {
        let mut command = command(self.0.path(), words);
        command.args([
            "--build-cache",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/submissions"),
        ]);
        command
    }

    fn run(&self, words: &str) -> Ran {
        finish(&mut self.command(words), b"")
    }

    fn grade(&self, flags: &str) -> Marks {
        Marks::of(self.run(&format!("grade class --json {flags}")))
    }

    /// A breadth-first solver that starts in the middle of a corridor reads its rooms in this order.
    #[track_caller]
    fn assert_looks(&self, solver: &str) {
        self.write("corridor.txt", "#######\n#     #\n#######\n");
        let ran = self.run(&format!(
            "run corridor.txt {solver} --from 0,1 --to 0,2 --json"
        ));
        let looks = ran.expect(0).json()["looks"].take();
        assert_eq!(
            looks.as_array().unwrap()[..3],
            [[0, 1], [0, 2], [0, 0]].map(Value::from)
        );
    }
}

/// What `grade --json` printed.
struct Marks(Value);

impl Marks {
    fn of(ran: Ran) -> Marks {
        Marks(ran.json()["submissions"].take())
    }

    #[track_caller]
    fn row(&self, name: &str) -> &Value {
        let found = self
            .0
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["name"] == name);
        found.unwrap_or_else(|| panic!("{name} has no row in {:#}", self.0))
    }

    #[track_caller]
    fn assert_full(&self, name: &str) {
        let row = self.row(name);
        assert!(
            row["passed"] == true && row["score"] == row["max_score"],
            "{row:#}"
        );
    }

    /// It has no score, and the reason has these words and names no file of ours.
    #[track_caller]
    fn assert_blank(&self, name: &str, words: &str) {
        let row = self.row(name);
        assert!(row["score"].is_null(), "{row:#}");
        assert_has(&row["error"], words);
        assert!(
            !row["error"]
                .to_string()
                .to_lowercase()
                .contains("powermaze_adapter"),
            "{row:#}"
        );
    }

    /// The first failure of a submission that was run.
    #[track_caller]
    fn failure(&self, name: &str) -> &Value {
        let row = self.row(name);
        let mut failures = row["groups"]
            .as_array()
            .unwrap()
            .iter()
            .map(|group| &group["failure"]);
        failures
            .find(|failure| !failure.is_null())
            .unwrap_or_else(|| panic!("{row:#}"))
    }
}

#[track_caller]
fn assert_has(value: &Value, words: &str) {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), String::from);
    assert!(text.contains(words), "`{words}` is not in:\n{text}");
}

/// The command stopped with status 2, and its message has these words.
#[track_caller]
fn assert_stopped(ran: Ran, words: &str) {
    let ran = ran.expect(2);
    assert!(ran.err.contains(words), "`{words}` is not in:\n{}", ran.err);
}
