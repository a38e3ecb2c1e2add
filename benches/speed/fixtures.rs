//! The solvers of `fixtures/`, which the benchmark checks and grades.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::DocumentMut;

pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file in `fixtures/`.
pub fn read(name: &str) -> String {
    fs::read_to_string(in_crate("fixtures").join(name)).unwrap()
}

/// The correct Java solver, with the edits that make one kind of fault.
pub fn java(kind: &str) -> String {
    let correct = read("solvers/java/solver/MazeSolverWithPower.java");
    if kind == "correct" {
        return correct;
    }

    let faults: DocumentMut = read("java-faults.toml").parse().unwrap();
    let edits = faults[kind].as_array_of_tables().unwrap();
    edits.iter().fold(correct, |solver, edit| {
        solver.replace(edit["old"].as_str().unwrap(), edit["new"].as_str().unwrap())
    })
}
