//! `check -- COMMAND`, on real processes.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::reports::gist;
use crate::support::run::{Ran, command, finish, run_in, verdicts};
use crate::support::submissions::{replaced, write};
use crate::support::text_of;

fn check_script(folder: &Path, flags: &str, script: &str) -> Ran {
    finish(
        command(folder, &format!("check {flags} -- sh -c")).arg(script),
        b"",
    )
}

fn cause_of(group: &serde_json::Value) -> String {
    gist(group["failure"]["hint"].as_str())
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
        let state = Command::new("ps")
            .args(["-o", "stat=", "-p", pid])
            .output()
            .unwrap()
            .stdout;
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
        ("flood", "exec cat /dev/zero".into()),
        ("flood", "printf '@ '; exec cat /dev/zero".into()),
        ("bad-answer", on_search("printf '@ \\377\\376\\n'")),
        ("bad-answer", "yes '@ ok'".into()),
        ("error", on_search("echo '@ error no idea'")),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (fault, script) in scripts {
        let limit = if ["timeout", "not-listening"].contains(&fault) {
            "0.5"
        } else {
            "20"
        };
        let flags = format!("--json --no-power --group plain,flags,scale --time-limit {limit}");
        let report = check_script(folder.path(), &flags, &script)
            .expect(1)
            .json();
        assert_eq!(
            verdicts(&report),
            format!("{fault} not-run not-run"),
            "{script}"
        );
        let cause = match fault {
            "not-listening" => "the program may not be reading its",
            "flood" => "something may be printing inside a loop",
            "bad-answer" => "an answer may be missing, extra or",
            _ => "none",
        };
        assert_eq!(cause_of(&report["groups"][0]), cause, "{script}");
    }
}

#[test]
fn a_program_that_cannot_start_is_bad_usage_and_gets_no_score() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "check --gradescope g.json -- ./nothing").expect(2);
    assert!(ran.err.contains("./nothing: no such program"), "{ran:?}");
    assert!(!folder.path().join("g.json").exists());
}

#[test]
fn children_end_with_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "sleep 600 & echo $! >> pids; {}",
        on_search("echo '@ none'")
    );
    check_script(folder.path(), "--group plain", &script).expect(1);
    assert!(soon(|| has_ended(&folder.path().join("pids"))));
}

#[test]
#[cfg(target_os = "linux")]
fn children_end_when_the_check_is_interrupted_or_killed() {
    for (signal, number) in [("INT", 2), ("KILL", 9)] {
        let folder = tempfile::tempdir().unwrap();
        let pids = folder.path().join("pids");
        let script = "trap '' INT TERM; sleep 600 & printf '%s\\n' $! $$ > new; mv new pids; wait";
        // Tests that run in the background may have been told to ignore interruptions.
        let mut check = Command::new("env");
        check
            .args(["--default-signal=INT", env!("CARGO_BIN_EXE_powermaze")])
            .current_dir(folder.path());
        check.args(["check", "--time-limit", "600", "--", "sh", "-c", script]);
        let mut check = check.stdout(Stdio::null()).spawn().unwrap();
        assert!(soon(|| pids.exists()) && !has_ended(&pids));
        Command::new("sh")
            .args(["-c", &format!("kill -s {signal} {}", check.id())])
            .status()
            .unwrap();
        let status = check.wait().unwrap();
        assert!(
            status.signal() == Some(number) || status.code() == Some(128 + number),
            "{signal}: {status}"
        );
        assert!(soon(|| has_ended(&pids)), "{signal}");
    }
}

