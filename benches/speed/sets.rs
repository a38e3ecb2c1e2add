//! Large sets of solved mazes, beside Python's `maze-dataset` and another build of the command.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{best_of_both, table, time};

/// Gives the seconds that 2,000 mazes take on every core, without the time of the imports.
const PEER: &str = "
import time
from maze_dataset import LatticeMazeGenerators, MazeDataset, MazeDatasetConfig
config = MazeDatasetConfig(name='set', grid_n=10, n_mazes=2000, maze_ctor=LatticeMazeGenerators.gen_dfs)
def seconds(parallel):
    start = time.perf_counter()
    assert len(MazeDataset.generate(config, gen_parallel=parallel)) == 2000
    return time.perf_counter() - start
print(min(seconds(False), seconds(True)))";

/// Runs a command with its output thrown away, and gives its seconds and its peak memory in KiB.
const MEASURE: &str = "
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";

fn numbers(command: &mut Command) -> Vec<f64> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout)
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

pub fn against_maze_dataset() {
    let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("maze-dataset");
    let python = || Command::new(venv.join("bin/python"));
    if !venv.exists() {
        numbers(Command::new("python3").args(["-m", "venv"]).arg(&venv));
    }
    // It does not start with the newest versions of these two.
    numbers(python().args([
        "-m",
        "pip",
        "install",
        "-q",
        "maze-dataset==1.4.2",
        "muutils<0.9",
        "zanj<0.6",
    ]));
    let theirs = 2000.0 / numbers(python().args(["-c", PEER]))[0];
    println!("maze-dataset makes {theirs:.0} solved 10×10 mazes a second");
    table(&["Mazes", "Time", "Against maze-dataset", "Peak memory"]);
    for count in [100_000, 1_000_000] {
        let words = format!("generate --size 10x10 --ends random --seed 1 --json --count {count}");
        // With no packages loaded, Python's own memory is too small to hide the command's.
        let ours = numbers(
            python()
                .args(["-S", "-c", MEASURE, env!("CARGO_BIN_EXE_powermaze")])
                .args(words.split(' ')),
        );
        println!(
            "| {count} | {} | {:.0}× | {:.0} MiB |",
            time(ours[0]),
            f64::from(count) / ours[0] / theirs,
            ours[1] / 1024.0
        );
    }
}

/// Sets, beside the command that `POWERMAZE_BASELINE` names.
pub fn against_baseline() {
    let Some(baseline) = std::env::var_os("POWERMAZE_BASELINE") else {
        println!("Set POWERMAZE_BASELINE to the path of another build of the command.");
        return;
    };
    let ours = OsStr::new(env!("CARGO_BIN_EXE_powermaze"));
    let farthest = "--size 50x50 --braid 0.3 --ends farthest";
    assert!(
        (0..20).all(|seed| text(ours, farthest, seed) == text(&baseline, farthest, seed)),
        "the two builds choose different ends"
    );

    table(&["Set", "This version", "The baseline", "Time, against it"]);
    for words in [
        "--size 10x10 --count 100000",
        "--size 10x10 --ends random --count 100000",
        "--size 12x12 --unique --power 2 --count 20000",
        &format!("{farthest} --count 50"),
    ] {
        let (new, old) = best_of_both(|| run_set(ours, words), || run_set(&baseline, words));
        println!(
            "| `{words}` | {} | {} | {:.2}× |",
            time(new),
            time(old),
            new / old
        );
    }
}

fn generate(program: &OsStr, words: &str) -> Command {
    let mut command = Command::new(program);
    command.arg("generate").args(words.split(' '));
    command.stderr(Stdio::null());
    command
}

fn text(program: &OsStr, words: &str, seed: u64) -> Vec<u8> {
    let output = generate(program, &format!("{words} --seed {seed}"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

fn run_set(program: &OsStr, words: &str) {
    let mut command = generate(program, &format!("{words} --seed 1 --json"));
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
}
