//! Child processes that end when we do, together with any processes that they start.
//!
//! On Unix each child shares a new process group with a *watchdog*: a tiny shell that waits for a
//! pipe from us to close, and then kills the group. The pipe closes however we end, even if we are
//! killed, so this needs no signal handler and no unsafe code. On Windows only the child is killed
//! here, and the command has the system end the rest when it exits.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// The least and the most time between two checks on whether a child has exited.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// Between those, a pause is the time waited so far, divided by this. So a quick exit is seen quickly,
/// and a long wait costs little work.
const PAUSE_DIVISOR: u32 = 8;

/// A running child, and its three streams.
pub(crate) type Started = (ProcessGroup, ChildStdin, ChildStdout, ChildStderr);

/// A child, and whatever it starts. Dropping it kills them all.
pub(crate) struct ProcessGroup {
    child: Child,
    /// `None` on Windows, and once the group has been killed.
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

    /// The child's process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// How the child ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Waits for the child to end, and gives its status. It is `None` if the child still runs at the limit.
    pub fn wait(&mut self, limit: Duration) -> Option<ExitStatus> {
        // The standard library cannot wait with a limit, so we ask again and again.
        let started = Instant::now();
        while self.status().is_none() && started.elapsed() < limit {
            let pause = started.elapsed() / PAUSE_DIVISOR;
            std::thread::sleep(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
        self.status()
    }

    /// Kills the child, and then all that it started.
    pub fn kill(&mut self) {
        // An error means only that the child has ended already.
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

/// Has the watchdog kill its group. Waiting for a child closes its input, which is the signal to do so.
fn kill_group(watchdog: &mut Option<Child>) {
    if let Some(mut watchdog) = watchdog.take() {
        let _ = watchdog.wait();
    }
}

/// Starts a watchdog, and makes the command join its process group.
#[cfg(unix)]
fn start_watchdog(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    // `trap` lets the shell survive the signals that end us. `read` returns when our pipe closes. To
    // `kill`, process 0 is the shell's whole group, and to `process_group` it is a new group.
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
