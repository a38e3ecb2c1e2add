//! The Rust starter. It is also an outside crate that implements both traits under
//! `default-features = false`.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{assert_has, new};
use crate::support::run::{Ran, finish, run_in};
use crate::support::submissions::{replaced, rust, write};
use crate::support::text_of;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/starter");

/// Each has the one test that shows it.
const SLIPS: [(&str, &str); 8] = [
    ("SquareTable", "part_1::plain"),
    ("EndlessRecursion", "part_1::plain"),
    ("FlagsSwapped", "part_1::flags"),
    ("CountsShifted", "part_1::reachable"),
    ("StaleFlags", "part_1::reuse"),
    ("Recursion", "part_1::scale"),
    ("VisitedPerRoom", "part_2::power"),
    ("LargeK", "part_1::reachable"),
];

fn in_starter(starter: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(starter)
        .env("CARGO_TARGET_DIR", TARGET)
        .env("INSTA_UPDATE", "no")
        .env("RUST_BACKTRACE", "0");
    command
}

fn cargo_command(starter: &Path, words: &str) -> Command {
    let mut cargo = in_starter(starter, env!("CARGO"));
    cargo.arg("--offline").args(words.split(' '));
    cargo
}

fn cargo(starter: &Path, words: &str) -> Ran {
    finish(&mut cargo_command(starter, words), b"")
}

fn write_solver(starter: &Path, text: &str) {
    write(&starter.join("src/lib.rs"), text);
}

/// The correct solver, with more code at the start of each search.
fn solver_that(code: &str) -> String {
    let first_line = "self.maze.room(start_row, start_col)?;";
    replaced(
        &rust("correct"),
        first_line,
        &format!("{code}\n{first_line}"),
    )
}

/// Pastes a report's test at the end of the tests.
fn paste_test(starter: &Path, report: &str) {
    let test = &report[report.find("    #[test]").unwrap()..report.find("\n    }\n").unwrap() + 7];
    let tests = starter.join("tests/check.rs");
    write(&tests, &(fs::read_to_string(&tests).unwrap() + test));
}

/// The steps share one build of the library, so they are one test.
#[test]
#[ignore = "slow: it compiles the library again, and needs gdb on Linux"]
fn a_student_gets_from_the_starter_to_a_right_solver() {
    // It is moved first, as when it is sent to a student.
    let (made, folder) = (new(""), tempfile::tempdir().unwrap());
    let starter = &folder.path().join("moved");
    fs::rename(made.path(), starter).unwrap();
    let manifest = fs::read_to_string(starter.join("Cargo.toml")).unwrap();
    assert!(!manifest.contains(env!("CARGO_MANIFEST_DIR")), "{manifest}");

    there_is_nothing_to_test_at_first(starter);
    the_tutorial_is_true(starter);
    each_bug_gets_one_short_report(starter);
    each_changed_snapshot_gets_a_diff_and_fails_even_if_accepted(starter);
    cargo_run_shows_all_that_is_printed(starter);
    a_pasted_test_fails_as_the_check_did(starter);
    if cfg!(target_os = "linux") {
        a_debugger_stops_in_the_solver(starter);
        a_runaway_is_shown_once_and_its_test_has_limits(starter);
    }
    a_right_solver_passes_every_test(starter);
}

/// This comes last, so that one build also shows that the pasted tests pass.
fn a_right_solver_passes_every_test(starter: &Path) {
    write_solver(starter, &rust("correct"));

    let printed = cargo(starter, "test").expect(0).out;
    assert_has(&printed, &["reuse_wrong_flags ... ok"]);
    if cfg!(target_os = "linux") {
        assert_has(&printed, &["out_of_memory ... ok", "15 passed; 0 failed"]);
    } else {
        assert_has(&printed, &["14 passed; 0 failed"]);
    }

    let answer = cargo(starter, "run -- mazes/one_power.txt").expect(0).out;
    assert_has(&answer, &["crossing 1 wall"]);
}

fn there_is_nothing_to_test_at_first(starter: &Path) {
    let unwritten = cargo(starter, "test").expect(101);
    let (build, after_build) = unwritten.err.split_once("Finished").unwrap();
    assert!(!build.contains("warning"), "{build}");
    let printed = unwritten.out + after_build;
    assert!(printed.lines().count() < 40, "{printed}");
    assert_eq!(
        printed.matches("Nothing to test yet").count(),
        1,
        "{printed}"
    );
    assert_has(
        &printed,
        &[tutorial_blocks(&text_of("docs/tutorial.md"), "text")[0]],
    );

    let run = cargo(starter, "run -- mazes/no_power.txt").expect(1);
    assert_has(&run.out, &["Nothing to test yet"]);
}