#[test]
fn what_a_program_prints_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let script = on_search(r"printf '\033[2J<b>]]>&\357\277\277\n@ error \033[31m<i>\n'");
    let flags = "--group plain --junit j.xml --gradescope g.json";
    let ran = check_script(folder.path(), flags, &script).expect(1);
    assert!(
        ran.out.contains(r"\u{1b}[2J<b>") && !ran.out.contains('\x1b'),
        "{}",
        ran.out
    );

    let xml = fs::read_to_string(folder.path().join("j.xml")).unwrap();
    assert!(
        xml.contains("&lt;b&gt;]]&gt;&amp;") && !xml.contains(['\x1b', '\u{ffff}']),
        "{xml}"
    );
    let results = fs::read_to_string(folder.path().join("g.json")).unwrap();
    let results: serde_json::Value = serde_json::from_str(&results).unwrap();
    assert_eq!(
        [
            &results["output_format"],
            &results["tests"][0]["output_format"]
        ],
        ["text", "text"]
    );
}

#[test]
fn a_program_is_sent_no_request_that_it_did_not_offer() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("tee -a requests | {}", on_search("echo '@ none'"));
    check_script(folder.path(), "--group plain --html report.html", &script).expect(1);
    let requests = fs::read_to_string(folder.path().join("requests")).unwrap();
    let is_released = |line: &str| {
        ["new", "maze ", "search ", "reachable ", "#"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    assert!(requests.lines().count() > 100 && requests.lines().all(is_released));
}

/// The page's outline, which gives nothing away.
fn outline() -> String {
    let page = text_of("docs/protocol.md");
    page.split("```python\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
        .into()
}

/// The outline with a search put into it. `change` may spoil a line.
fn write_solver(folder: &Path, change: (&str, &str)) {
    let solver = replaced(
        &outline(),
        "\nfor request in",
        &format!("{}\n\nfor request in", include_str!("search.py")),
    );
    write(
        &folder.join("solver.py"),
        &replaced(&solver, change.0, change.1),
    );
}

#[test]
#[ignore = "needs Python"]
fn the_outline_speaks_the_protocol_and_leftovers_are_named() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("solver.py"), &outline());
    let report = run_in(
        folder.path(),
        "check --json --group plain -- python3 solver.py",
    )
    .expect(1)
    .json();
    assert_eq!(
        cause_of(&report["groups"][0]),
        "every search gives the same answer, whatever"
    );

    write_solver(folder.path(), ("import sys", "import sys"));
    let report = run_in(folder.path(), "check --json -- python3 solver.py")
        .expect(0)
        .json();
    assert!(report["advice"].is_null());
    let report = check_script(
        folder.path(),
        "--json --group plain",
        "sleep 600 & exec python3 solver.py",
    );
    assert!(
        report.expect(0).json()["advice"]
            .as_str()
            .unwrap()
            .starts_with("left-children")
    );
}

#[test]
#[ignore = "needs Python"]
fn state_that_outlives_new_is_shrunk_in_fresh_processes() {
    let folder = tempfile::tempdir().unwrap();
    // It fails on the third search of its process, which no one case can show.
    write_solver(
        folder.path(),
        (
            "    return path, counts",
            "    sys.calls = getattr(sys, 'calls', 0) + 1\n    return path * (sys.calls != 3), counts",
        ),
    );
    let report = run_in(
        folder.path(),
        "check --json --no-power --group plain -- python3 solver.py",
    )
    .expect(1)
    .json();
    assert_eq!(
        cause_of(&report["groups"][0]),
        "something static or global is left over."
    );
    let calls = report["groups"][0]["failure"]["calls"].as_array().unwrap();
    assert_eq!(
        calls
            .iter()
            .filter(|call| call.as_str().unwrap().starts_with("search"))
            .count(),
        3
    );
}

#[test]
#[ignore = "needs Python"]
fn a_stall_that_does_not_come_back_is_no_fault() {
    let folder = tempfile::tempdir().unwrap();
    let stall = "    import os, time\n    if len(lines) > 40 and not os.path.exists('stalled'):\n        open('stalled', 'w').close()\n        time.sleep(600)\n    return path, counts";
    write_solver(folder.path(), ("    return path, counts", stall));
    run_in(
        folder.path(),
        "check --no-power --group scale --time-limit 5 -- python3 solver.py",
    )
    .expect(0);
    assert!(folder.path().join("stalled").exists());
}
