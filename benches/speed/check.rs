//! The checker.

use std::process::Command;

use powermaze::check::Checker;

use crate::measure::{best, table, time};
use crate::submissions::{PYTHON, contest_solution, write, write_java};
use crate::textbook;

pub fn checking() {
    table(&["A full check of a correct textbook solver", "Time"]);
    // A new seed each time, since a process keeps the cases of its last check.
    let mut seeds = 0..;
    let mut checker = || Checker::new().seed(seeds.next().unwrap());
    let here = best(|| {
        checker()
            .run(textbook::MazeSolverWithPower::default)
            .assert_passed()
    });
    println!("| Rust, in this process, release build | {} |", time(here));

    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_java(&folder.join("java"), "correct");
    write(&folder.join("solver.py"), PYTHON);
    for problem in ["obstacles", "bomb-man"] {
        write(
            &folder.join(format!("{problem}.py")),
            &contest_solution(problem, "py"),
        );
    }
    let rows = [
        ("Java, compilation included", "java"),
        ("Python", "solver.py"),
        (
            "Python, `--problem obstacles`",
            "obstacles.py --problem obstacles",
        ),
        (
            "Python, `--problem bomb-man`",
            "bomb-man.py --problem bomb-man",
        ),
    ];
    for (name, words) in rows {
        let mut command = Command::new(env!("CARGO_BIN_EXE_powermaze"));
        command
            .current_dir(folder)
            .arg("check")
            .args(words.split(' '));
        let seconds = best(|| {
            let output = command.output().unwrap();
            assert!(output.status.success(), "{output:?}");
        });
        println!("| {name} | {} |", time(seconds));
    }
}
