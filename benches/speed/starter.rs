//! The Rust starter: its first build, and the loop of editing and testing.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use crate::measure::{best, once, table, time};
use crate::submissions::{rust, write};

pub fn building() {
    let ours = measure(env!("CARGO_BIN_EXE_powermaze").as_ref());
    let baseline = std::env::var_os("POWERMAZE_BASELINE").map(|command| measure(&command));
    let headings = [
        "The Rust starter, with a correct solver",
        "Time",
        "Baseline",
        "Ratio",
    ];
    table(&headings[..if baseline.is_some() { 4 } else { 2 }]);
    let rows = [
        "The first build, with all dependencies and the tests",
        "`cargo test` after an edit, compilation included",
    ];
    for (row, name) in rows.into_iter().enumerate() {
        let comparison = baseline.map(|baseline| {
            format!(
                " {} | {:.2} |",
                time(baseline[row]),
                ours[row] / baseline[row]
            )
        });
        println!(
            "| {name} | {} |{}",
            time(ours[row]),
            comparison.unwrap_or_default()
        );
    }
}

/// The seconds for each row, with the starter that this command makes.
fn measure(powermaze: &OsStr) -> [f64; 2] {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(Command::new(powermaze).arg("new").arg(folder));
    let edit = || write(&folder.join("src/lib.rs"), &rust("correct"));
    edit();
    // Downloading is no part of the build.
    cargo(folder, &["fetch"]);
    let first = once(|| cargo(folder, &["test", "--no-run"]));
    let after_edit = best(|| {
        edit();
        cargo(folder, &["test"]);
    });
    [first, after_edit]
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
