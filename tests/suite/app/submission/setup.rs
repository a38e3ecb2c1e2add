//! A broken set-up stops the command, and is never blamed on a student.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::assert_stopped;
use crate::support::folder::Folder;
use crate::support::marks::Marks;
use crate::support::run::{Ran, finish};
use crate::support::submissions::{PYTHON, contest_solution, java, replaced};

const CHECK: &str = "check mine --group plain";

fn with_java_solver() -> Folder {
    let folder = Folder::new();
    folder.write("mine/MazeSolverWithPower.java", java("correct"));
    folder
}

/// Puts a shell script into the folder's `bin`.
fn fake_tool(folder: &Folder, name: &str, script: &str) {
    folder.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(
        folder.path("bin").join(name),
        fs::Permissions::from_mode(0o755),
    )
    .unwrap();
}

/// A `javac` that says only that its JDK is this folder, which has no `release` file.
fn fake_jdk(folder: &Folder, version: &str) {
    let home = folder.path("");
    let settings = format!(
        "java.home = {}\njava.specification.version = {version}",
        home.display()
    );
    fake_tool(folder, "javac", &format!("echo '{settings}' >&2"));
}

fn run_with_fakes(folder: &Folder, words: &str) -> Ran {
    let path = format!(
        "{}:{}",
        folder.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    finish(folder.command(words).env("PATH", path), b"")
}

/// Where a real tool is, for a fake one to call.
fn real(tool: &str) -> String {
    let found = finish(
        Command::new("sh").args(["-c", &format!("command -v {tool}")]),
        b"",
    );
    found.out.trim().into()
}

/// Runs the check from a shell that has run this line.
fn check_after(folder: &Folder, line: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("{line}; exec \"$0\" {CHECK}"),
        env!("CARGO_BIN_EXE_powermaze"),
    ]);
    finish(shell.current_dir(folder.path("")), b"")
}

#[test]
fn a_missing_tool_is_named() {
    let folder = with_java_solver();
    folder.write("solver.py", PYTHON);
    folder.write("a.cpp", contest_solution("obstacles", "cpp"));
    folder.write("a.rs", contest_solution("obstacles", "rs"));
    for (words, message) in [
        (CHECK, "`javac` was not found; install a JDK"),
        ("check solver.py", "`python3` was not found; install Python"),
        (
            "check a.cpp --problem obstacles",
            "`g++` was not found; install a C++ compiler",
        ),
        (
            "check a.rs --problem obstacles",
            "`rustc` was not found; install Rust",
        ),
    ] {
        assert_stopped(
            finish(folder.command(words).env("PATH", folder.path("")), b""),
            message,
        );
    }
}

#[test]
fn a_jdk_that_does_not_work_is_named() {
    let folder = with_java_solver();
    fake_tool(
        &folder,
        "javac",
        "echo Unable to locate a Java Runtime >&2; exit 1",
    );
    assert_stopped(
        run_with_fakes(&folder, CHECK),
        "Unable to locate a Java Runtime",
    );
    fake_tool(&folder, "javac", "exit 0");
    assert_stopped(
        run_with_fakes(&folder, CHECK),
        "is not part of a JDK, version 11",
    );
    fake_jdk(&folder, "1.8");
    assert_stopped(
        run_with_fakes(&folder, CHECK),
        "is not part of a JDK, version 11",
    );

    fake_jdk(&folder, "17");
    for (script, cause) in [
        ("kill -9 $$", "SIGKILL"),
        ("exit 1", "printed nothing"),
        (
            "echo unable to create native thread >&2; exit 1",
            "unable to create native thread",
        ),
        ("echo No space left on device >&2; exit 1", "No space left"),
    ] {
        fake_tool(&folder, "java", script);
        assert_stopped(run_with_fakes(&folder, CHECK), cause);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_graders_java_settings_do_no_harm() {
    let folder = with_java_solver();
    fake_tool(
        &folder,
        "java",
        "echo UnsupportedClassVersionError >&2; exit 1",
    );
    let line = "export PATH=$PWD/bin:$PATH JAVA_TOOL_OPTIONS='-XX:+UseG1GC -Xms1g'";
    check_after(&folder, line).expect(0);
    let mut unconfined = folder.command(CHECK);
    finish(
        unconfined
            .arg("--no-confine")
            .env("_JAVA_OPTIONS", "-XX:+UseG1GC"),
        b"",
    )
    .expect(0);
}

#[test]
#[ignore = "needs a JDK"]
fn limits_that_no_solver_could_keep_stop_the_check() {
    let folder = with_java_solver();
    assert_stopped(
        folder.run("check mine --memory-limit 1"),
        "try a higher --memory-limit",
    );
    // This is enough for small mazes, so it shows only when a solver runs out.
    let ran = folder.run("check mine --group scale --memory-limit 3");
    assert_stopped(ran, "try a higher --memory-limit");
    assert_stopped(
        folder.run("check mine --time-limit 0.001"),
        "try a higher --time-limit",
    );
    assert_stopped(check_after(&folder, "ulimit -v 1000000"), "does not work");
    // No file may grow, as on a full disk.
    assert_stopped(
        check_after(&folder, "trap '' XFSZ; ulimit -f 0"),
        "File too large",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_broken_framework_stops_the_check() {
    let folder = with_java_solver();
    folder.write_framework("course");
    folder.edit("course/Room.java", "return eastWall", "return eastWal");
    let ran = folder.run("check mine --with course");
    assert_stopped(
        ran,
        "the framework given to --with does not compile:\nRoom.java:",
    );
    folder.edit("course/Room.java", "return eastWal", "return westWall");
    assert_stopped(
        folder.run("check mine --with course"),
        "check the framework given to --with",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_compiler_is_started_again_if_it_dies_during_a_class() {
    let folder = Folder::new();
    let (javac, pid) = (fs::canonicalize(real("javac")).unwrap(), folder.path("pid"));
    let java_program = javac.with_file_name("java");
    let note_pid = format!("case \"$*\" in *Compiler.java) echo $$ >>{pid:?};; esac");
    fake_tool(
        &folder,
        "java",
        &format!("{note_pid}\nexec {java_program:?} \"$@\""),
    );
    fake_jdk(&folder, "11");
    // The first student's solver stands in for the system, and ends the compiler of this test.
    let kill = format!(
        "static {{ try {{ ProcessHandle.of(Long.parseLong(java.nio.file.Files.readString(\
         java.nio.file.Path.of({pid:?})).trim())).ifPresent(ProcessHandle::destroyForcibly); }} \
         catch (Exception e) {{}} }} private Maze maze;"
    );
    folder.write(
        "class/a/A.java",
        replaced(&java("correct"), "private Maze maze;", &kill),
    );
    folder.write("class/b/B.java", java("correct"));
    let ran = run_with_fakes(
        &folder,
        "grade class --json --group plain --jobs 1 --no-confine",
    );
    Marks::of(ran).assert_full("b");
    assert_eq!(fs::read_to_string(pid).unwrap().lines().count(), 2);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_fails_without_an_error_gives_a_blank() {
    let folder = Folder::new();
    let script = format!(
        "case \"$*\" in *unlucky*) exit 1;; esac\nexec {} \"$@\"",
        real("g++")
    );
    fake_tool(&folder, "g++", &script);
    folder.write(
        "class/one/unlucky.cpp",
        contest_solution("obstacles", "cpp"),
    );
    let ran = run_with_fakes(
        &folder,
        "grade class --json --problem obstacles --group plain",
    );
    Marks::of(ran).assert_blank("one", "the compiler failed: it ended with exit status: 1");
}
