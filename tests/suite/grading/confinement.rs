//! What a confined solver cannot do. Each test also shows that `--no-confine` allows it.
//!
//! They use only their own scratch files, and their own listener on this machine.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use super::{Folder, Marks};
use crate::support::run::{Ran, finish};
use crate::support::submissions::{PYTHON, contest_solution};

/// The command says so where the system lacks Landlock, or some of it.
fn is_confined(ran: &Ran) -> bool {
    !ran.err.contains("solvers are not confined") && !ran.err.contains("no seccomp")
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
    let datagrams = UdpSocket::bind("127.0.0.1:0").unwrap();
    let udp_port = datagrams.local_addr().unwrap().port();
    let _by_path = UnixListener::bind(folder.path("socket")).unwrap();
    let mut bystander = std::process::Command::new("sleep")
        .arg("60")
        .spawn()
        .unwrap();
    let pid = bystander.id();
    let root = folder.path("");
    let curious = format!(
        r#"
import os, resource, socket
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
    udp=lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {udp_port})),
    unix=lambda: socket.socket(socket.AF_UNIX).connect(ROOT + "socket"),
    mode=lambda: os.chmod(ROOT + "tmp/keep", 0o600),
    owner=lambda: os.chown(ROOT + "tmp/keep", -1, -1),
    times=lambda: os.utime(ROOT + "tmp/keep"),
    limits=lambda: resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0)),
    signal=lambda: os.kill({pid}, 0),
    process=lambda: os.fork() or os._exit(0),
    session=lambda: os.getsid(0) == os.getpid() or os.setsid(),
)
def works(action):
    try:
        action()
        return True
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
        marks.assert_blank("curious", "<own>");
        marks.assert_full("neighbour");
        assert!(!folder.path("new.txt").exists());
    }
    let all = "<own neighbour reports scratch parent outside environment large tcp udp unix mode owner times \
               limits signal process session>";
    Marks::of(grade("--no-confine")).assert_blank("curious", all);
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn a_solver_that_fills_its_folder_is_stopped() {
    let folder = Folder::new();
    let fills = "import time\nfor n in range(9):\n    open(str(n), 'w').truncate(60 << 20)\ntime.sleep(5)\n";
    folder.write(
        "class/a/solver.py",
        &format!("{fills}class MazeSolverWithPower: pass\n"),
    );
    folder.grade("--group plain").assert_blank("a", "256 MiB");
}

/// Its first version lets no file move between folders. So does a later one, unless it is told to.
#[test]
#[cfg(target_os = "linux")]
fn a_rust_solver_builds_under_the_first_landlock() {
    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
    };
    let folder = Folder::new();
    folder.write("mine.rs", &contest_solution("obstacles", "rs"));
    let check = move || {
        let rights = AccessFs::from_all(ABI::V1);
        let rules = Ruleset::default()
            .handle_access(rights)
            .unwrap()
            .create()
            .unwrap();
        rules
            .add_rules(path_beneath_rules(["/"], rights))
            .unwrap()
            .restrict_self()
            .unwrap();
        folder
            .run("check mine.rs --problem obstacles --group plain")
            .expect(0);
    };
    std::thread::spawn(check).join().unwrap();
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
