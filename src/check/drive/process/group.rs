//! Child processes that cannot outlive us, nor leave children that do.
//!
//! On Unix each child shares a new process group with a *watchdog*: a tiny shell that waits for a
//! pipe from us to close, and then kills the group. The pipe closes however we end, even if we are
//! killed, so this needs no signal handler and no unsafe code. On Windows only the child is killed
//! here, and the command has the system end the rest when it exits.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A running child, and its three streams.
pub(crate) type Started = (ProcessGroup, ChildStdin, ChildStdout, ChildStderr);

/// A child, and whatever it starts. Dropping it kills them all.
pub(crate) struct ProcessGroup {
    child: Child,
    watchdog: Option<Child>,
}

impl ProcessGroup {
    /// Starts the command in a new group.
    pub(super) fn spawn(command: &mut Command) -> io::Result<Started> {
        let mut watchdog = start_watchdog(command)?;
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().inspect_err(|_| kill_group(&mut watchdog))?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        Ok((ProcessGroup { child, watchdog }, stdin, stdout, stderr))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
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
        kill_group(&mut self.watchdog);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// `wait` closes the watchdog's stdin. It then reads EOF and kills the process group.
fn kill_group(watchdog: &mut Option<Child>) {
    if let Some(mut watchdog) = watchdog.take() {
        let _ = watchdog.wait();
    }
}

/// Starts a watchdog, and makes the command join its process group.
#[cfg(unix)]
fn start_watchdog(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"])
        .process_group(0);
    let watchdog = shell
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    command.process_group(watchdog.id() as i32);
    Ok(Some(watchdog))
}

#[cfg(not(unix))]
fn start_watchdog(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}
