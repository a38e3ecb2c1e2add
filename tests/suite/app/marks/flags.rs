//! The flags that choose what is checked, and what it is worth.

use serde_json::Value;

use crate::support::assert_has;
use crate::support::class::{LENGTHS, one_too_long};
use crate::support::folder::Folder;
use crate::support::submissions::{PYTHON, replaced};

const CORRIDOR: &str = "#######\n#S   E#\n#######\n";

#[test]
fn choices_that_do_not_fit_together_are_named() {
    let folder = Folder::new();
    folder.write("class/a/notes.txt", "");
    folder.write("mazes/README.md", "");
    folder.write("bad/maze.txt", "#####\n# #\n");
    for (flags, message) in [
        (
            "--group power --no-power",
            "--group power cannot be checked with --no-power",
        ),
        ("--group own", "give them with --maze"),
        (
            "--group flags --problem obstacles",
            "--problem obstacles has no group called flags",
        ),
        ("--maze mazes", "mazes: --maze found no mazes"),
        ("--weight plian=2", "no part, group or skill"),
        ("--maze bad", "maze.txt"),
        ("--maze nowhere.txt", "nowhere.txt"),
    ] {
        assert_has(&folder.refusal(&format!("grade class {flags}")), message);
    }
    let ran = folder
        .run("grade class --no-power --weight power=3 --json")
        .expect(2);
    assert_has(&ran.err, "note: the --weight for power is not used");
    assert_eq!(ran.json()["submissions"][0]["max_score"], 3.0);
}

#[test]
fn check_writes_its_files_even_with_no_solver() {
    let folder = Folder::new();
    folder.write("<b>/notes.txt", "");
    let files = "--gradescope results.json --visibility after_due_date --junit a.xml --html a.html";
    folder.run(&format!("check <b> {files}")).expect(2);
    let results: Value = folder.read("results.json").parse().unwrap();
    assert_eq!(
        (&results["score"], &results["visibility"]),
        (&0.0.into(), &"visible".into())
    );
    assert_has(&folder.read("a.xml"), "<error message=\"no-solver\"");
    assert_has(
        &folder.read("a.html"),
        "<title>&lt;b&gt;: not graded · powermaze</title>",
    );
    assert_has(&folder.refusal("check a.xml --html a.xml"), "this is read");
}

#[test]
#[ignore = "needs Python"]
fn one_small_bug_keeps_most_of_a_partial_mark() {
    let folder = Folder::new();
    folder.write(
        "solver.py",
        replaced(LENGTHS, "return length", "return length or None"),
    );
    let flags = "--no-power --group plain --seed 987654 --hide-seed";
    let files = "--json --gradescope results.json --html report.html";
    let report = folder
        .run(&format!("check solver.py {flags} {files}"))
        .expect(1)
        .json();
    let skills = report["groups"][0]["skills"].as_array().unwrap();
    let failed: Vec<&Value> = skills
        .iter()
        .filter(|skill| skill["status"] != "passed")
        .collect();
    assert_eq!(failed.len(), 1, "{report}");
    // Of the 58 points of `plain`, this skill has 5.
    let share = 3.0 * 53.0 / 58.0;
    assert!(
        (report["score"].as_f64().unwrap() - share).abs() < 0.001,
        "{report}"
    );
    for file in ["results.json", "report.html"] {
        assert_has(&folder.read(file), failed[0]["name"].as_str().unwrap());
        assert!(!folder.read(file).contains("987654"), "{file} has the seed");
    }
}

#[test]
#[ignore = "needs Python"]
fn own_mazes_are_a_group() {
    let folder = Folder::new();
    folder.write("class/a/solver.py", one_too_long());
    folder.write("mazes/corridor.txt", CORRIDOR);
    let ran = folder.run("grade class --no-power --group own --maze mazes --weight own=4 --json");
    let report = &ran.expect(1).json()["submissions"][0];
    assert_eq!(
        (&report["max_score"], &report["groups"][0]["name"]),
        (&4.0.into(), &"own".into())
    );
    assert_eq!(report["groups"][0]["failure"]["kind"], "wrong-length");
}

#[test]
#[ignore = "needs Python"]
fn own_mazes_with_one_file_name_are_marked_apart() {
    let folder = Folder::new();
    let solver = replaced(
        PYTHON,
        "return steps[found][3]",
        "return min(steps[found][3], 1)",
    );
    folder.write("class/a/solver.py", solver);
    folder.write("mazes/long/maze.txt", CORRIDOR);
    folder.write("mazes/short/maze.txt", "#####\n#S E#\n#####\n");
    let ran = folder.run("grade class --no-power --group own --maze mazes --weight own=4 --json");
    assert_eq!(ran.expect(1).json()["submissions"][0]["score"], 2.0);
}

#[test]
#[ignore = "needs Python"]
fn a_check_that_our_own_limit_cuts_short_has_no_score() {
    let folder = Folder::new();
    folder.write("solver.py", LENGTHS);
    let flags = "--no-power --group plain --total-time-limit 0.001 --gradescope results.json";
    assert_has(
        &folder
            .run(&format!("check solver.py {flags}"))
            .expect(2)
            .err,
        "--total-time-limit ran out",
    );
    assert_has(&folder.read("results.json"), "could not be graded");
}

#[test]
#[ignore = "needs Python"]
fn a_class_can_be_graded_on_a_contest_problem() {
    let folder = Folder::new();
    let source = "class Solution:\n    def shortestPath(self, grid, k):\n        return -1\n";
    folder.write("class/a/answer.py", source);
    let class = folder
        .run("grade class --problem obstacles --group plain --json")
        .expect(1)
        .json();
    assert_eq!(
        class["submissions"][0]["groups"][0]["failure"]["kind"],
        "wrong-length"
    );
}
