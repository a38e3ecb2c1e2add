//! Large images, and worksheets.

use std::process::Command;

use powermaze::{Generator, IMazeSolverWithPower};

use crate::measure::{best, table, time};

pub fn pictures() {
    let mut maze = Generator::new(1000, 1000)
        .seed(1)
        .generate()
        .unwrap()
        .into_maze();
    maze.path_search_with_power(0, 0, 999, 999, 64).unwrap();
    table(&["1000×1000, already solved", "Time"]);
    println!(
        "| PNG of the path | {} |",
        time(best(|| maze.image().to_png().unwrap()))
    );
    let heat_map = maze.heat_map().unwrap();
    println!(
        "| PNG of the heat map | {} |",
        time(best(|| heat_map.to_png().unwrap()))
    );

    table(&[
        "600 puzzles of 12×12 with their key, by the command",
        "Time",
    ]);
    let folder = tempfile::tempdir().unwrap();
    for flags in ["--power 2 --min-length 25", "--power 2 --trap --doors"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_powermaze"));
        let words =
            "generate --size 12x12 --unique --seed 1 --count 600 -o sheets.pdf --key key.pdf";
        command
            .current_dir(folder.path())
            .args(words.split(' '))
            .args(flags.split(' '));
        println!(
            "| `{flags}` | {} |",
            time(best(|| assert!(command.status().unwrap().success())))
        );
    }
}
