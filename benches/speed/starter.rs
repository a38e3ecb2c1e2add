//! The Rust starter: its first build, and the loop of editing and testing.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::fixtures;
use crate::measure::{best, once, table, time};

pub fn building() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(
        Command::new(env!("CARGO_BIN_EXE_powermaze"))
            .arg("new")
            .arg(folder),
    );
    let solver = fixtures::read("solvers/textbook.rs");
    let edit = || fs::write(folder.join("src/lib.rs"), &solver).unwrap();
    edit();
    // Downloading is no part of the build.
    cargo(folder, &["fetch"]);
    let first = once(|| cargo(folder, &["test", "--no-run"]));
    let after_edit = best(|| {
        edit();
        cargo(folder, &["test"]);
    });
    table(&["The Rust starter, with a correct solver", "Time"]);
    println!(
        "| The first build, with all dependencies and the tests | {} |",
        time(first)
    );
    println!(
        "| `cargo test` after an edit, compilation included | {} |",
        time(after_edit)
    );
}

fn cargo(folder: &Path, arguments: &[&str]) {
    let mut cargo = Command::new(env!("CARGO"));
    succeed(
        cargo
            .current_dir(folder)
            .args(arguments)
            .env("CARGO_TARGET_DIR", "target"),
    );
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}
