//! Child processes that cannot outlive us, nor leave children that do.
//!
//! On Unix each child shares a new process group with a tiny shell, which waits on a pipe from us
//! and then kills the group. The pipe closes however we end, on Ctrl-C or a kill too, so this takes
//! neither a signal handler nor unsafe code. Elsewhere only the child itself is killed.

use std::ffi::OsStr;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A child, and whatever it starts. Dropping it kills them all.
pub(crate) struct ProcessGroup {
    child: Child,
    watchdog: Option<Child>,
}

impl ProcessGroup {
    pub fn spawn(
        command: &mut Command,
    ) -> io::Result<(ProcessGroup, ChildStdin, ChildStdout, ChildStderr)> {
        let mut watchdog = watch(command)?;
        let spawned =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.inspect_err(|_| release(&mut watchdog))?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        Ok((ProcessGroup { child, watchdog }, stdin, stdout, stderr))
    }

    /// How the child ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// How the child ended, if it does in time.
    pub fn wait(&mut self, limit: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        while self.status().is_none() && started.elapsed() < limit {
            std::thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(200), Duration::from_millis(10)),
            );
        }
        self.status()
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        release(&mut self.watchdog);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Waiting closes the watchdog's input, and so sets it off.
fn release(watchdog: &mut Option<Child>) {
    if let Some(mut watchdog) = watchdog.take() {
        let _ = watchdog.wait();
    }
}

/// Starts a watchdog, and makes the command join its process group.
#[cfg(unix)]
fn watch(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"]).process_group(0);
    let watchdog =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    command.process_group(watchdog.id() as i32);
    Ok(Some(watchdog))
}

#[cfg(not(unix))]
fn watch(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

/// A command for a program that may take at most so much memory, and leaves no core file.
#[cfg(unix)]
pub(crate) fn capped(program: &OsStr, memory_mib: Option<u64>) -> io::Result<Command> {
    use std::os::unix::fs::PermissionsExt;
    // The shell would start whether or not the program can, so look for it first.
    let mut places: Vec<_> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    if program.as_encoded_bytes().contains(&b'/') {
        places = vec![".".into()];
    }
    let found = places.into_iter().map(|place| place.join(program)).find(|path| {
        path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    });
    let missing =
        || io::Error::new(io::ErrorKind::NotFound, "no such program, or it is not executable");

    // `-d` counts memory that can be written. `-v` would also count what a runtime only reserves.
    let cap =
        memory_mib.map_or(String::new(), |mib| format!("ulimit -d {};", mib.saturating_mul(1024)));
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(format!("{{ ulimit -c 0; {cap} }} 2>/dev/null; exec \"$0\" \"$@\""));
    command.arg(std::path::absolute(found.ok_or_else(missing)?)?);
    Ok(command)
}

#[cfg(not(unix))]
pub(crate) fn capped(program: &OsStr, _: Option<u64>) -> io::Result<Command> {
    Ok(Command::new(program))
}
