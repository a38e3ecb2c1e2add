//! Running the command.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use super::in_crate;

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub fn expect(self, status: i32) -> Ran {
        assert_eq!(self.status, status, "\n{}\n{}", self.out, self.err);
        self
    }
}

/// The command with these words as its arguments, to be run in `folder`.
pub fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_powermaze"));
    command.current_dir(folder).args(words.split_whitespace());
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A command that refuses its flags never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code().unwrap_or(-1),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run_in(folder: &Path, words: &str) -> Ran {
    finish(&mut command(folder, words), b"")
}

/// Runs it among the fixtures, with this standard input.
pub fn pipe(input: &str, words: &str) -> Ran {
    finish(&mut command(&in_crate("fixtures"), words), input.as_bytes())
}

pub fn run(words: &str) -> Ran {
    pipe("", words)
}

/// The status of each group in `check --json`, or for a failed one its fault.
pub fn verdicts(report: &serde_json::Value) -> String {
    let verdict = |group: &serde_json::Value| {
        group["failure"]["kind"]
            .as_str()
            .or(group["status"].as_str())
            .unwrap()
            .to_owned()
    };
    report["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(verdict)
        .collect::<Vec<_>>()
        .join(" ")
}

pub const ALL_PASSED: &str = "passed passed passed passed passed passed";
