//! Grading a class, beside the command that `POWERMAZE_BASELINE` names.
//!
//! `POWERMAZE_CLASS=quarter` grades a quarter as many submissions of each kind.

use std::env;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::measure::{once, table, time};
use crate::submissions::{FRAMEWORK, java, rust, write};

/// About as faulty as a real class.
const KINDS: [(&str, &str, usize); 11] = [
    ("java", "correct", 32),
    ("java", "stale-flags", 14),
    ("java", "recursion", 12),
    ("java", "visited-per-room", 10),
    ("java", "large-k", 8),
    ("java", "boxed", 2),
    ("java", "hangs", 4),
    ("java", "does-not-compile", 3),
    ("rust", "correct", 8),
    ("rust", "stale-flags", 5),
    ("rust", "does-not-compile", 2),
];

pub fn grading() {
    let divisor = match env::var("POWERMAZE_CLASS").as_deref() {
        Err(_) | Ok("full") => 1,
        Ok("quarter") => 4,
        Ok(other) => panic!("POWERMAZE_CLASS is `full` or `quarter`, and not `{other}`"),
    };
    let folder = tempfile::tempdir().unwrap();
    let names = write_class(&folder.path().join("class"), divisor);
    let count = |word| names.iter().filter(|name| name.contains(word)).count();
    let class = format!(
        "{} Java and {} Rust submissions, {} faulty, {} of them hanging, from an empty build cache",
        count("java"),
        count("rust"),
        names.len() - count("correct"),
        count("hangs"),
    );

    table(&[&class, "Time"]);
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
}

/// Gives the names of the submissions.
fn write_class(class: &Path, divisor: usize) -> Vec<String> {
    let mut names = Vec::new();
    for (language, kind, count) in KINDS {
        for number in 0..(count + divisor / 2) / divisor {
            let name = format!("{language}-{kind}-{number}");
            let (file, source) = match language {
                "java" => ("MazeSolverWithPower.java", java(kind)),
                _ => ("src/lib.rs", rust(kind)),
            };
            // No two are the same, as in a real class, so no cache can skip one.
            write(
                &class.join(&name).join(file),
                &format!("{source}\n// {name}\n"),
            );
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
        .args(["grade", "class", "--json", "--with", FRAMEWORK]);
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
