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
