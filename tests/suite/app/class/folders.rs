//! A class with a folder or a file for each student.

use crate::support::assert_has;
use crate::support::class::{LENGTHS, TWO_GROUPS, zip};
use crate::support::folder::Folder;
use crate::support::run::{Ran, finish};
use crate::support::submissions::java;

/// The name in each row of the results.
fn names(folder: &Folder, words: &str, status: i32) -> Vec<String> {
    let class = folder
        .run(&format!("{words} --json --zero-unrun"))
        .expect(status)
        .json();
    let rows = class["submissions"].as_array().unwrap().iter();
    rows.map(|row| row["name"].as_str().unwrap().to_owned())
        .collect()
}

/// Runs the command where it finds no compiler.
fn without_tools(folder: &Folder, words: &str) -> Ran {
    finish(folder.command(words).env("PATH", folder.path("none")), b"")
}

/// Runs the command where it can start no thread.
fn without_threads(folder: &Folder, words: &str) -> Ran {
    // No machine has room for a stack of this size.
    let stack_size = (1u64 << 60).to_string();
    finish(folder.command(words).env("RUST_MIN_STACK", stack_size), b"")
}

#[test]
fn each_folder_and_zip_is_one_row_with_a_name_of_its_own() {
    let folder = Folder::new();
    let notes = zip(&[("notes.txt", b"")]);
    for name in [
        "a\tb/x",
        r"a\tb/x",
        "ann/x",
        "README.md",
        ".git/x",
        "powermaze-reports/old.txt",
    ] {
        folder.write(&format!("class/{name}"), "");
    }
    folder.write("class/ann.zip", &notes);
    folder.write("class/bo.zip", &notes);
    assert_eq!(
        names(&folder, "grade class", 1),
        [r"a\tb", r"a\tb (2)", "ann", "bo"]
    );
    assert!(
        folder
            .read(r"powermaze-reports/a\tb (2).txt")
            .starts_with(r"a\tb (2): 0 of 6")
    );

    folder.write(
        "class.zip",
        zip(&[("class/ann/x", b""), ("class/bo.zip", &notes)]),
    );
    assert_eq!(names(&folder, "grade class.zip", 1), ["ann", "bo"]);
}

#[test]
fn the_csv_keeps_its_header_and_only_excel_gets_a_byte_order_mark() {
    let folder = Folder::new();
    folder.write("class/é/notes.txt", "");
    folder
        .run("grade class --partial=false --csv plain.csv")
        .expect(2);
    folder
        .run("grade class --partial=false --csv excel.csv --excel")
        .expect(2);
    let csv = "submission,score,max_score,plain,power,flags,reachable,reuse,scale,faults\n\
               é,,6,not-run,not-run,not-run,not-run,not-run,not-run,no-solver\n";
    assert_eq!(folder.read("plain.csv"), csv);
    assert_eq!(folder.read("excel.csv"), format!("\u{feff}{csv}"));

    let flags = "--no-power --group plain --weight plain=2.5 --zero-unrun --partial=false";
    folder
        .run(&format!(
            "grade class {flags} --csv europe.csv --excel=semicolons"
        ))
        .expect(1);
    let europe = folder.read("europe.csv");
    assert!(
        europe.starts_with("\u{feff}submission;score;max_score;"),
        "{europe}"
    );
    assert!(europe.contains(";0;2,5;"), "{europe}");
}

#[test]
fn one_submission_is_not_taken_for_a_class() {
    let folder = Folder::new();
    folder.write("crate/src/lib.rs", crate::support::submissions::RUST);
    folder.write("crate/tests/check.rs", "");
    folder.write("java/MazeSolverWithPower.java", java("correct"));
    folder.write("java/Maze.java", "class Maze {}");
    folder.write("java/old/MazeSolverWithPower.java", java("hangs"));
    folder.write(
        "mine.zip",
        zip(&[(
            "ps8/src/cs/MazeSolverWithPower.java",
            java("correct").as_bytes(),
        )]),
    );
    for path in ["crate", "java", "java/MazeSolverWithPower.java", "mine.zip"] {
        assert_has(
            &folder.refusal(&format!("grade {path}")),
            "use `powermaze check`",
        );
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_grading() {
    let folder = Folder::new();
    folder.write("class/one/notes.txt", "");
    for flag in [
        "--csv no/marks.csv",
        "--junit class",
        "-o no/table.txt",
        "-o table.png",
    ] {
        assert_has(
            &folder.refusal(&format!("grade class {flag}")),
            flag.split_once(' ').unwrap().1,
        );
    }
}

#[test]
fn a_broken_setup_stops_the_run_before_anyone_is_marked() {
    let folder = Folder::new();
    folder.write("class/a/notes.txt", "");
    folder.write("class/b/MazeSolverWithPower.java", java("correct"));

    let ran = without_tools(&folder, "grade class --csv marks.csv").expect(2);
    assert_has(&ran.err, "javac");
    assert!(!folder.path("marks.csv").exists() && !folder.path("powermaze-reports/a.txt").exists());

    without_tools(&folder, "check class/b --gradescope results.json").expect(2);
    assert!(!folder.path("results.json").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_single_source_file_or_a_zip_is_a_solver() {
    let folder = Folder::new();
    folder.write("class/ann.py", LENGTHS);
    folder.write("class/bo.py", LENGTHS);
    folder.write("class/rename.py", "print('no solver')");
    let ran = folder.run("grade class --no-power --group plain").expect(2);
    assert_has(&ran.out, "2 of 3 submissions passed");
    assert_has(&ran.out, "may be right:\n  rename: no-solver");

    folder.write("ann.zip", zip(&[("ps8/solver.py", LENGTHS.as_bytes())]));
    for path in ["class/ann.py", "ann.zip"] {
        let ran = folder.run(&format!("check {path} {TWO_GROUPS}")).expect(1);
        assert!(ran.out.ends_with("Score: 2 of 3 (part1 2/3)\n"), "{ran:?}");
    }
}

#[test]
fn a_class_is_graded_even_if_no_thread_can_start() {
    let folder = Folder::new();
    folder.write("class/a/notes.txt", "");
    folder.write("class/b/notes.txt", "");

    assert_has(
        &without_threads(&folder, "grade class --jobs 2")
            .expect(2)
            .out,
        "0 of 2 submissions passed",
    );
    assert_has(
        &without_threads(&folder, "check class/a").expect(2).err,
        "error: class/a: ",
    );
}
