//! Submissions that are never built, so these tests need no compiler.

use super::assert_stopped;
use crate::support::folder::Folder;
use crate::support::submissions::{PYTHON, contest_solution, java, replaced};

#[test]
fn work_that_may_be_right_is_left_blank_with_the_cause() {
    let folder = Folder::new();
    let correct = java("correct");
    folder.write("class/copies/MazeSolverWithPower.java", java("hangs"));
    folder.write("class/copies/MazeSolverWithPower (1).java", &correct);
    folder.write("class/languages/MazeSolverWithPower.java", &correct);
    folder.write("class/languages/solver.py", PYTHON);
    let misspelt = replaced(
        &correct,
        "class MazeSolverWithPower",
        "class MazeSolverWithPowers",
    );
    folder.write("class/misspelt/Mine.java", &misspelt);
    folder.write("class/compiled/MazeSolverWithPower.class", "");
    folder.write("class/empty-file/MazeSolverWithPower.java", "");
    folder.write("class/function/answer.py", "def path_search(maze): pass");
    folder.write("class/packed/work.7z", "");
    let weighted = replaced(&correct, "hasNorthWall", "getNorthWall");
    folder.write(
        "class/weighted/MazeSolver.java",
        weighted.replace("WithPower", ""),
    );
    folder.write(
        "class/weighted-same-name/MazeSolverWithPower.java",
        &weighted,
    );
    folder.write("class/notebook/work.ipynb", format!("{PYTHON:?}"));
    folder.write("class/no-extension/solver", PYTHON);
    folder.write_framework("class/framework-only");
    folder.write(
        "class/comment-only/Notes.java",
        "// class MazeSolverWithPower {}",
    );

    let marks = folder.grade("");
    marks.assert_blank(
        "copies",
        "Power (1).java and MazeSolverWithPower.java differ",
    );
    marks.assert_blank("languages", "MazeSolverWithPower.java and solver.py differ");
    marks.assert_blank("misspelt", "but Mine.java declares MazeSolverWithPowers");
    marks.assert_blank("compiled", "MazeSolverWithPower.class");
    marks.assert_blank("empty-file", "MazeSolverWithPower.java names it");
    marks.assert_blank(
        "function",
        "answer.py has a search, but it is not in a class",
    );
    marks.assert_blank("packed", "it may be in work.7z");
    marks.assert_blank("weighted", "MazeSolver.java is for the course's third part");
    marks.assert_blank("weighted-same-name", "the course's third part");
    marks.assert_blank("notebook", "but work.ipynb names it");
    marks.assert_blank("no-extension", "but solver names it");
    marks.assert_blank("framework-only", "found no class MazeSolverWithPower");
    marks.assert_blank("comment-only", "found no class MazeSolverWithPower");
}

#[test]
fn a_contest_solution_gets_a_message_that_offers_its_problem() {
    let folder = Folder::new();
    for (problem, other) in [("obstacles", "bomb-man"), ("bomb-man", "obstacles")] {
        for extension in ["java", "py", "cpp", "rs"] {
            let file = format!("pasted.{extension}");
            folder.write(&file, contest_solution(problem, extension));
            for flags in [String::new(), format!("--problem {other}")] {
                let ran = folder.run(&format!("check {file} {flags}"));
                assert_stopped(ran, &format!("give --problem {problem}"));
            }
        }
    }
    assert_stopped(
        folder.run("check pasted.java --class BombMan"),
        "give --problem bomb-man",
    );
    folder.write("other.py", "class Solution:\n    def twoSum(self): pass");
    assert_stopped(
        folder.run("check other.py --problem obstacles"),
        "no method shortestPath",
    );
}

#[test]
fn a_path_that_is_no_use_is_named_once() {
    let folder = Folder::new();
    assert_eq!(
        folder
            .run("check nowhere")
            .expect(2)
            .err
            .matches("nowhere")
            .count(),
        1
    );
    folder.write("mine/MazeSolverWithPower.java", java("correct"));
    folder.write("empty/notes.txt", "");
    assert_stopped(
        folder.run("check mine --with empty"),
        "needs a folder of .java files",
    );
    folder.write(
        "weighted/Room.java",
        "class Room { int getNorthWall() { return 1; } }",
    );
    assert_stopped(
        folder.run("check mine --with weighted"),
        "weighted: this is for the course's",
    );
}

#[test]
fn code_that_was_typed_beside_a_write_up_is_left_blank() {
    let folder = Folder::new();
    folder.write("class/Ann_1_assignsubmission_file/report.pdf", "");
    folder.write(
        "class/Ann_1_assignsubmission_onlinetext/onlinetext.html",
        PYTHON,
    );
    folder
        .grade("")
        .assert_blank("Ann", "onlinetext.html names it");
}

#[test]
fn no_output_replaces_source_code() {
    let folder = Folder::new();
    folder.write("maze.txt", "#####\n#   #\n#####\n");
    folder.write("class/ann/solver.py", PYTHON);
    for words in [
        "run maze.txt class/ann/solver.py -o",
        "run maze.txt class/ann -o",
        "check class/ann -o",
        "check class/ann --junit",
        "grade class --csv",
    ] {
        assert_stopped(
            folder.run(&format!("{words} class/ann/solver.py")),
            "choose another name",
        );
    }
    assert_eq!(
        std::fs::read_to_string(folder.path("class/ann/solver.py")).unwrap(),
        PYTHON
    );
}