/// The tutorial's blocks of code or output in one language.
fn tutorial_blocks<'a>(tutorial: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = tutorial.split("```").skip(1).step_by(2);
    let blocks = blocks.filter(|block| block.starts_with(language));
    blocks
        .map(|block| block.split_once('\n').unwrap().1)
        .collect()
}

fn the_tutorial_is_true(starter: &Path) {
    let tutorial = text_of("docs/tutorial.md");
    let [explore, search, count] = tutorial_blocks(&tutorial, "rust")[..] else {
        panic!("the tutorial has other code");
    };
    let [_, right, too_long, wrong, later_arrival] = tutorial_blocks(&tutorial, "text")[..] else {
        panic!("the tutorial has other output");
    };

    let mut solver = fs::read_to_string(starter.join("src/lib.rs")).unwrap() + explore;
    solver = replaced(
        &solver,
        "    maze: Maze,\n",
        "    maze: Maze,\n    visits: Visits,\n",
    );
    let unwritten = r#"todo!("path_search({start_row}, {start_col}, {end_row}, {end_col})")"#;
    solver = replaced(&solver, unwritten, search);
    write_solver(starter, &solver);
    assert_has(
        &cargo(starter, "run -- mazes/no_power.txt").expect(0).out,
        &[right],
    );
    assert_has(
        &cargo(starter, "test part_1::plain").expect(101).out,
        &[too_long],
    );
    run_in(
        starter,
        "generate --size 5x8 --braid 1 --seed 2 -o mazes/loops.txt",
    )
    .expect(0);
    let replay = cargo(starter, "run -- mazes/loops.txt -o replay.html").expect(1);
    assert_has(&replay.out, &[wrong, "The replay is in replay.html"]);

    solver = replaced(&solver, "pop_back", "pop_front");
    write_solver(
        starter,
        &replaced(&solver, r#"todo!("num_reachable({k})")"#, count),
    );
    assert_has(
        &cargo(starter, "test part_1").expect(0).out,
        &["6 passed; 0 failed"],
    );
    let unwritten = cargo(starter, "test part_2").expect(101).out;
    assert_eq!(
        unwritten
            .matches("`path_search_with_power` is not written yet")
            .count(),
        7,
        "{unwritten}"
    );

    // The tutorial only describes part 2, and the mistake of seeing each room once.
    let seen = "previous[state(r, c, next_used)].is_none()";
    let seen_once = "(0..=superpowers).all(|used| previous[state(r, c, used)].is_none())";
    write_solver(starter, &replaced(&rust("correct"), seen, seen_once));
    let report = cargo(starter, "test part_2::power").expect(101).out;
    assert_has(&report, &[later_arrival, "a later arrival wins"]);
}

/// Makes the solver one that has the slip which the variable `SLIP` names, so that one build serves for all.
fn write_slipping_solver(starter: &Path) {
    let arms = SLIPS.map(|(slip, _)| format!("\"{slip}\" => slips::Slip::{slip},"));
    let solver = format!(
        "#![allow(warnings)]
        mod slips;
        pub use slips::Slipping as MazeSolverWithPower;
        impl Default for MazeSolverWithPower {{
            fn default() -> Self {{
                match &*std::env::var(\"SLIP\").unwrap() {{ {} _ => unreachable!() }}.solver()
            }}
        }}",
        arms.concat()
    );
    for name in ["mod.rs", "list.rs", "search.rs"] {
        let text = text_of(&format!("tests/suite/support/slips/{name}"));
        write(&starter.join("src/slips").join(name), &text);
    }
    write_solver(starter, &solver);
}

#[track_caller]
fn assert_one_short_report(ran: &Ran, test: &str) {
    let printed = format!("{}{}", ran.out, ran.err);
    assert!(printed.lines().count() < 150, "{printed}");
    assert_eq!(printed.matches("\nExpected: ").count(), 1, "{printed}");
    for section in printed.split("\n---- ").skip(1) {
        if section.starts_with(test) {
            assert_has(section, &["\nExpected: "]);
        } else {
            assert_has(section, &[&format!("`cargo test {test}` shows")]);
        }
    }
}

fn each_bug_gets_one_short_report(starter: &Path) {
    write_slipping_solver(starter);
    for (slip, test) in SLIPS {
        let ran = finish(cargo_command(starter, "test").env("SLIP", slip), b"");
        assert_one_short_report(&ran.expect(101), test);
    }
}

fn each_changed_snapshot_gets_a_diff_and_fails_even_if_accepted(starter: &Path) {
    let mut puzzles = cargo_command(starter, "test puzzle");
    let printed = finish(puzzles.env("SLIP", "CountsShifted"), b"")
        .expect(101)
        .out;
    assert_eq!(printed.matches("+new results").count(), 3, "{printed}");
    assert_eq!(
        printed.matches("+wrong: the counts should be").count(),
        3,
        "{printed}"
    );

    let snapshots = fs::read_dir(starter.join("tests/snapshots")).unwrap();
    let paths = Vec::from_iter(snapshots.map(|entry| entry.unwrap().path()));
    let right = Vec::from_iter(paths.iter().map(|path| fs::read_to_string(path).unwrap()));
    finish(puzzles.env("INSTA_UPDATE", "always"), b"");
    let accepted = finish(puzzles.env("INSTA_UPDATE", "no"), b"")
        .expect(101)
        .out;
    assert!(!accepted.contains("+new results"), "{accepted}");
    assert_has(&accepted, &["0 passed; 3 failed"]);
    for (path, text) in paths.iter().zip(right) {
        write(path, &text);
    }
}

fn cargo_run_shows_all_that_is_printed(starter: &Path) {
    // The answer is wrong, so the checker makes further tries. Those must print nothing.
    let talks = solver_that(r#"for line in 0..700 { println!("line {line}"); }"#);
    write_solver(
        starter,
        &replaced(&talks, "|(_, length)| length", "|(_, length)| length + 1"),
    );
    let printed = cargo(starter, "run -- mazes/one_power.txt").expect(1).out;
    let lines: String = (0..700).map(|line| format!("line {line}\n")).collect();
    assert_has(
        &printed,
        &[&format!("budget of 1\n{lines}Wrong: "), "A guess"],
    );
    assert_eq!(printed.matches("line 0").count(), 1);
}

fn a_pasted_test_fails_as_the_check_did(starter: &Path) {
    write_solver(starter, &rust("stale-flags"));
    paste_test(
        starter,
        &cargo(starter, "test part_1::reuse").expect(101).out,
    );
    let alone = cargo(starter, "test -- --skip part_").expect(101).out;
    assert_has(&alone, &["0 passed; 1 failed", "not a shortest path"]);
}

fn a_debugger_stops_in_the_solver(starter: &Path) {
    let solver = fs::read_to_string(starter.join("src/lib.rs")).unwrap();
    let line = 1 + solver
        .lines()
        .position(|line| line.contains("for direction in"))
        .unwrap();
    let built = cargo(starter, "test --test check --no-run").expect(0).err;
    let tests = built.rsplit(['(', ')']).nth(1).unwrap();
    let program = format!("{TARGET}/debug/maze-solver");

    for (program, argument) in [
        (&*program, "mazes/no_power.txt"),
        (tests, "reuse_wrong_flags"),
        (tests, "part_1::reuse"),
    ] {
        let mut gdb = in_starter(starter, "gdb");
        gdb.args([
            "-batch",
            "-nx",
            "-ex",
            &format!("break {}:{line}", starter.join("src/lib.rs").display()),
        ])
        .args([
            "-ex",
            "run",
            "-ex",
            "info locals",
            "--args",
            program,
            argument,
        ]);
        let printed = finish(&mut gdb, b"").out;
        assert_has(
            &printed,
            &["hit Breakpoint 1", "\nused = 0", "\nlength = 0"],
        );
        assert!(!printed.contains("optimized out"), "{printed}");
    }
}

fn a_runaway_is_shown_once_and_its_test_has_limits(starter: &Path) {
    // It stops by itself at 1 GiB, so that a missing limit fails this test and harms nothing.
    let greedy = "let kept = Vec::from_iter((0..64).map(|_| vec![0_u8; 16 << 20])); std::hint::black_box(kept);";
    write_solver(starter, &solver_that(greedy));
    let ran = cargo(starter, "test -- part_").expect(101);
    assert_one_short_report(&ran, "part_1::plain");
    paste_test(starter, &ran.out);
    let alone = cargo(starter, "test out_of_memory").expect(101).out;
    assert_has(&alone, &["0 passed; 1 failed", "memory allocation of"]);
}

fn files_in_view(folder: &Path) -> usize {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown
        .map(|entry| {
            if entry.path().is_dir() {
                files_in_view(&entry.path())
            } else {
                1
            }
        })
        .sum()
}

#[test]
fn the_library_is_out_of_view_and_the_readme_names_the_limits() {
    let folder = new("");
    assert!(files_in_view(folder.path()) <= 20);
    assert!(folder.path().join(".powermaze/library/src/lib.rs").exists());
    let readme = fs::read_to_string(folder.path().join("README.md")).unwrap();
    assert_has(
        &readme.replace('\n', " "),
        &["other crates are not available"],
    );

    // `k` is only ever the argument of the count.
    let other_uses = readme
        .replace("num_reachable(k)", "")
        .replace("exactly `k` moves", "")
        .replace("Any `k`", "");
    let puzzle = fs::read_to_string(folder.path().join("mazes/one_power.txt")).unwrap();
    let text = (other_uses + &puzzle).to_lowercase();
    assert!(
        text.split(|c: char| !c.is_alphabetic())
            .all(|word| word != "k"),
        "{text}"
    );
}
