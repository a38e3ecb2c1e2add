//! Java solvers, as students really hand them in.

use super::assert_looks;
use crate::support::folder::Folder;
use crate::support::marks::assert_json_has;
use crate::support::run::{ALL_PASSED, verdicts};
use crate::support::submissions::{java, replaced, write_java};

/// The correct solver, with more code at the start of each search.
fn solver_that(code: &str) -> String {
    replaced(
        &java("correct"),
        "counts.clear();",
        &format!("counts.clear(); {code}"),
    )
}

fn add(folder: &Folder, student: &str, solver: &str) {
    folder.write(&format!("class/{student}/MazeSolverWithPower.java"), solver);
}

#[test]
#[ignore = "needs a JDK"]
fn faults_are_charged_to_their_groups() {
    let expected = [
        ("boxed", 5, "wrong-length"),
        ("hangs", 0, "timeout"),
        ("large-k", 3, "error"),
        ("recursion", 5, "stack-overflow"),
        ("stale-flags", 4, "wrong-flags"),
        ("visited-per-room", 1, "wrong-length"),
    ];
    let folder = Folder::new();
    write_java(&folder.path("class/correct"), "correct");
    for (kind, ..) in expected {
        write_java(&folder.path("class").join(kind), kind);
    }
    let marks = folder.grade("--time-limit 3");
    assert_eq!(verdicts(marks.row("correct")), ALL_PASSED);
    for (kind, groups_passed, fault) in expected {
        let start = format!("{}{fault}", "passed ".repeat(groups_passed));
        let verdicts = verdicts(marks.row(kind));
        assert!(verdicts.starts_with(&start), "{kind}: {verdicts}");
    }
    assert_json_has(
        &marks.failure("large-k")["actual"],
        "ArrayIndexOutOfBoundsException",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn looks_are_recorded() {
    let folder = Folder::new();
    folder.write("Mine.java", java("correct"));
    assert_looks(&folder, "Mine.java");
}

#[test]
#[ignore = "needs a JDK"]
fn names_encodings_and_habits_cost_no_marks() {
    let folder = Folder::new();
    let correct = java("correct");
    let names = [
        "MazeSolverWithPower-1.java",
        "doejane_123_456_MazeSolverWithPower.java",
        "MazeSolverWithPower.java.txt",
        "mazesolverwithpower.JAVA",
    ];
    for (index, name) in names.iter().enumerate() {
        folder.write(&format!("class/name-{index}/{name}"), &correct);
    }
    let utf16 = format!("\u{feff}// 迷宫\r\n{correct}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    add(&folder, "utf-16", "");
    std::fs::write(folder.path("class/utf-16/MazeSolverWithPower.java"), utf16).unwrap();

    let prints = r#"System.out.println("@ debug"); System.err.print("@ 7"); System.out.close();"#;
    add(&folder, "prints", &solver_that(prints));
    let deletes = r#"for (java.io.File file : new java.io.File(".").listFiles()) file.delete();"#;
    add(&folder, "deletes", &solver_that(deletes));

    let project = solver_that("System.out.print(new Chatter());");
    let code = "class/project/src/cs/ps8";
    let write = |name: &str, text: &str| folder.write(&format!("{code}/{name}"), text);
    write(
        "MazeSolverWithPower.java",
        &format!("/* Mine. */\r\npackage cs.ps8;\n{project}"),
    );
    write("Helpers.java", "package cs.ps8;\nclass Chatter {}\n");
    write(
        "MazeTest.java",
        "package cs.ps8;\nimport org.junit.Test;\nclass MazeTest {}",
    );
    write("Draft (1).java", "this is not Java");
    add(&folder, "project/old", &java("does-not-compile"));

    let marks = folder.grade("--group plain");
    for name in [
        "name-0", "name-1", "name-2", "name-3", "utf-16", "prints", "deletes", "project",
    ] {
        marks.assert_full(name);
    }
    assert_json_has(
        &marks.row("project")["notes"],
        "MazeSolverWithPower.java, and not old/",
    );
    assert_eq!(
        folder.path(code).read_dir().unwrap().count(),
        4,
        "the folder is only read"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_framework_is_the_instructors_and_its_gaps_are_filled() {
    let folder = Folder::new();
    folder.write_framework("course");
    for missing in ["IMazeSolverWithPower", "MazePrinter", "ImprovedMazePrinter"] {
        std::fs::remove_file(folder.path(&format!("course/{missing}.java"))).unwrap();
    }
    add(&folder, "../course", &java("hangs"));
    let printing = |call| solver_that(&format!("if (rows < 0) {call};"));
    add(
        &folder,
        "no-printer",
        &printing("MazePrinter.printMaze(maze)"),
    );
    add(
        &folder,
        "other-year",
        &printing("ImprovedMazePrinter.printMaze(maze, 0, 0)"),
    );
    let old_printer = "class ImprovedMazePrinter { static void printMaze(Maze maze) {} }";
    folder.write("class/other-year/ImprovedMazePrinter.java", old_printer);
    add(&folder, "tampered", &java("correct"));
    folder.write("class/tampered/Maze.java", "public class Maze { tampered }");
    for (student, typo) in [("own-room", ""), ("own-room-and-typo", "counts.clean();")] {
        folder.write_framework(&format!("class/{student}"));
        folder.edit(
            &format!("class/{student}/Room.java"),
            "onPath;",
            "onPath, visited;",
        );
        add(
            &folder,
            student,
            &solver_that(&format!("maze.getRoom(0, 0).visited = true; {typo}")),
        );
    }

    let marks = folder.grade("--group plain --with course");
    for name in ["no-printer", "other-year", "tampered"] {
        marks.assert_full(name);
    }
    assert_json_has(
        &marks.row("other-year")["notes"],
        "powermaze's ImprovedMazePrinter.java",
    );
    marks.assert_blank("own-room", "(Room.java adds visited); with that it passes");
    marks.assert_blank("own-room-and-typo", "method clean()");
}

#[test]
#[ignore = "needs a JDK"]
fn a_copy_of_the_framework_that_differs_still_gives_right_mazes() {
    let folder = Folder::new();
    for student in ["sides-swapped", "final-room"] {
        folder.write_framework(&format!("class/{student}"));
        add(&folder, student, &java("correct"));
    }
    folder.edit(
        "class/final-room/Room.java",
        "public class",
        "public final class",
    );
    // Its own `readMaze` passes the sides in this other order.
    let (room, maze) = (
        "class/sides-swapped/Room.java",
        "class/sides-swapped/Maze.java",
    );
    folder.edit(
        room,
        "boolean east, boolean west",
        "boolean west, boolean east",
    );
    let (east, west) = (
        "columns - 1 || here.charAt(x + 1)",
        "0 || here.charAt(x - 1)",
    );
    for (old, new) in [(east, "EAST"), (west, east), ("EAST", west)] {
        folder.edit(maze, old, new);
    }
    let marks = folder.grade("--group plain");
    marks.assert_full("sides-swapped");
    marks.assert_full("final-room");
}

#[test]
#[ignore = "needs a JDK"]
fn errors_speak_of_the_students_own_code() {
    let folder = Folder::new();
    let correct = java("correct");
    folder.write(
        "class/typo/Mine (2).java",
        format!("package a;{}", java("does-not-compile")),
    );
    add(
        &folder,
        "null",
        &replaced(&correct, "counts.getOrDefault(k, 0)", "null"),
    );
    add(&folder, "outside", &solver_that("maze.getRoom(-1, 0);"));
    let loose = replaced(&correct, " implements IMazeSolverWithPower", "");
    add(
        &folder,
        "double",
        &replaced(&loose, "Integer numReachable", "double numReachable"),
    );
    add(
        &folder,
        "no-method",
        &replaced(&loose, "void initialize", "void init"),
    );
    add(
        &folder,
        "exits",
        &solver_that(r#"System.out.print("bye"); System.exit(3);"#),
    );
    add(
        &folder,
        "java-21",
        &solver_that("new ArrayList<>(List.of(1)).getFirst();"),
    );
    add(
        &folder,
        "library",
        &format!("import com.google.common.collect.Lists;\n{correct}"),
    );
    add(&folder, "lower-case", &solver_that("system.out.println();"));
    // Warm or not, the compiler must not know a class of the student before.
    add(
        &folder,
        "secret-a",
        &format!("{correct}\nclass Secret {{}}"),
    );
    add(&folder, "secret-b", &solver_that("new Secret();"));

    let marks = folder.grade("--group plain,reachable --jobs 1");
    marks.assert_blank(
        "typo",
        "Mine (2).java:31: error: cannot find symbol\n        counts.clean",
    );
    marks.assert_blank("typo", "(built with JDK ");
    let actual = |name| &marks.failure(name)["actual"];
    assert_json_has(
        actual("null"),
        "numReachable returned null, but it must return an int",
    );
    assert_json_has(actual("outside"), "at MazeSolverWithPower.java:31");
    assert_json_has(actual("double"), ".0 (Double), but it must return an int");
    assert_json_has(
        actual("no-method"),
        "MazeSolverWithPower has no method initialize(Maze)",
    );
    assert_json_has(actual("exits"), "exit status: 3");
    assert_json_has(&marks.failure("exits")["log"], "bye");
    if marks.row("java-21")["passed"] != true {
        marks.assert_blank("java-21", "built with JDK 1");
    }
    marks.assert_blank(
        "library",
        "package com.google.common.collect does not exist",
    );
    marks.assert_blank("lower-case", "package system does not exist");
    marks.assert_full("secret-a");
    marks.assert_blank("secret-b", "class Secret");
}

#[test]
#[ignore = "needs a JDK"]
fn the_first_part_has_another_class_and_no_power() {
    let folder = Folder::new();
    let solver = replaced(&java("correct"), "MazeSolverWithPower", "MazeSolver");
    let with_power = "(int startRow, int startCol, int endRow, int endCol, int";
    let solver = solver.replace(
        &format!("pathSearch{with_power}"),
        &format!("old{with_power}"),
    );
    folder.write("MazeSolver.java", &solver);
    folder
        .run("check MazeSolver.java --no-power --group plain,flags")
        .expect(0);
    let ran = folder
        .run("check MazeSolver.java --class MazeSolver --group power")
        .expect(1);
    assert!(
        ran.out.contains("not-attempted") && !ran.out.contains("--no-power"),
        "{ran:?}"
    );
    let ran = folder.run("check MazeSolver.java").expect(1);
    assert!(ran.out.contains("(part1 3/3, part2 0/3)"), "{ran:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn our_own_java_compiles_without_warnings() {
    let folder = Folder::new();
    let ours = [
        "src/app/submission/adapters",
        "src/app/starter/template/java/framework",
    ];
    let files = ours
        .iter()
        .flat_map(|name| crate::support::in_crate(name).read_dir().unwrap());
    let files = files.map(|file| file.unwrap().path());
    let mut javac = std::process::Command::new("javac");
    javac
        .args(["-Xlint", "-Werror", "--release", "11", "-d"])
        .arg(folder.path(""));
    javac.args(files.filter(|file| file.extension().unwrap() == "java"));
    crate::support::run::finish(&mut javac, b"").expect(0);
}

#[test]
#[ignore = "needs a JDK"]
fn our_framework_behaves_as_the_courses_does() {
    let folder = Folder::new();
    let probes =
        "try { maze.getRoom(-1, maze.getColumns()); } catch (IllegalArgumentException outside) {}";
    add(&folder, "probes", &solver_that(probes));
    add(
        &folder,
        "generates",
        &solver_that("if (MazeGenerator.generateMaze(2, 3).getColumns() != 3) return -1;"),
    );
    let marks = folder.grade("--group plain");
    marks.assert_full("probes");
    marks.assert_full("generates");
}

#[test]
#[ignore = "needs a JDK"]
fn the_test_for_a_runaway_keeps_the_limits() {
    let folder = Folder::new();
    // It stops by itself at 1 GiB, so that a missing limit fails this test and harms nothing.
    let greedy = "List<byte[]> kept = new ArrayList<>(); while (kept.size() < 1024) kept.add(new byte[1 << 20]);";
    add(&folder, "greedy", &solver_that(greedy));
    let report = folder.run("check class/greedy --group plain").expect(1).out;
    let test =
        &report[report.find("    public void").unwrap()..report.find("\n    }\n").unwrap() + 7];
    let main =
        "public static void main(String[] none) throws Exception { new Pasted().plainFault(); }";
    let assertions = "void assertNull(Object it) {} void assertEquals(Object right, Object it) {}";
    folder.write(
        "class/greedy/Pasted.java",
        format!("class Pasted {{ {main} {assertions} {test} }}"),
    );
    folder.write_framework("class/greedy");

    let mut java = std::process::Command::new("sh");
    java.current_dir(folder.path("class/greedy"))
        .args(["-c", "javac *.java && java -Xmx2g Pasted"]);
    let stopped = crate::support::run::finish(&mut java, b"").expect(1).err;
    assert!(
        stopped.contains("Stopped: the solver took over"),
        "{stopped}"
    );
}
