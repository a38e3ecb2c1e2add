//! The starters, as a student meets them. The Rust one is also an outside crate that implements both
//! traits under `default-features = false`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::run::{ALL_PASSED, Ran, finish, run_in, verdicts};
use crate::support::submissions::{PYTHON, contest_solution, java, replaced, rust, write};

fn new(flags: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("new . {flags}")).expect(0);
    let readme = fs::read_to_string(folder.path().join("README.md")).unwrap();
    assert!(!readme.contains('@'), "a placeholder is left:\n{readme}");
    folder
}

/// Runs another program in the starter. The first word names it.
fn tool(starter: &Path, words: &str) -> Ran {
    let (program, arguments) = words.split_once(' ').unwrap();
    finish(
        Command::new(program)
            .current_dir(starter)
            .args(arguments.split(' ')),
        b"",
    )
}

fn cargo(starter: &Path, words: &str) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(starter)
        .arg("--offline")
        .args(words.split(' '));
    cargo.env(
        "CARGO_TARGET_DIR",
        concat!(env!("CARGO_TARGET_TMPDIR"), "/starter"),
    );
    finish(
        cargo.env("INSTA_UPDATE", "no").env("RUST_BACKTRACE", "0"),
        b"",
    )
}

#[track_caller]
fn assert_has(text: &str, passages: &[&str]) {
    for passage in passages {
        assert!(text.contains(passage), "`{passage}` is not in:\n{text}");
    }
}

