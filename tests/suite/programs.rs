//! `check -- COMMAND`, on real processes.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::run::{ALL_PASSED, Ran, command, finish, run_in, verdicts};
use crate::support::submissions::{replaced, write};
use crate::support::text_of;

fn check_script(folder: &Path, flags: &str, script: &str) -> Ran {
    finish(command(folder, &format!("check {flags} -- sh -c")).arg(script), b"")
}

/// Waits for something that another process is about to do.
fn soon(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

/// Whether the process whose number is in a file has ended. An orphan may stay a zombie.
fn has_ended(pid_file: &Path) -> bool {
    let pid = fs::read_to_string(pid_file).unwrap();
    let is_gone = |pid: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    pid.lines().all(is_gone)
}

/// Answers other requests after a fashion, and runs the given code for a search.
fn on_search(code: &str) -> String {
    format!(
        "while read -r verb rest; do case $verb in new|maze) echo '@ ok';; reachable) echo '@ 0';; search) {code};; esac; done"
    )
}

#[test]
fn each_misbehaviour_has_its_name_and_nothing_passes() {
    let scripts = [
        ("timeout", on_search("sleep 600")),
        ("not-listening", "sleep 600".into()),
        ("exited", "exit 3".into()),
        ("exited", on_search("kill -s SEGV $$")),
        ("exited", "sleep 600 & exit 0".into()),
        ("flood", "yes \"$(printf '%01000d' 0)\"".into()),
        ("flood", on_search("yes \"$(printf '%01000d' 0)\" >&2")),
        ("endless-line", "exec cat /dev/zero".into()),
        ("endless-line", "printf '@ '; exec cat /dev/zero".into()),
        ("bad-answer", on_search("printf '@ \\377\\376\\n'")),
        ("bad-answer", "yes '@ ok'".into()),
        ("error", on_search("echo '@ error no idea'")),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (fault, script) in scripts {
        let limit = if ["timeout", "not-listening"].contains(&fault) { "0.5" } else { "20" };
        let flags = format!("--json --group plain,flags,scale --time-limit {limit}");
        let report = check_script(folder.path(), &flags, &script).expect(1).json();
        assert_eq!(verdicts(&report), format!("{fault} not-run not-run"), "{script}");
    }
}

#[test]
fn a_program_that_cannot_start_is_bad_usage_and_still_gets_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "check --gradescope g.json -- ./nothing").expect(2);
    assert!(ran.err.contains("./nothing: no such program"), "{ran:?}");
    assert!(fs::read_to_string(folder.path().join("g.json")).unwrap().contains("\"score\": 0"));
}

#[test]
fn children_end_with_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("sleep 600 & echo $! >> pids; {}", on_search("echo '@ none'"));
    check_script(folder.path(), "--group plain", &script).expect(1);
    assert!(soon(|| has_ended(&folder.path().join("pids"))));
}

#[test]
fn children_end_when_the_check_is_interrupted_or_killed() {
    for signal in ["INT", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        let pids = folder.path().join("pids");
        let script = "trap '' INT TERM; sleep 600 & printf '%s\\n' $! $$ > new; mv new pids; wait";
        let mut check = command(folder.path(), "check --time-limit 600 -- sh -c");
        let mut check = check.arg(script).stdout(Stdio::null()).spawn().unwrap();
        assert!(soon(|| pids.exists()) && !has_ended(&pids));
        // A test run in the background may have been told to ignore interruptions.
        let kill = format!("kill -s {signal} {0}; sleep 0.2; kill {0} 2>/dev/null", check.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(!check.wait().unwrap().success());
        assert!(soon(|| has_ended(&pids)), "{signal}");
    }
}

#[test]
fn what_a_program_prints_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let script = on_search(r"printf '\033[2J<b>]]>&\357\277\277\n@ error \033[31m<i>\n'");
    let flags = "--group plain --junit j.xml --gradescope g.json";
    let ran = check_script(folder.path(), flags, &script).expect(1);
    assert!(ran.out.contains(r"\u{1b}[2J<b>") && !ran.out.contains('\x1b'), "{}", ran.out);

    let xml = fs::read_to_string(folder.path().join("j.xml")).unwrap();
    assert!(xml.contains("&lt;b&gt;]]&gt;&amp;") && !xml.contains(['\x1b', '\u{ffff}']), "{xml}");
    let results = fs::read_to_string(folder.path().join("g.json")).unwrap();
    let results: serde_json::Value = serde_json::from_str(&results).unwrap();
    assert_eq!(
        [&results["output_format"], &results["tests"][0]["output_format"]],
        ["text", "text"]
    );
}

fn python_example() -> String {
    let page = text_of("docs/protocol.md");
    page.split("```python\n").nth(1).unwrap().split("```").next().unwrap().into()
}

#[test]
#[ignore = "needs Python"]
fn the_python_example_passes_and_its_leftovers_are_named() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("solver.py"), &python_example());
    let report = run_in(folder.path(), "check --json -- python3 solver.py").expect(0).json();
    assert_eq!(
        (verdicts(&report).as_str(), &report["advice"]),
        (ALL_PASSED, &serde_json::Value::Null)
    );

    let report =
        check_script(folder.path(), "--json --group plain", "sleep 600 & exec python3 solver.py");
    assert!(report.expect(0).json()["advice"].as_str().unwrap().starts_with("left-children"));
}

#[test]
#[ignore = "needs Python"]
fn state_that_outlives_new_is_shrunk_in_fresh_processes() {
    let folder = tempfile::tempdir().unwrap();
    // It fails on the first search of the process's third solver, which no one case can show.
    let solver = replaced(&python_example(), "import sys\n", "import sys\nmade = 0\n");
    let solver = replaced(
        &solver,
        "    answer = \"ok\"\n",
        "    answer = \"ok\"\n    made += verb == \"new\"\n",
    );
    write(
        &folder.path().join("solver.py"),
        &replaced(&solver, "str(len(path) - 1)", "str(len(path) - (made != 3))"),
    );
    let report =
        run_in(folder.path(), "check --json --no-power --group plain,reuse -- python3 solver.py")
            .expect(1)
            .json();
    assert_eq!(verdicts(&report), "not-run wrong-length");
    let failure = &report["groups"][1]["failure"];
    assert_eq!(
        failure["calls"],
        serde_json::json!(["new", "new", "new", "maze 1 1\n###\n# #\n###", "search 0 0 0 0"])
    );
    assert!(failure["hint"].as_str().unwrap().contains("static"));
}
