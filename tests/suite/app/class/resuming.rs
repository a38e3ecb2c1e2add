//! Runs that are interrupted, `--resume` and `--only`.

use std::collections::BTreeMap;
use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::assert_has;
use crate::support::class::{LENGTHS, TWO_GROUPS, one_too_long};
use crate::support::folder::Folder;
use crate::support::run::{Ran, finish};

/// Everything that a run wrote into `out`.
fn outputs(folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in walkdir::WalkDir::new(folder.path("out")) {
        let entry = entry.unwrap();
        if entry.file_type().is_file() {
            let name = entry.file_name().to_string_lossy().into();
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// Each student's score in the output of `--json`.
fn scores(ran: &Ran) -> Vec<Option<f64>> {
    let class = ran.json();
    let rows = class["submissions"].as_array().unwrap().iter();
    rows.map(|row| row["score"].as_f64()).collect()
}

/// Resumes a class of one, and checks how many submissions that skips, and the score.
#[track_caller]
fn assert_resumes(folder: &Folder, flags: &str, skipped: usize, score: f64) {
    let words = format!("grade class {TWO_GROUPS} --resume --json {flags}");
    let ran = folder.run(&words).expect(1);
    assert_has(&ran.err, &format!("skips {skipped} of 1"));
    assert_eq!(scores(&ran), [Some(score)]);
}

/// Starts a run that has its scratch folder in `tmp`, and waits until it has written a file.
fn start_and_wait_for(folder: &Folder, words: &str, file: &str) -> Child {
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut command = folder.command(words);
    let mut run = command
        .env("TMPDIR", folder.path("tmp"))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !folder.path(file).exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    run
}

#[test]
#[ignore = "needs Python"]
fn ctrl_c_keeps_the_finished_reports_and_removes_what_was_unpacked() {
    let folder = Folder::new();
    folder.write("class/a_1_91_notes.txt", "");
    folder.write(
        "class/b_2_92_solver.py",
        format!("import time\ntime.sleep(600)\n{LENGTHS}"),
    );
    let grade = "grade class --no-power --jobs 1 --time-limit 600 --reports out";
    let mut run = start_and_wait_for(&folder, grade, "out/a.txt");
    Command::new("sh")
        .args(["-c", &format!("kill -s INT {}", run.id())])
        .status()
        .unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert!(!folder.path("out/b.txt").exists());
    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_run_that_is_killed_and_resumed_gives_the_same_files() {
    let folder = Folder::new();
    folder.write("class/a_1_91_solver.py", one_too_long());
    // It waits for as long as this file exists, so the run is sure to be killed before it ends.
    let hold = folder.path("hold");
    let waits = format!("import os, time\nwhile os.path.exists({hold:?}): time.sleep(0.01)");
    folder.write("class/b_2_92_solver.py", format!("{waits}\n{LENGTHS}"));
    folder.write(
        "in.csv",
        "Student,ID,A (7)\nPoints Possible,,10\nA,1,\nB,2,\n",
    );
    let grade = "grade class --no-power --group plain --jobs 1 --time-limit 600 --reports out -o out/all.json --json \
                 --csv out/marks.csv --junit out/marks.xml --feedback out/back.zip \
                 --gradebook in.csv --filled out/filled.csv";
    folder.run(grade).expect(1);
    let uninterrupted = outputs(&folder);
    fs::remove_dir_all(folder.path("out")).unwrap();

    folder.write("hold", "");
    let mut run = start_and_wait_for(&folder, grade, "out/a.txt");
    run.kill().unwrap();
    run.wait().unwrap();
    fs::remove_file(hold).unwrap();
    assert!(!folder.path("out/b.txt").exists());

    assert_has(
        &folder.run(&format!("{grade} --resume")).expect(1).err,
        "--resume skips 1 of 2",
    );
    assert_eq!(outputs(&folder), uninterrupted);
}

#[test]
#[ignore = "needs Python"]
fn resume_checks_again_when_the_files_or_the_settings_change() {
    let folder = Folder::new();
    folder.write("class/a/solver.py", LENGTHS);
    assert_resumes(&folder, "", 0, 2.0);
    assert_resumes(&folder, "--weight plain=5", 1, 5.0);
    assert_resumes(&folder, "--seed 1", 0, 2.0);

    folder.write("class/a/solver.py", one_too_long());
    assert_resumes(&folder, "--seed 1", 0, 1.7);
}

#[test]
fn only_grades_one_student_and_keeps_the_other_rows() {
    let folder = Folder::new();
    folder.write("class/Ann_1_assignsubmission_file/notes.txt", "");
    folder.write("class/Bo_2_assignsubmission_file/notes.txt", "");
    let grade = "grade class --json --zero-unrun";
    assert_has(
        &folder.refusal("grade class --only an"),
        "did you mean \"Ann\"?",
    );

    let ran = folder.run(&format!("{grade} --only Ann")).expect(2);
    assert_eq!(scores(&ran), [Some(0.0), None]);
    assert_has(&ran.err, "Bo was not graded: --only left it out");
    assert!(!folder.path("powermaze-reports/Bo.txt").exists());

    let ran = folder.run(&format!("{grade} --only 2")).expect(1);
    assert_eq!(scores(&ran), [Some(0.0); 2]);

    // The reason shows who was graded again.
    folder.write("class/Ann_1_assignsubmission_file/work.rar", "");
    folder.write("class/Bo_2_assignsubmission_file/work.rar", "");
    let ran = folder.run(&format!("{grade} --only Bo")).expect(1);
    assert_has(&folder.read("powermaze-reports/Bo.txt"), "unpack that");
    assert_has(&folder.read("powermaze-reports/Ann.txt"), "found no class");
    assert_has(
        &ran.err,
        "--only keeps 1 earlier result for which the files",
    );
}

#[test]
#[ignore = "needs Python"]
fn resume_notices_another_python() {
    let folder = Folder::new();
    folder.write("class/a/solver.py", LENGTHS);
    let grade = format!("grade class {TWO_GROUPS} --resume");
    folder.run(&grade).expect(1);
    assert_has(&folder.run(&grade).err, "skips 1 of 1");

    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(folder.path("other"))
        .status();
    assert!(made.unwrap().success());
    let with_other = finish(
        folder.command(&grade).env("PATH", folder.path("other/bin")),
        b"",
    );
    assert_has(&with_other.expect(1).err, "skips 0 of 1");
}
