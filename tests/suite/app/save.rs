//! `-o` never loses what was there.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::run::{Ran, command, run_in};

/// A folder that holds `maze.txt`, whose answer is 2.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("maze.txt", "S.E");
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn solve_into(&self, name: &str) -> Ran {
        run_in(self.0.path(), &format!("solve maze.txt -q -o {name}"))
    }

    /// Runs a line of shell, in which `$0` is the command.
    fn shell(&self, line: &str) -> Option<i32> {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", line, env!("CARGO_BIN_EXE_powermaze")])
            .current_dir(self.0.path());
        shell.output().unwrap().status.code()
    }

    fn entries(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_link_to_an_open_stream_adds_to_it_and_stays_a_link() {
    for stream in [1, 2, 3] {
        let folder = Folder::new();
        symlink(format!("/proc/self/fd/{stream}"), folder.path("link")).unwrap();
        folder.write("log", "earlier\n");
        let solve = r#""$0" solve maze.txt -q -o link"#;
        assert_eq!(folder.shell(&format!("{solve} {stream}>>log")), Some(0));
        assert_eq!(folder.read("log"), "earlier\n2\n");
        // A file that is open but deleted has no name that a draft could take.
        assert_eq!(
            folder.shell(&format!("exec {stream}>gone; rm gone; {solve}")),
            Some(0)
        );
        assert!(folder.path("link").is_symlink());
        assert_eq!(folder.entries(), 3);
    }
}

#[test]
fn the_file_behind_standard_output_is_written_where_the_shell_left_off() {
    let folder = Folder::new();
    let line = r#"{ echo before; "$0" solve maze.txt -q -o log; echo after; } >log"#;
    assert_eq!(folder.shell(line), Some(0));
    assert_eq!(folder.read("log"), "before\n2\nafter\n");
}

#[test]
fn the_maze_on_standard_input_is_not_overwritten() {
    let folder = Folder::new();
    let mut solve = command(folder.0.path(), "solve - -o maze.txt");
    let output = solve
        .stdin(File::open(folder.path("maze.txt")).unwrap())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("this is read"));
    assert_eq!(
        (output.status.code(), folder.read("maze.txt").as_str()),
        (Some(2), "S.E")
    );
}

