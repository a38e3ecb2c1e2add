//! The starters, as a student meets them.

mod rust;

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::fixtures;
use crate::support::run::{ALL_PASSED, Ran, finish, run_in, verdicts};
use crate::support::submissions::{PYTHON, contest_solution, java, write};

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

#[track_caller]
fn assert_has(text: &str, passages: &[&str]) {
    for passage in passages {
        assert!(text.contains(passage), "`{passage}` is not in:\n{text}");
    }
}

/// Checks a starter before and after its solver is written, and runs that on a puzzle.
fn fill_in(starter: &Path, runner: &str, file: &str, solver: &str) {
    for words in ["check .", "run mazes/no_power.txt ."] {
        let unwritten = run_in(starter, words).expect(1).out;
        assert_has(&unwritten, &["Nothing to test yet", file]);
        assert!(unwritten.lines().count() < 6, "{unwritten}");
    }
    let unwritten = tool(starter, &format!("{runner} mazes/no_power.txt")).expect(1);
    assert_has(&unwritten.out, &["Nothing to test yet", file]);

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
    write(
        &starter.join("corners.txt"),
        "#####\n# # #\n# # #\n#   #\n#####\nk = 0",
    );
    let questions = [
        "mazes/no_power.txt",
        "mazes/three_powers.txt",
        "mazes/three_powers.txt --power 1 --from 2,3 --to 0,0",
        "windows.txt",
        "corners.txt",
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
        ("doors.txt", "use `powermaze run`"),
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

/// On each spelling of a maze with `#` for its walls, the runner asks what `solve` asks, or refuses.
fn assert_never_disagrees(starter: &Path, runner: &str) {
    let mut answered = 0;
    for file in [
        "rooms",
        "spellings",
        "more-spellings",
        "real-spellings",
        "field-spellings",
    ]
    .into_iter()
    .flat_map(fixtures)
    {
        let bytes = fs::read(&file).unwrap();
        if !bytes.windows(3).any(|wall| wall == b"###") {
            continue;
        }
        fs::write(starter.join("other.txt"), bytes).unwrap();
        let ran = tool(starter, &format!("{runner} other.txt"));
        if ran.status == 2 {
            assert_has(&ran.err, &["other.txt"]);
            continue;
        }
        let solved = run_in(starter, "solve other.txt --json").json();
        let length = solved["length"]
            .as_u64()
            .map_or("none".into(), |length| length.to_string());
        let printed = ran.expect(0).out;
        assert_eq!(
            printed.lines().nth(1),
            Some(&*format!("length: {length}")),
            "{file:?}"
        );
        answered += 1;
    }
    assert!(answered >= 8, "{answered}");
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

    fill_in(
        starter,
        "java -cp classes RunMaze",
        "MazeSolverWithPower.java",
        &java("correct"),
    );
    tool(starter, &compile).expect(0);
    assert_runs_mazes(starter, "java -cp classes RunMaze");
    assert_never_disagrees(starter, "java -cp classes RunMaze");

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
    fill_in(folder.path(), "python3 run_maze.py", "solver.py", PYTHON);
    assert_runs_mazes(folder.path(), "python3 run_maze.py");
    assert_never_disagrees(folder.path(), "python3 run_maze.py");
    let printed = tool(folder.path(), "python3 run_maze.py corners.txt")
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
            assert_has(&unwritten, &["Nothing to test yet"]);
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
