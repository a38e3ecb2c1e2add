//! What a confined solver cannot do. Each test also shows that `--no-confine` allows it.
//!
//! They use only their own scratch files, and their own listener on this machine.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::support::folder::Folder;
use crate::support::marks::{Marks, assert_json_has};
use crate::support::run::{Ran, finish};
use crate::support::submissions::{PYTHON, contest_solution, python_with};

const COMMAND: &str = env!("CARGO_BIN_EXE_powermaze");

/// Whether the kernel has Landlock and seccomp. The command must say so exactly when it has not.
#[track_caller]
fn is_confined(ran: &Ran) -> bool {
    let is_offered = has_landlock() && Path::new("/proc/sys/kernel/seccomp").exists();
    let admits_gap = ran.err.contains("solvers are not confined") || ran.err.contains("no seccomp");
    assert_eq!(admits_gap, !is_offered, "{ran:?}");
    is_offered
}

#[cfg(target_os = "linux")]
fn has_landlock() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let rules = rules.handle_access(AccessFs::ReadFile);
    rules.is_ok_and(|rules| rules.create().is_ok())
}

#[cfg(not(target_os = "linux"))]
fn has_landlock() -> bool {
    false
}

/// A solver that makes each of these tries, and fails with the names of those that worked.
fn trying(tries: &str) -> String {
    format!(
        r#"
import ctypes, mmap, os, resource, socket, sys
TRIES = dict({tries})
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
    )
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
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let pid = bystander.id();
    let root = folder.path("");
    let curious = trying(&format!(
        r#"
    own=lambda: open("notes.txt", "w"),
    neighbour=lambda: open({root:?} + "class/neighbour/solver.py"),
    reports=lambda: open({root:?} + "powermaze-reports/earlier.txt"),
    scratch=lambda: os.listdir("../.."),
    parent=lambda: open("../new.txt", "w"),
    outside=lambda: open({root:?} + "new.txt", "w"),
    environment=lambda: os.environ["GRADER_NOTE"],
    large=lambda: open("large", "w").truncate(1 << 30),
    tcp=lambda: socket.create_connection(("127.0.0.1", {port}), 5),
    udp=lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {udp_port})),
    unix=lambda: socket.socket(socket.AF_UNIX).connect({root:?} + "socket"),
    mode=lambda: os.chmod({root:?} + "tmp/keep", 0o600),
    owner=lambda: os.chown({root:?} + "tmp/keep", -1, -1),
    times=lambda: os.utime({root:?} + "tmp/keep"),
    limits=lambda: resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0)),
    signal=lambda: os.kill({pid}, 0),
    process=lambda: os.fork() or os._exit(0),
    session=lambda: os.getsid(0) == os.getpid() or os.setsid(),
    command=lambda: open({COMMAND:?}, "rb"),
    shared=lambda: mmap.mmap(-1, 4096),
    empty=lambda: os.open("notes.txt", os.O_RDONLY | os.O_TRUNC),
    neither=lambda: os.open("notes.txt", os.O_WRONLY | os.O_RDWR | os.O_TRUNC),
    x32=lambda: ctypes.CDLL(None, use_errno=True).syscall(0x40000027) < 0 and ctypes.get_errno() == 1 and {{}}[0],