#[test]
fn a_link_stays_a_link_even_if_it_leads_nowhere() {
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    symlink("new.txt", folder.path("inner/dangling")).unwrap();
    symlink("inner/dangling", folder.path("chain")).unwrap();
    symlink("no/folder.txt", folder.path("lost")).unwrap();
    symlink("loop", folder.path("loop")).unwrap();
    folder.solve_into("chain").expect(0);
    assert_eq!(folder.read("inner/new.txt"), "2\n");
    folder.solve_into("lost").expect(2);
    folder.solve_into("loop").expect(2);
    for link in ["inner/dangling", "chain", "lost", "loop"] {
        assert!(folder.path(link).is_symlink(), "{link}");
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    fs::set_permissions(
        folder.write("kept", "precious"),
        Permissions::from_mode(0o444),
    )
    .unwrap();
    assert!(
        folder
            .solve_into("kept")
            .expect(2)
            .err
            .contains("read-only")
    );
    assert_eq!(
        (folder.read("kept").as_str(), folder.entries()),
        ("precious", 2)
    );
}

#[test]
fn a_replaced_file_keeps_its_owner_and_permissions() {
    let folder = Folder::new();
    let file = folder.write("theirs", "old");
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else this checks the permissions alone.
    let _ = chown(&file, Some(1234), Some(5678));
    let status = || {
        file.metadata()
            .map(|data| (data.uid(), data.gid(), data.mode()))
            .unwrap()
    };
    let before = status();
    folder.solve_into("theirs").expect(0);
    assert_eq!((status(), folder.read("theirs").as_str()), (before, "2\n"));
}

#[test]
fn an_interruption_leaves_the_old_file_and_no_draft() {
    for signal in ["INT", "TERM"] {
        let folder = Folder::new();
        // A run in the background or under `nohup` ignores some signals, and so does the command.
        if ["INT", "HUP"]
            .iter()
            .any(|name| folder.shell(&format!("kill -s {name} $$")).is_some())
        {
            return eprintln!("skipped: this run ignores signals");
        }
        folder.write("out.txt", "precious");
        // This set is too large ever to be finished, so the signal always finds it being written.
        let words = "generate --size 30x30 --count 1000000000 --json -o out.txt";
        let mut child = command(folder.0.path(), words)
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let is_writing = || {
            let mut entries = folder.0.path().read_dir().unwrap().flatten();
            entries.any(|entry| entry.metadata().is_ok_and(|data| data.len() > 100))
        };
        while !is_writing() {
            assert_eq!(
                child.try_wait().unwrap(),
                None,
                "it ended before it was seen writing"
            );
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        assert_eq!(
            folder.shell(&format!("kill -s {signal} {}", child.id())),
            Some(0)
        );
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(
            (folder.read("out.txt").as_str(), folder.entries()),
            ("precious", 2)
        );
    }
}

#[test]
fn outputs_are_compared_by_the_names_that_they_end_up_with() {
    let folder = Folder::new();
    symlink("sheets.pdf", folder.path("to-sheets.pdf")).unwrap();
    symlink("m2.pdf", folder.path("to-second.pdf")).unwrap();
    symlink("elsewhere.pdf", folder.path("n2.pdf")).unwrap();
    for (flags, refusal) in [
        ("-o m{}.pdf --key m2.pdf", "two outputs"),
        ("-o m{}.pdf --key to-second.pdf", "two outputs"),
        ("-o new/m{}.pdf --key new/m3.pdf", "two outputs"),
        ("-o sheets.pdf --key to-sheets.pdf", "two outputs"),
        ("-o n{}.pdf --key elsewhere.pdf", "this file exists"),
    ] {
        let words = format!("generate --size 5x5 --count 3 {flags}");
        let ran = run_in(folder.0.path(), &words).expect(2);
        assert!(ran.err.contains(refusal), "{flags}: {ran:?}");
        assert_eq!(folder.entries(), 4, "{flags}");
    }
    let words = "generate --size 5x5 --count 3 -o new/m{}.pdf --key new/key.pdf";
    run_in(folder.0.path(), words).expect(0);
    assert_eq!(folder.path("new").read_dir().unwrap().count(), 4);
}

#[test]
fn if_the_key_does_not_fit_nothing_is_replaced_and_no_draft_stays() {
    for output in ["old.pdf", "old.jsonl", "set", "m{}.txt"] {
        let folder = Folder::new();
        for name in ["old.pdf", "old.jsonl", "key.pdf"] {
            folder.write(name, "precious");
        }
        let generate = format!(r#""$0" generate --size 4x4 --seed 1 --count 2 -o '{output}'"#);
        // Two of these mazes as text fit in one block of 512 bytes. Their key does not.
        let limited = format!("ulimit -f 1; {generate} --key key.pdf");
        assert_eq!(folder.shell(&limited), Some(2), "{output}");
        if cfg!(target_os = "linux") {
            symlink("/dev/full", folder.path("full.pdf")).unwrap();
            let full = format!("{generate} --key full.pdf");
            assert_eq!(folder.shell(&full), Some(2), "{output}");
            fs::remove_file(folder.path("full.pdf")).unwrap();
        }
        for name in ["old.pdf", "old.jsonl", "key.pdf"] {
            assert_eq!(folder.read(name), "precious", "{output}");
        }
        assert_eq!(folder.entries(), 4, "{output}");
    }
}

#[test]
fn a_name_that_says_another_kind_of_file_is_refused() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("class/ann")).unwrap();
    let generate = "generate --size 3x3";
    for words in [
        format!("{generate} -o a.stl"),
        format!("{generate} -o a.safetensors"),
        format!("{generate} --count 3 -o s.npy"),
        format!("{generate} --count 3 -o s{{}}.3MF"),
        "solve maze.txt -o a.mp4".into(),
        "grade class --csv marks.xlsx".into(),
        "check class/ann --html report.pdf".into(),
    ] {
        let ran = run_in(folder.0.path(), &words).expect(2);
        let is_refused = ran.err.contains("does not write") || ran.err.contains("--count needs");
        assert!(is_refused && folder.entries() == 2, "{words}: {ran:?}");
    }
    for flags in [
        "-o a.maze",
        "-o a.2",
        "-o tmp.Xy3kQ9aB1z",
        "--count 2 -o v1.x/",
    ] {
        run_in(folder.0.path(), &format!("{generate} {flags}")).expect(0);
    }
}
