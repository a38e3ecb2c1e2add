//! Python solvers.

use super::assert_looks;
use crate::support::folder::Folder;
use crate::support::marks::assert_json_has;
use crate::support::submissions::{PYTHON, replaced};

/// The correct solver, with one more line at the start of each search, on line 21.
fn solver_that(line: &str) -> String {
    let start = "        maze = self.maze\n";
    replaced(PYTHON, start, &format!("        {line}\n{start}"))
}

#[test]
#[ignore = "needs Python"]
fn a_correct_solver_passes_as_one_file() {
    let folder = Folder::new();
    folder.write("answer.py", PYTHON);
    folder.run("check answer.py").expect(0);
    assert_looks(&folder, "answer.py");
}

#[test]
#[ignore = "needs Python"]
fn habits_cost_no_marks() {
    let folder = Folder::new();
    let noisy = solver_that("print('@ debug'); print('@ 7', end='')");
    let main = "\nif __name__ == '__main__':\n    input()\n";
    folder.write("class/prints/solver.py", &(noisy + main));
    // These have the names of modules that the adapter uses.
    folder.write(
        "class/modules/src/solver.py",
        solver_that("import helper; helper.help()"),
    );
    folder.write("class/modules/src/helper.py", "def help(): pass");
    folder.write("class/modules/src/threading.py", "raise ImportError");
    folder.write("class/modules/src/maze.py", "raise ImportError");
    folder.write(
        "class/own-maze/solver.py",
        solver_that("self.maze.forget()"),
    );
    let maze = include_str!("../../../../src/app/starter/template/python/maze.py");
    folder.write(
        "class/own-maze/maze.py",
        format!("{maze}\n    def forget(self): pass\n"),
    );

    folder.write(
        "class/library/solver.py",
        solver_that("import a_package_of_mine"),
    );
    folder.write(
        "class/package/solver.py",
        solver_that("from . import helper"),
    );
    for (name, other) in [
        ("newer-below", PYTHON.into()),
        ("draft-below", solver_that("return 7")),
    ] {
        folder.write(
            &format!("class/{name}/solver.py"),
            solver_that("return None"),
        );
        folder.write(&format!("class/{name}/v2/solver.py"), &other);
    }

    let marks = folder.grade("--group plain");
    marks.assert_blank("library", "No module named 'a_package_of_mine'");
    marks.assert_blank("package", "relative import");
    marks.assert_blank("newer-below", "v2/solver.py does better than solver.py");
    assert_eq!(marks.row("draft-below")["score"], 0.0);
    marks.assert_full("prints");
    marks.assert_full("modules");
    marks.assert_blank("own-maze", "(maze.py adds forget); with that it passes");
}

#[test]
#[ignore = "needs Python"]
fn errors_speak_of_the_students_own_code() {
    let folder = Folder::new();
    let rows = [
        (
            "float",
            "return 2.5",
            "path_search returned 2.5 (float), but it must return an int or",
        ),
        (
            "bool",
            "return False",
            "path_search returned False (bool), but",
        ),
        ("outside", "self.maze.room(-1, 0)", "maze at solver.py:21"),
        (
            "unwritten",
            "raise NotImplementedError",
            "NotImplementedError at solver.py:21",
        ),
        (
            "exits",
            "raise SystemExit(3)",
            "SystemExit: 3 at solver.py:21",
        ),
        (
            "recursion",
            "self.path_search(0, 0, 0, 0)",
            "RecursionError",
        ),
        ("memory", "bytearray(1 << 30)", "MemoryError"),
    ];
    for (name, line, _) in rows {
        folder.write(&format!("class/{name}/solver.py"), solver_that(line));
    }
    folder.write(
        "class/none/solver.py",
        replaced(PYTHON, "return self.counts[k]", "pass"),
    );
    folder.write("class/syntax/solver.py", solver_that("if True print(1)"));

    let marks = folder.grade("--group plain,reachable");
    for (name, _, words) in rows {
        assert_json_has(&marks.failure(name)["actual"], words);
    }
    assert_json_has(
        &marks.failure("none")["actual"],
        "num_reachable returned None, but it must",
    );
    marks.assert_blank("syntax", "solver.py:21: error: SyntaxError");
}

#[test]
#[ignore = "needs Python"]
fn a_last_line_with_no_newline_is_kept_whole() {
    let folder = Folder::new();
    folder.write("maze.txt", "#####\n#   #\n#####\n");
    let prints =
        "print('a\\n\\nb', end=''); self.maze.room(0, 0).has_east_wall(); print('c', end='')";
    for (rest, verdict) in [
        ("", "Right"),
        ("; __import__('time').sleep(60)", "Failed (timeout)"),
    ] {
        folder.write("solver.py", solver_that(&format!("{prints}{rest}")));
        let printed = folder.run("run maze.txt solver.py --time-limit 4").out;
        assert!(
            printed.starts_with("a\n\nbc\nRead as") && printed.contains(verdict),
            "{printed}"
        );
        let json = folder
            .run("run maze.txt solver.py --time-limit 4 --json")
            .json();
        assert_eq!(json["log"], "a\nbc");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn the_test_for_a_runaway_keeps_the_limits() {
    let folder = Folder::new();
    crate::support::run::run_in(&folder.path(""), "new . --language python").expect(0);
    // It stops by itself at 1 GiB, so that a missing limit fails this test and harms nothing.
    folder.write(
        "solver.py",
        solver_that("kept = [bytes(16 << 20) for _ in range(64)]"),
    );
    let report = folder.run("check . --group plain").expect(1).out;
    let lines = report.split_once("maze.py:\n").unwrap().1.lines();
    let test = lines.take_while(|line| line.is_empty() || line.starts_with(' '));
    folder.write(
        "pasted.py",
        Vec::from_iter(test.map(|line| line.get(4..).unwrap_or(""))).join("\n"),
    );

    let mut python = std::process::Command::new("python3");
    let stopped =
        crate::support::run::finish(python.current_dir(folder.path("")).arg("pasted.py"), b"");
    assert!(stopped.err.contains("MemoryError"), "{stopped:?}");
}
