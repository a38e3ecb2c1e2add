//! The checker.

use std::process::Command;

use powermaze::Maze;
use powermaze::check::Checker;

use crate::fixtures::in_crate;
use crate::measure::{best, table, time};

/// Each row's name, and what follows `powermaze check` in `fixtures/solvers/`.
const SOLVERS: [(&str, &str); 4] = [
    ("Java, compilation included", "java/solver"),
    ("Python", "python/solver.py"),
    (
        "Python, LeetCode 1293",
        "python/obstacles.py --problem obstacles",
    ),
    ("Python, BombMan", "python/bomb-man.py --problem bomb-man"),
];

pub fn checking() {
    table(&["A full check of a correct solver", "Time"]);
    // A new seed each time, since a process keeps the cases of its last check.
    let mut seeds = 0..;
    let here = best(|| {
        let checker = Checker::new().seed(seeds.next().unwrap());
        checker
            .allow_own_search()
            .run(Maze::default)
            .assert_passed()
    });
    println!("| Our own `Maze`, in this process | {} |", time(here));

    for (name, words) in SOLVERS {
        let mut command = Command::new(env!("CARGO_BIN_EXE_powermaze"));
        command
            .current_dir(in_crate("fixtures/solvers"))
            .arg("check")
            .args(words.split(' '));
        let seconds = best(|| {
            let output = command.output().unwrap();
            assert!(output.status.success(), "{output:?}");
        });
        println!("| {name} | {} |", time(seconds));
    }
}
