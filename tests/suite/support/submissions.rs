//! Submissions on disk, correct and faulty.

use std::fs;
use std::path::Path;

const JAVA: &str = include_str!("../../../fixtures/solvers/java/solver/MazeSolverWithPower.java");
const JAVA_FAULTS: &str = include_str!("../../../fixtures/java-faults.toml");
pub const RUST: &str = include_str!("../../../fixtures/solvers/textbook.rs");
pub const PYTHON: &str = include_str!("../../../fixtures/solvers/python/solver.py");
pub const FRAMEWORK: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/app/starter/template/java/framework"
);

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// The text with one passage replaced, which must be in it.
#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "`{old}` is not in the text");
    text.replace(old, new)
}

/// The correct Python solver, with this code at its top.
pub fn python_with(code: &str) -> String {
    let first = "from __future__ import annotations\n";
    replaced(PYTHON, first, &format!("{first}{code}\n"))
}

/// The correct Java solver, or a faulty copy of it that `fixtures/java-faults.toml` describes.
pub fn java(kind: &str) -> String {
    let faults: toml_edit::DocumentMut = JAVA_FAULTS.parse().unwrap();
    let mut solver = JAVA.to_string();
    if kind != "correct" {
        for edit in faults[kind].as_array_of_tables().unwrap() {
            let [old, new] = ["old", "new"].map(|key| edit[key].as_str().unwrap());
            solver = replaced(&solver, old, new);
        }
    }
    solver
}

pub fn rust(kind: &str) -> String {
    match kind {
        "correct" => RUST.into(),
        "stale-flags" => replaced(RUST, "self.maze.clear_path();", ""),
        "does-not-compile" => {
            replaced(RUST, "self.counts = Some(counts);", "self.counts = counts;")
        }
        _ => panic!("no Rust solver is called {kind}"),
    }
}

pub fn write_java(folder: &Path, kind: &str) {
    write(&folder.join("MazeSolverWithPower.java"), &java(kind));
}

/// A correct solution as it stands in the judge's editor. The problem is `obstacles` or `bomb-man`,
/// and the extension is `java`, `py`, `cpp` or `rs`.
pub fn contest_solution(problem: &str, extension: &str) -> String {
    let language = match extension {
        "py" => "python",
        "rs" => "rust",
        same => same,
    };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/solvers");
    fs::read_to_string(format!("{folder}/{language}/{problem}.{extension}")).unwrap()
}
