//! No output replaces an input or another output, and a run outlives a hang-up under `nohup`.

use std::process::{Command, Stdio};

use crate::support::assert_has;
use crate::support::class::{LENGTHS, TWO_GROUPS, zip};
use crate::support::folder::Folder;

#[test]
fn a_clash_is_refused_before_the_work() {
    let folder = Folder::new();
    let maze = "#####\n#S E#\n#####\n";
    folder.write("class/ann/data.csv", "hers");
    folder.write("class/bob.zip", zip(&[("notes.txt", b"his")]));
    folder.write("mazes/ann.txt", maze);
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
        assert_has(&folder.refusal(words), why);
    }
    assert_eq!(
        [
            folder.read("mazes/ann.txt"),
            folder.read("class/ann/data.csv")
        ],
        [maze, "hers"]
    );
}

#[test]
fn no_earlier_result_stays_in_a_file_that_is_named_again() {
    let folder = Folder::new();
    folder.write("mine/notes.txt", "");
    for file in ["report.txt", "report.html"] {
        folder.write(file, "an earlier run");
    }
    folder
        .run("check mine -o report.txt --html report.html --gradescope g.json --visibility hidden")
        .expect(2);
    for file in ["report.txt", "report.html"] {
        assert_has(&folder.read(file), "found no class");
    }
    let results: serde_json::Value = serde_json::from_str(&folder.read("g.json")).unwrap();
    assert!(
        results["score"] == 0.0 && results["visibility"] == "visible",
        "{results}"
    );
}

#[test]
#[ignore = "needs Python"]
fn under_nohup_a_hang_up_does_not_end_the_run() {
    let folder = Folder::new();
    folder.write("class/ann/solver.py", LENGTHS);
    let script = format!(
        "trap '' HUP; \"$0\" grade class {TWO_GROUPS} --csv marks.csv & \
         until [ -d powermaze-reports ]; do sleep 0.01; done; kill -s HUP $!; wait $!"
    );
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_powermaze")])
        .current_dir(folder.path(""))
        .stdout(Stdio::null());
    assert_eq!(shell.status().unwrap().code(), Some(1));
    assert_has(&folder.read("marks.csv"), "ann,2,3");
}
