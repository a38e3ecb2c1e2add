//! Grading a class, beside the command that `POWERMAZE_BASELINE` names.

use std::env;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::fixtures::{in_crate, java};
use crate::measure::{once, table, time};

/// Four are correct, four have ordinary faults, and the last four run away.
const KINDS: [(&str, usize); 9] = [
    ("correct", 4),
    ("stale-flags", 1),
    ("recursion", 1),
    ("visited-per-room", 1),
    ("large-k", 1),
    ("hangs", 1),
    ("tries-every-path", 1),
    ("marks-late", 1),
    ("searches-for-each-room", 1),
];

pub fn grading() {
    let folder = tempfile::tempdir().unwrap();
    let names = write_class(&folder.path().join("class"));
    let class = "Twelve Java solvers";

    table(&[class, "Time"]);
    let ours = grade(
        env!("CARGO_BIN_EXE_powermaze").as_ref(),
        folder.path(),
        names.len(),
    );
    println!("| This version | {} |", time(ours));
    if let Some(baseline) = env::var_os("POWERMAZE_BASELINE") {
        let theirs = grade(
            &fs::canonicalize(baseline).unwrap(),
            folder.path(),
            names.len(),
        );
        println!("| The baseline | {} |", time(theirs));
        println!("\nThis version is {:.1}× as fast.", theirs / ours);
    }
    println!("\nEvery correct solver passed, no faulty one did, and each got a score.");

    table(&["Checked alone", "Time"]);
    for (kind, _) in KINDS {
        let mut check = Command::new(env!("CARGO_BIN_EXE_powermaze"));
        check
            .current_dir(folder.path())
            .args(["check", &format!("class/{kind}-0")]);
        println!("| {kind} | {} |", time(once(|| check.output().unwrap())));
    }
}

/// Gives the names of the submissions.
fn write_class(class: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for (kind, count) in KINDS {
        for name in (0..count).map(|number| format!("{kind}-{number}")) {
            // No two are the same, as in a real class, so no cache can skip one.
            let solver = format!("{}\n// {name}\n", java(kind));
            let folder = class.join(&name);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("MazeSolverWithPower.java"), solver).unwrap();
            names.push(name);
        }
    }
    names
}

/// The seconds that a command takes, after making sure that its marks are right.
fn grade(program: &Path, folder: &Path, submissions: usize) -> f64 {
    let reports = tempfile::tempdir().unwrap();
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .args(["grade", "class", "--json", "--with"])
        .arg(in_crate("src/app/starter/template/java/framework"));
    command.arg("--reports").arg(reports.path());
    let mut output = None;
    let seconds = once(|| output = command.output().ok());
    let output = output.unwrap_or_else(|| panic!("{} does not start", program.display()));
    assert_eq!(
        output.status.code(),
        Some(1),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );

    let class: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rows = class["submissions"].as_array().unwrap();
    assert_eq!(rows.len(), submissions);
    for row in rows {
        let is_correct = row["name"].as_str().unwrap().contains("correct");
        assert!(
            row["passed"] == is_correct && row["score"].is_number(),
            "{row}"
        );
    }
    seconds
}