/// The steps share one build folder, so they are one test.
#[test]
#[ignore = "slow: it compiles the library again"]
fn the_rust_starter_passes_one_part_at_a_time() {
    // It is moved first, as when it is sent to a student.
    let (made, folder) = (new(""), tempfile::tempdir().unwrap());
    let starter = &folder.path().join("moved");
    fs::rename(made.path(), starter).unwrap();
    let manifest = fs::read_to_string(starter.join("Cargo.toml")).unwrap();
    assert!(!manifest.contains(env!("CARGO_MANIFEST_DIR")), "{manifest}");
    let (solver, tests) = (starter.join("src/lib.rs"), starter.join("tests/check.rs"));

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

    // The correct search becomes a private method, and the power search is unwritten again.
    let unwritten_power = "impl IMazeSolverWithPower for Solver {
        fn path_search_with_power(&mut self, _: usize, _: usize, _: usize, _: usize, _: usize)
            -> Result<Option<usize>, MazeError> { todo!(\"path_search_with_power()\") }
    }
    impl Solver {";
    let part_1 = replaced(&rust("correct"), "path_search_with_power", "search");
    write(
        &solver,
        &replaced(
            &part_1,
            "impl IMazeSolverWithPower for Solver {",
            unwritten_power,
        ),
    );
    assert_has(
        &cargo(starter, "test part_1").expect(0).out,
        &["6 passed; 0 failed", "7 filtered"],
    );
    assert_has(
        &cargo(starter, "test power").expect(101).out,
        &[
            "0 passed; 1 failed",
            "`path_search_with_power` is not written yet",
        ],
    );

    // The report's test compiles, fails for the same solver, and passes for a correct one.
    write(&solver, &rust("stale-flags"));
    let faulty = cargo(starter, "test part_1::reuse").expect(101).out;
    let pasted =
        &faulty[faulty.find("    #[test]").unwrap()..faulty.find("\n    }\n").unwrap() + 7];
    write(&tests, &(fs::read_to_string(&tests).unwrap() + pasted));
    let alone = cargo(starter, "test -- --skip part_").expect(101).out;
    assert_has(&alone, &["0 passed; 1 failed", "not a shortest path"]);

    write(&solver, &rust("correct"));
    assert_has(
        &cargo(starter, "test").expect(0).out,
        &["14 passed; 0 failed"],
    );
    assert_has(
        &cargo(starter, "run -- mazes/one_power.txt").expect(0).out,
        &["X", "S", "E"],
    );
}

/// Checks a starter before and after its solver is written, and runs that on a puzzle.
fn fill_in(starter: &Path, file: &str, solver: &str) {
    let unwritten = run_in(starter, "check . --group plain").expect(1);
    assert_has(&unwritten.out, &["not written yet", file]);
    write(&starter.join(file), solver);
    assert_eq!(
        verdicts(&run_in(starter, "check . --json").expect(0).json()),
        ALL_PASSED
    );
    let answer = run_in(starter, "run mazes/one_power.txt . --json")
        .expect(0)
        .json();
    assert_eq!(answer["correct"], true);
}

/// The starter's own way to run one maze agrees with `solve`, and says what is wrong with its input.
fn assert_runs_mazes(starter: &Path, runner: &str) {
    let puzzle = fs::read_to_string(starter.join("mazes/one_power.txt")).unwrap();
    write(
        &starter.join("windows.txt"),
        &format!("\u{feff}{}\r\n", puzzle.replace('\n', " \r\n")),
    );
    write(
        &starter.join("doors.txt"),
        "#####\n S#  \n# # #\n#  E\n#####\n",
    );
    let questions = [
        "mazes/no_power.txt",
        "mazes/three_powers.txt",
        "mazes/three_powers.txt --power 1 --from 2,3 --to 0,0",
        "windows.txt",
        "doors.txt",
    ];
    for question in questions {
        let length = &run_in(starter, &format!("solve {question} --json")).json()["length"];
        let printed = tool(starter, &format!("{runner} {question}")).expect(0).out;
        assert_eq!(
            printed.lines().nth(1),
            Some(&*format!("length: {length}")),
            "{question}"
        );
    }
    write(&starter.join("tiles.txt"), "S.#\n.#.\n#.E\n");
    let mistakes = [
        ("tiles.txt", "does not fit"),
        ("missing.txt", "missing.txt"),
        ("windows.txt --to 6,0", "6,0 is outside"),
        ("windows.txt --power many", "many"),
    ];
    for (question, expected) in mistakes {
        assert_has(
            &tool(starter, &format!("{runner} {question}")).expect(2).err,
            &[expected],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_starter_fails_until_its_solver_is_right() {
    let folder = new("--language java");
    let starter = folder.path();
    let files = starter
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let sources = files
        .map(|name| name.into_string().unwrap())
        .filter(|name| name.ends_with(".java"));
    let compile = format!(
        "javac --release 11 -Xlint -Werror -d classes {}",
        Vec::from_iter(sources).join(" ")
    );
    tool(starter, &compile).expect(0);

    fill_in(starter, "MazeSolverWithPower.java", &java("correct"));
    tool(starter, &compile).expect(0);
    assert_runs_mazes(starter, "java -cp classes RunMaze");

    let printers = r#"class Printers {
        public static void main(String[] arguments) throws Exception {
            Maze maze = Maze.readMaze("doors.txt");
            maze.getRoom(0, 0).onPath = maze.getRoom(1, 0).onPath = true;
            MazePrinter.printMaze(maze);
            ImprovedMazePrinter.printMaze(maze, 0, 0);
        }
    }"#;
    write(&starter.join("Printers.java"), printers);
    let printed = tool(starter, "java -cp classes Printers.java")
        .expect(0)
        .out;
    let rooms = [
        "##########",
        "##PP##  ##",
        "##  ##  ##",
        "##PP    ##",
        "##########",
    ];
    let joined = [
        "##########",
        "##SS##  ##",
        "##PP##  ##",
        "##PP    ##",
        "##########",
    ];
    assert_eq!(Vec::from_iter(printed.lines()), [rooms, joined].concat());
}

#[test]
#[ignore = "needs Python"]
fn the_python_starter_fails_until_its_solver_is_right() {
    let folder = new("--language python");
    fill_in(folder.path(), "solver.py", PYTHON);
    assert_runs_mazes(folder.path(), "python3 run_maze.py");
    let printed = tool(folder.path(), "python3 run_maze.py doors.txt")
        .expect(0)
        .out;
    assert_has(
        &printed,
        &["\n#####\n#*# #\n# # #\n#* *#\n#####\n", ": 1 1 1 1 0 0"],
    );
}

#[test]
fn a_contest_starters_examples_have_the_answers_in_its_readme() {
    for (problem, examples) in [("obstacles", 2), ("bomb-man", 4)] {
        let folder = new(&format!("--problem {problem}"));
        let readme = fs::read_to_string(folder.path().join("README.md")).unwrap();
        for number in 1..=examples {
            let answer = run_in(
                folder.path(),
                &format!("solve examples/{number}.txt --json"),
            )
            .json();
            let length = answer["length"].as_i64().unwrap_or(-1);
            assert_has(
                &readme,
                &[&format!("| `examples/{number}.txt` | {length} |")],
            );
        }
    }
}

#[test]
#[ignore = "needs a JDK, Python and a C++ compiler"]
fn a_contest_starter_builds_and_runs_in_each_language() {
    for (problem, class) in [("obstacles", "Solution"), ("bomb-man", "BombMan")] {
        for (language, extension) in [
            ("java", "java"),
            ("python", "py"),
            ("cpp", "cpp"),
            ("rust", "rs"),
        ] {
            let folder = new(&format!("--problem {problem} --language {language}"));
            let file = format!(
                "{}.{extension}",
                if language == "java" {
                    class
                } else {
                    "solution"
                }
            );
            let run = format!("run examples/1.txt {file} --problem {problem}");
            let unwritten = run_in(folder.path(), &run).expect(1).out;
            assert_has(&unwritten.to_lowercase(), &["implemented"]);
            write(
                &folder.path().join(file),
                &contest_solution(problem, extension),
            );
            run_in(folder.path(), &run).expect(0);
        }
    }
}

#[test]
fn a_starter_that_does_not_exist_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |flags| {
        run_in(folder.path(), &format!("new mine {flags}"))
            .expect(2)
            .err
    };
    assert_has(
        &refusal("--language cpp"),
        &["--language cpp needs --problem"],
    );
    assert_has(
        &refusal("--language java --source ."),
        &["leave out --source"],
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn new_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("src/lib.rs"), "mine");
    assert!(
        run_in(folder.path(), "new .")
            .expect(2)
            .err
            .contains("overwrites nothing")
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("src/lib.rs")).unwrap(),
        "mine"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_source_is_a_git_url_or_a_real_checkout() {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        "new class --source https://example.org/powermaze.git",
    )
    .expect(0);
    let manifest = fs::read_to_string(folder.path().join("class/Cargo.toml")).unwrap();
    assert!(
        manifest
            .contains(r#"{ git = "https://example.org/powermaze.git", default-features = false }"#)
    );
    assert!(
        run_in(folder.path(), "new other --source class")
            .expect(2)
            .err
            .contains("--source needs")
    );
    assert!(!folder.path().join("other").exists());
}
