//! The grader's machine never changes a mark, and every check ends.

use std::fs;
use std::process::Command;

use crate::support::assert_has;
use crate::support::class::{LENGTHS, zip};
use crate::support::folder::Folder;
use crate::support::run::{Ran, finish};
use crate::support::submissions::{python_with, replaced};

const PLAIN: &str = "--no-power --group plain";
const OUTPUTS: &str = "--csv marks.csv --gradebook in.csv --filled out.csv";
const SHEET: &str = "Student,ID,A (7)\nPoints Possible,,10\nA,1,\nB,2,\n";

/// The correct solver, with this code at the start of each search.
fn before_each_search(code: &str) -> String {
    let first = "        queue = [";
    let solver = replaced(LENGTHS, first, &format!("        {code}\n{first}"));
    format!("import os, time\n{solver}")
}

/// Runs the command where no file can grow past 32 KiB, as if the disk were nearly full.
fn run_with_little_room(folder: &Folder, words: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -f 64; exec \"$0\" {words}")]);
    shell.arg(env!("CARGO_BIN_EXE_powermaze"));
    finish(shell.current_dir(folder.path("")), b"")
}

#[test]
#[ignore = "needs Python"]
fn a_full_disk_stops_the_run_and_keeps_every_result() {
    let large = format!("{LENGTHS}#{}\n", "x".repeat(100_000));
    let folder = Folder::new();
    folder.write("in.csv", SHEET);
    // The zip fails as it is unpacked, and the folder only once its student's turn has come.
    let files = [
        ("a_1_91_solver.py", LENGTHS.as_bytes()),
        ("b_2_92_solver.py", large.as_bytes()),
    ];
    folder.write("export.zip", zip(&files));
    folder.write("class/A_1_assignsubmission_file/solver.py", LENGTHS);
    folder.write("class/B_2_assignsubmission_file/solver.py", &large);

    let in_zip = format!("grade export.zip {PLAIN} {OUTPUTS} --zero-unrun");
    let in_folder = format!("grade class {PLAIN} --csv marks.csv --zero-unrun --reports other");
    let kept = ["marks.csv", "out.csv", "powermaze-reports/b.txt"];
    for (grade, flags) in [(&in_zip, "--resume"), (&in_folder, "")] {
        folder.run(grade).expect(0);
        let before = kept.map(|name| folder.read(name));
        let ran = run_with_little_room(&folder, &format!("{grade} {flags}")).expect(2);
        assert_has(&ran.err, "File too large");
        assert_eq!(kept.map(|name| folder.read(name)), before);
        let again = folder.run(&format!("{grade} --resume")).expect(0);
        assert_has(&again.err, "skips 2 of 2");
    }

    let check = "check class/B_2_assignsubmission_file --gradescope results.json";
    run_with_little_room(&folder, check).expect(2);
    assert!(!folder.path("results.json").exists());
}

#[test]
fn a_name_that_cannot_be_unpacked_stops_nobody_else() {
    let folder = Folder::new();
    let long = "x".repeat(300);
    folder.write("class/a.zip", zip(&[(&long, b"")]));
    folder.write("class/b.zip", zip(&[("x", b""), ("x/y", b"")]));
    folder.write("class/c/notes.txt", "");
    let class = folder
        .run("grade class --json --zero-unrun")
        .expect(1)
        .json();
    for row in &class["submissions"].as_array().unwrap()[..2] {
        assert_has(row["error"].as_str().unwrap(), "cannot be unpacked");
    }
}

#[test]
#[ignore = "needs Python"]
fn running_out_of_the_total_time_is_never_a_mark() {
    let folder = Folder::new();
    folder.write(
        "class/sleeps/solver.py",
        before_each_search("time.sleep(9)"),
    );
    let hangs = before_each_search("time.sleep(600 * (start_row == 1))");
    folder.write("class/hangs/solver.py", hangs);
    // The first hang is seen in time, but its second try takes 0.4 s more.
    let limits = "--time-limit 3 --total-time-limit 3.2";
    let grade = format!("grade class --json --zero-unrun {limits}");
    for row in folder.run(&grade).expect(2).json()["submissions"]
        .as_array()
        .unwrap()
    {
        assert!(row["score"].is_null(), "{row:#}");
        assert_has(row["error"].as_str().unwrap(), "--total-time-limit ran out");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_classes_of_a_submission_share_one_deadline() {
    let folder = Folder::new();
    let started = folder.path("started");
    fs::create_dir(&started).unwrap();
    for class in ["MazeSolver", "MazeSolverWithPower"] {
        let marker = started.join(class);
        let code = format!("open({marker:?}, 'w'); time.sleep(600)");
        let solver =
            before_each_search(&code).replace("MazeSolverWithPower:", &format!("{class}:"));
        folder.write(&format!("class/a/{class}.py"), solver);
    }
    folder
        .run("grade class --no-confine --time-limit 600 --total-time-limit 5")
        .expect(2);
    // The first class used up the time, so the second was never asked.
    assert!(!started.join("MazeSolverWithPower").exists());
    assert!(started.join("MazeSolver").exists());
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn the_wait_for_a_core_does_not_count() {
    let folder = Folder::new();
    folder.write("maze.txt", "#####\n#S E#\n#####\n");
    // For six times its limit it gives way to a process that spins on its core, and so hardly works.
    let starved = "import os, time\nos.nice(19)\nend = time.time() + 3\n\
                   while time.time() < end: os.sched_yield()";
    folder.write("solver.py", python_with(starved));
    let script = r#"core=$(python3 -c 'import os; print(min(os.sched_getaffinity(0)))')
        taskset -c $core timeout 60 sh -c 'while :; do :; done' >/dev/null 2>&1 &
        trap "kill $!" EXIT
        taskset -c $core "$0" run maze.txt solver.py --no-confine --time-limit 0.5"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_powermaze")]);
    finish(shell.current_dir(folder.path("")), b"").expect(0);
}
