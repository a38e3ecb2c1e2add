//! Running a compiler, with a deadline and a bound on its output.

use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use crate::command_error::{CommandError, Result};
use crate::process::{ProcessGroup, capped};
use crate::text::excerpt;

const DEADLINE: Duration = Duration::from_secs(300);
const MOST_OUTPUT: u64 = 1 << 18;

/// A command for a program that must be installed. `needed` says what provides it.
pub fn command(program: &str, needed: &str, folder: &Path) -> Result<Command> {
    let mut command = capped(program.as_ref(), None).map_err(|_| {
        CommandError(format!("`{program}` was not found; install {needed}, and put it on PATH"))
    })?;
    command.current_dir(folder);
    Ok(command)
}

/// Runs it, and gives its complaints if it fails.
pub fn complaints(command: &mut Command) -> Result<Option<String>> {
    let (mut processes, _, mut stdout, mut stderr) = ProcessGroup::spawn(command)
        .map_err(|error| CommandError(format!("the compiler did not start: {error}")))?;
    thread::spawn(move || io::copy(&mut stdout, &mut io::sink()));
    let listener = thread::spawn(move || {
        let mut kept = Vec::new();
        let _ = stderr.by_ref().take(MOST_OUTPUT).read_to_end(&mut kept);
        let _ = io::copy(&mut stderr, &mut io::sink());
        kept
    });
    let status = processes.wait(DEADLINE);
    drop(processes);
    Ok(match status {
        Some(status) if status.success() => None,
        Some(_) => Some(String::from_utf8_lossy(&listener.join().unwrap_or_default()).into_owned()),
        None => Some(format!("error: the compiler took more than {} s", DEADLINE.as_secs())),
    })
}

/// The first error with the lines that explain it, safe to show.
pub fn first_error(complaints: &str) -> String {
    let is_error = |line: &str| line.starts_with("error") || line.contains(": error:");
    let lines: Vec<&str> = complaints.lines().collect();
    let lines = &lines[lines.iter().position(|line| is_error(line)).unwrap_or(0)..];
    let is_part = |&(index, line): &(usize, &&str)| {
        index == 0 || !(is_error(line) || line.starts_with("warning"))
    };
    let first = lines.iter().enumerate().take_while(is_part).take(20);
    let shown: Vec<String> =
        first.map(|(_, line)| excerpt(&line.replace('\t', " "), 200)).collect();
    shown.join("\n").trim_end().to_owned()
}
