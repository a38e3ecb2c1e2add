//! A book with its answers, beside the worksheet and key of an earlier build.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use crate::measure::{best_of_both, table, time};

/// `POWERMAZE_BASELINE` names the earlier command. Both builds print the mazes of the same seeds.
pub fn against_baseline() {
    let Some(baseline) = std::env::var_os("POWERMAZE_BASELINE") else {
        println!("Set POWERMAZE_BASELINE to the path of another build of the command.");
        return;
    };
    let ours = OsStr::new(env!("CARGO_BIN_EXE_powermaze"));
    let folder = tempfile::tempdir().unwrap();

    table(&[
        "600 puzzles with their answers",
        "A book",
        "The baseline's worksheet and key",
        "Time, against it",
    ]);
    // Plain small mazes take almost no time to make, so the first row shows the printing alone.
    for mazes in [
        "--size 12x12",
        "--size 12x12 --unique --power 2 --min-length 25",
        "--size 40x30 --doors",
    ] {
        // The baseline has no --seeds, and its --count takes the seeds in a row.
        let book = format!("{mazes} --seeds 1..600 --book -o book.pdf");
        let worksheet = format!("{mazes} --seed 1 --count 600 -o sheets.pdf --key key.pdf");
        let (new, old) = best_of_both(
            || generate(ours, &book, folder.path()),
            || generate(&baseline, &worksheet, folder.path()),
        );
        println!(
            "| `{mazes}` | {} | {} | {:.2}× |",
            time(new),
            time(old),
            new / old
        );
    }
}

fn generate(program: &OsStr, words: &str, folder: &Path) {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .args(["generate", "--title", "Mazes"])
        .args(words.split(' '));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}
