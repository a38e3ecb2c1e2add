//! `check DIR` and `grade`, with real compilers.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::run::{ALL_PASSED, Ran, command, finish, run_in, verdicts};
use crate::support::submissions::{FRAMEWORK, java, replaced, rust, write, write_java};

fn with_framework(folder: &Path, words: &str) -> Ran {
    finish(command(folder, words).args(["--with", FRAMEWORK]), b"")
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_class_of_rust_submissions_is_graded_the_same_twice() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    write(&class.join("a-correct/src/lib.rs"), &rust("correct"));
    write(&class.join("a-correct/Cargo.toml"), "not even TOML");
    write(&class.join("a-correct/build.rs"), "fn main() { panic!() }");
    write(&class.join("b-stale/deep/src/lib.rs"), &rust("stale-flags"));
    write(&class.join("c-broken/src/lib.rs"), &rust("does-not-compile"));
    write(&class.join("=1+1,\"<x>\x1b[2J/notes.txt"), "");

    let grade = || {
        let mut grade = command(
            folder.path(),
            "grade class --weight reuse=2.5 --csv marks.csv --junit marks.xml",
        );
        let cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/submissions");
        let table = finish(grade.args(["--build-cache", cache]), b"").expect(1).out;
        (
            table,
            read(folder.path(), "marks.csv"),
            read(folder.path(), "powermaze-reports/b-stale.txt"),
        )
    };
    let first = grade();
    assert_eq!(first, grade());
    insta::assert_snapshot!(format!("{}\n{}", first.0, first.1));
    assert!(first.2.starts_with("b-stale: 5 of 7.5") && first.2.contains("#[test]"));
    assert!(
        read(folder.path(), "powermaze-reports/c-broken.txt")
            .contains("error[E0308]: mismatched types")
    );

    let xml = read(folder.path(), "marks.xml");
    assert!(
        xml.contains(r#"<testsuite name="b-stale" tests="6" failures="1" errors="0" skipped="0""#)
    );
    assert!(
        xml.contains(r#"name="=1+1,&quot;&lt;x&gt;\u{1b}[2J" tests="6" failures="0" errors="6""#),
        "{xml}"
    );
    assert_eq!(class.join("a-correct").read_dir().unwrap().count(), 3, "the folder is left alone");
}

#[test]
fn a_missing_jdk_is_named_and_is_not_the_students_fault() {
    let folder = tempfile::tempdir().unwrap();
    write_java(&folder.path().join("class/one"), "correct");
    let mut grade = command(folder.path(), "grade class --json");
    let ran = finish(grade.args(["--with", FRAMEWORK]).env("PATH", folder.path()), b"").expect(2);
    assert!(ran.err.contains("`javac` was not found; install a JDK"), "{ran:?}");
    assert!(ran.json()["submissions"][0]["score"].is_null());
}

#[test]
fn work_that_may_be_right_gets_no_score_and_the_cause_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    write_java(&class.join("no-framework"), "correct");
    write_java(&class.join("with-draft"), "correct");
    write_java(&class.join("with-draft/old"), "hangs");
    write_java(&class.join("two/old"), "hangs");
    write_java(&class.join("two/ps8/code"), "correct");
    for name in ["packed/work.zip", "loose.zip", "powermaze-reports/two.txt", "empty/notes.txt"] {
        write(&class.join(name), "");
    }
    let ran = run_in(folder.path(), "grade class --csv marks.csv").expect(2);
    let report = read(folder.path(), "powermaze-reports/with-draft.txt");
    let mut text = [ran.err, read(folder.path(), "marks.csv"), report].join("\n");
    for words in ["check class/two", "check class/loose.zip", "check class/empty"] {
        text += &format!("\n$ {words}\n{}", run_in(folder.path(), words).expect(2).err);
    }
    insta::assert_snapshot!(text.replace('\\', "/"));
    assert_eq!(run_in(folder.path(), "check nowhere").expect(2).err.matches("nowhere").count(), 1);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_grading() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("class/one/notes.txt"), "");
    for flag in ["--csv no/marks.csv", "--junit class", "-o no/table.txt", "-o table.png"] {
        let ran = run_in(folder.path(), &format!("grade class {flag}")).expect(2);
        assert!(ran.err.contains(flag.split_once(' ').unwrap().1), "{ran:?}");
        assert!(!folder.path().join("powermaze-reports/one.txt").exists(), "{flag}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_faults_are_charged_to_their_groups() {
    let expected = [
        ("boxed", "passed passed passed passed passed wrong-length"),
        ("correct", ALL_PASSED),
        ("does-not-compile", "not-run not-run not-run not-run not-run not-run"),
        ("hangs", "timeout not-run not-run not-run not-run not-run"),
        ("large-k", "passed passed passed error passed passed"),
        ("recursion", "passed passed passed passed passed stack-overflow"),
        ("stale-flags", "passed passed passed passed wrong-flags passed"),
        ("visited-per-room", "passed wrong-length passed wrong-count passed passed"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (kind, _) in expected {
        write_java(&folder.path().join("class").join(kind), kind);
    }
    let class = with_framework(folder.path(), "grade class --json --time-limit 5").expect(1).json();
    for (index, (kind, verdict)) in expected.into_iter().enumerate() {
        assert_eq!(verdicts(&class["submissions"][index]), verdict, "{kind}");
    }
    let report = |kind| read(folder.path(), &format!("powermaze-reports/{kind}.txt"));
    insta::assert_snapshot!(report("stale-flags") + &report("visited-per-room"));
    assert!(report("boxed").contains("compared with `==`"));
    assert!(report("large-k").contains("ArrayIndexOutOfBoundsException"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_real_java_folder_has_packages_tests_drafts_and_chatter() {
    let folder = tempfile::tempdir().unwrap();
    let code = folder.path().join("mine/src/cs/ps8");
    let solver = replaced(
        &java("correct"),
        "counts.clear();",
        "counts.clear(); System.out.print(new Chatter());",
    );
    write(
        &code.join("MazeSolverWithPower.java"),
        &format!("\u{feff}/* Mine. */\r\npackage cs.ps8;\n{solver}"),
    );
    write(&code.join("Helpers.java"), "package cs.ps8;\nclass Chatter {}\n");
    write(
        &code.join("MazeTest.java"),
        "package cs.ps8;\nimport org.junit.Test;\nclass MazeTest {}",
    );
    write(&code.join("Draft (1).java"), "this is not Java");
    write(&code.join("Maze.java"), "package cs.ps8;\npublic class Maze { tampered }");
    write_java(&folder.path().join("mine/old"), "does-not-compile");
    let ran = with_framework(folder.path(), "check mine --group plain,power").expect(0);
    assert!(
        ran.err.contains("checked src/cs/ps8/MazeSolverWithPower.java, and not old/"),
        "{ran:?}"
    );
    assert_eq!(code.read_dir().unwrap().count(), 5);

    let ran =
        run_in(folder.path(), "check mine --gradescope results.json --junit results.xml").expect(2);
    assert!(
        ran.err.contains("does not compile") && ran.err.contains("Power.java:6: error"),
        "{ran:?}"
    );
    assert!(read(folder.path(), "results.json").contains("Power.java:6: error"));
    assert!(read(folder.path(), "results.xml").contains("<error message=\"does-not-compile\">"));
}

#[test]
#[ignore = "needs a JDK"]
fn the_first_part_has_another_class_and_no_power() {
    let folder = tempfile::tempdir().unwrap();
    let solver = replaced(&java("correct"), "MazeSolverWithPower", "MazeSolver");
    let solver = replaced(
        &solver,
        "pathSearch(int startRow, int startCol, int endRow, int endCol, int",
        "unused(int startRow, int startCol, int endRow, int endCol, int",
    );
    write(&folder.path().join("mine/MazeSolver.java"), &solver);
    let report = with_framework(folder.path(), "check mine --class MazeSolver --no-power --json")
        .expect(0)
        .json();
    assert_eq!(verdicts(&report), "passed passed passed passed passed");
    let ran =
        with_framework(folder.path(), "check mine --class MazeSolver --group power").expect(1);
    assert!(ran.out.contains("give --no-power"), "{ran:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn an_interrupted_run_keeps_its_reports_and_tidies_up() {
    let folder = tempfile::tempdir().unwrap();
    write_java(&folder.path().join("class/a"), "does-not-compile");
    write_java(&folder.path().join("class/b"), "hangs");
    fs::create_dir(folder.path().join("tmp")).unwrap();
    let mut grade = command(folder.path(), "grade class --jobs 1 --time-limit 600 --with");
    grade.arg(FRAMEWORK).env("TMPDIR", folder.path().join("tmp")).stdout(Stdio::null());
    let mut grade = grade.spawn().unwrap();
    while !folder.path().join("powermaze-reports/a.txt").exists() {
        assert_eq!(grade.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    Command::new("sh").args(["-c", &format!("kill -s INT {}", grade.id())]).status().unwrap();
    assert_eq!(grade.wait().unwrap().code(), Some(130));
    assert_eq!(folder.path().join("powermaze-reports").read_dir().unwrap().count(), 1);
    assert_eq!(folder.path().join("tmp").read_dir().unwrap().count(), 0);
}