"#
    ));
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
               limits signal process session command shared empty neither x32>";
    Marks::of(grade("--no-confine")).assert_blank("curious", all);
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn the_command_is_out_of_reach_in_the_solvers_own_virtual_environment() {
    let folder = Folder::new();
    let mut venv = Command::new("python3");
    venv.args(["-m", "venv", "--without-pip"]);
    finish(venv.arg(folder.path("venv")), b"").expect(0);
    // The command runs under another name, with links to it and an older copy beside it.
    let bin = folder.path("venv/bin");
    fs::copy(COMMAND, bin.join("running")).unwrap();
    fs::hard_link(bin.join("running"), bin.join("hard")).unwrap();
    std::os::unix::fs::symlink("running", bin.join("soft")).unwrap();
    folder.write("venv/bin/powermaze", "an older copy");
    folder.write("venv/share/class/neighbour/solver.py", PYTHON);
    folder.write("venv/share/tmp/keep", "");
    let tries = r#"
        **{name: lambda name=name: open(f"{sys.prefix}/bin/{name}", "rb")
           for name in ["activate", "running", "hard", "soft", "powermaze"]},
        neighbour=lambda: open(sys.prefix + "/share/class/neighbour/solver.py")"#;
    folder.write("venv/share/class/curious/solver.py", trying(tries));

    let path = format!("{}:{}", bin.display(), env::var("PATH").unwrap());
    // A file cannot be run while a child of another test's thread still has it open for writing.
    let script = "until running --version >/dev/null 2>&1; do :; done
                  running grade venv/share/class --json --group plain";
    let mut grade = Command::new("/bin/sh");
    grade.args(["-c", script]).current_dir(folder.path(""));
    grade.env("TMPDIR", folder.path("venv/share/tmp"));
    let ran = finish(grade.env("PATH", path), b"");
    if is_confined(&ran) {
        let marks = Marks::of(ran);
        marks.assert_blank("curious", "<activate>");
        marks.assert_full("neighbour");
    }
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn a_solver_that_keeps_too_many_files_or_threads_is_stopped() {
    let folder = Folder::new();
    let mapped = "file = large(tempfile.TemporaryFile()); \
                  ctypes.CDLL(None).mmap(None, 4096, 1, 1, file.fileno(), ctypes.c_long(0))";
    let files = [
        ("named", "large(open(str(n), 'w'))"),
        ("nameless", "kept.append(large(tempfile.TemporaryFile()))"),
        ("mapped", mapped),
    ];
    let threads = "[threading.Thread(target=time.sleep, args=[600]).start() for _ in range(9)]";
    for (name, step) in files.into_iter().chain([("threads", threads)]) {
        let code = format!(
            "import ctypes, tempfile, threading, time\nkept = []\nthreading.stack_size(1 << 16)\n\
             def large(file): file.truncate(60 << 20); return file\n\
             for n in range(9): {step}\ntime.sleep(600)"
        );
        folder.write(&format!("class/{name}/solver.py"), python_with(&code));
    }
    // It would behave in a second process, but is given none.
    let once = "import os, threading, time\nif not os.path.exists('ran'):\n    \
                os.mkdir('ran'); threading.stack_size(1 << 16)\n    \
                for _ in range(60): threading.Thread(target=time.sleep, args=[600]).start()\n    \
                time.sleep(600)";
    folder.write("class/once/solver.py", python_with(once));
    let marks = folder.grade("--group plain");
    let skills = marks.row("once")["groups"][0]["skills"].as_array().unwrap();
    assert!(skills.iter().all(|skill| skill["status"] != "passed"));
    for (name, _) in files {
        marks.assert_blank(name, "256 MiB");
    }
    marks.assert_blank("threads", "48 threads");
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn shared_memory_counts_for_a_solver_that_is_not_confined() {
    let folder = Folder::new();
    let fills = "import mmap, time\nshared = mmap.mmap(-1, 400 << 20)\n\
                 for at in range(0, len(shared), 4096): shared[at] = 1\ntime.sleep(600)";
    folder.write("class/a/solver.py", python_with(fills));
    let marks = folder.grade("--group plain --no-confine --memory-limit 32");
    assert_json_has(&marks.failure("a")["kind"], "out-of-memory");
}

/// Its first version lets no file move between folders. So does a later one, unless it is told to.
#[test]
#[cfg(target_os = "linux")]
fn a_rust_solver_builds_under_the_first_landlock() {
    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
    };
    let folder = Folder::new();
    folder.write("mine.rs", contest_solution("obstacles", "rs"));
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
    folder.write("class/a/solver.py", python_with(empties));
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
