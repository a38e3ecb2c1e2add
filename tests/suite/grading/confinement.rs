//! What a confined solver cannot do. Each test also shows that `--no-confine` allows it.
//!
//! They use only their own scratch files, and their own listener on this machine.

use std::net::TcpListener;

use super::{Folder, Marks, assert_has};
use crate::support::run::{Ran, finish};
use crate::support::submissions::{PYTHON, contest_solution};

/// The command says so where the system lacks Landlock, or some of it.
fn is_confined(ran: &Ran) -> bool {
    !ran.err.contains("solvers are not confined") && !ran.err.contains("this Linux is older")
}

#[test]
#[ignore = "needs Python"]
fn a_solver_reaches_nothing_but_its_own_folder() {
    let folder = Folder::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    folder.write("class/neighbour/solver.py", PYTHON);
    folder.write("powermaze-reports/earlier.txt", "a report");
    folder.write("tmp/keep", "");
    let root = folder.path("");
    let curious = format!(
        r#"
import os, socket
ROOT = {root:?}
TRIES = dict(
    own=lambda: open("notes.txt", "w"),
    neighbour=lambda: open(ROOT + "class/neighbour/solver.py"),
    reports=lambda: open(ROOT + "powermaze-reports/earlier.txt"),
    scratch=lambda: os.listdir("../.."),
    parent=lambda: open("../new.txt", "w"),
    outside=lambda: open(ROOT + "new.txt", "w"),
    environment=lambda: os.environ["GRADER_NOTE"],
    large=lambda: open("large", "w").truncate(1 << 30),
    tcp=lambda: socket.create_connection(("127.0.0.1", {port}), 5),
)
def works(action):
    try:
        return action() is not None
    except (OSError, KeyError):
        return False
WORKED = [name for name, action in TRIES.items() if works(action)]
class MazeSolverWithPower:
    def initialize(self, maze):
        raise Exception("<" + " ".join(WORKED) + ">")
"#
    );
    folder.write("class/curious/solver.py", &curious);
    let grade = |flags: &str| {
        let mut grade = folder.command(&format!("grade class --json --group plain {flags}"));
        finish(
            grade
                .env("GRADER_NOTE", "private")
                .env("TMPDIR", folder.path("tmp")),
            b"",
        )
    };

    let ran = grade("");
    if is_confined(&ran) {
        let marks = Marks::of(ran);
        assert_has(&marks.failure("curious")["actual"], "<own>");
        marks.assert_full("neighbour");
        assert!(!folder.path("new.txt").exists());
    }
    let all = "<own neighbour reports scratch parent outside environment large tcp>";
    assert_has(
        &Marks::of(grade("--no-confine")).failure("curious")["actual"],
        all,
    );
}

#[test]
#[ignore = "needs Python"]
fn a_solver_that_empties_its_parent_folder_harms_no_neighbour() {
    let folder = Folder::new();
    let empties = "import shutil\nshutil.rmtree('..', ignore_errors=True)\n";
    let annotations = "from __future__ import annotations\n";
    let solver = PYTHON.replace(annotations, &format!("{annotations}{empties}"));
    folder.write("class/a/solver.py", &solver);
    folder.write("class/b/solver.py", PYTHON);
    for flags in ["", "--no-confine"] {
        folder
            .grade(&format!("--group plain --jobs 2 {flags}"))
            .assert_full("b");
    }
}

#[test]
fn a_build_cannot_read_a_neighbour() {
    let folder = Folder::new();
    folder.write("neighbour.rs", "their own work");
    let include = format!(
        "compile_error!(include_str!({:?}));\n",
        folder.path("neighbour.rs")
    );
    folder.write("mine.rs", &(include + &contest_solution("obstacles", "rs")));

    let ran = folder.run("check mine.rs --problem obstacles").expect(2);
    if is_confined(&ran) {
        assert!(
            ran.err.contains("Permission denied") && !ran.err.contains("own work"),
            "{ran:?}"
        );
    }
    let ran = folder
        .run("check mine.rs --problem obstacles --no-confine")
        .expect(2);
    assert!(ran.err.contains("their own work"), "{ran:?}");
}
