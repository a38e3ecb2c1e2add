//! No output replaces an input or another output, and a run outlives a hang-up under `nohup`.

use std::process::{Command, Stdio};

use super::workspace::{LENGTHS, TWO_GROUPS, Workspace, assert_has, zip};

#[test]
fn a_clash_is_refused_before_the_work() {
    let work = Workspace::new();
    let maze = "#####\n#S E#\n#####\n";
    work.write("class/ann/data.csv", "hers");
    work.write("class/bob.zip", zip(&[("notes.txt", b"his")]));
    work.write("mazes/ann.txt", maze);
    for (words, why) in [
        ("grade class --maze mazes --reports mazes", "is read"),
        (
            "grade class --csv class/ann/data.csv",
            "folder that is read",
        ),
        ("grade class --csv class/bob.zip", "is read"),
        ("grade class --reports class/ann", "is read"),
        ("grade class --csv powermaze-reports/ann.txt", "two outputs"),
        (
            "check class/ann --junit x.html --html ./x.html",
            "two outputs",
        ),
    ] {
        assert_has(&work.refusal(words), why);
    }
    assert_eq!(
        [work.read("mazes/ann.txt"), work.read("class/ann/data.csv")],
        [maze, "hers"]
    );
}

#[test]
fn no_earlier_result_stays_in_a_file_that_is_named_again() {
    let work = Workspace::new();
    work.write("mine/notes.txt", "");
    for file in ["report.txt", "report.html"] {
        work.write(file, "an earlier run");
    }
    work.run("check mine -o report.txt --html report.html --gradescope g.json --visibility hidden")
        .expect(2);
    for file in ["report.txt", "report.html"] {
        assert_has(&work.read(file), "found no class");
    }
    let results: serde_json::Value = serde_json::from_str(&work.read("g.json")).unwrap();
    assert!(
        results["score"] == 0.0 && results["visibility"] == "visible",
        "{results}"
    );
}

#[test]
#[ignore = "needs Python"]
fn under_nohup_a_hang_up_does_not_end_the_run() {
    let work = Workspace::new();
    work.write("class/ann/solver.py", LENGTHS);
    let script = format!(
        "trap '' HUP; \"$0\" grade class {TWO_GROUPS} --csv marks.csv & \
         until [ -d powermaze-reports ]; do sleep 0.01; done; kill -s HUP $!; wait $!"
    );
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_powermaze")])
        .current_dir(work.path(""))
        .stdout(Stdio::null());
    assert_eq!(shell.status().unwrap().code(), Some(1));
    assert_has(&work.read("marks.csv"), "ann,2,3");
}
