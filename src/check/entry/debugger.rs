//! Noticing a debugger. A debugger follows only the process that it started, so for breakpoints to work,
//! the solver must run in this process and not in a child.

use std::process::Command;
use std::sync::Once;
use std::thread;
use std::time::Duration;

use crate::check::drive::RUST_MEMORY_MIB;
use crate::check::drive::process::Process;

/// Set this where a debugger cannot be noticed, as on Windows.
const DEBUG_VARIABLE: &str = "POWERMAZE_DEBUG";
/// How often the memory is checked. A runaway solver takes only a few MiB more in this time.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Whether a debugger is in use, so that a solver should run in this process.
///
/// If so, this also starts to watch this process's memory, which works only on Linux. There is no time
/// limit, since a person may stop at a breakpoint for any time.
pub fn is_debugging() -> bool {
    static MEMORY_GUARD: Once = Once::new();

    let is_debugging = std::env::var_os(DEBUG_VARIABLE).is_some() || is_traced();
    if is_debugging {
        MEMORY_GUARD.call_once(|| {
            thread::spawn(guard_memory);
        });
    }
    is_debugging
}

/// Whether the system says that a debugger is attached to this process.
fn is_traced() -> bool {
    if cfg!(target_os = "macos") {
        // `ps` marks a process that is being debugged with an X.
        let id = std::process::id().to_string();
        let state = Command::new("ps").args(["-o", "stat=", "-p", &id]).output();
        return state.is_ok_and(|state| state.stdout.contains(&b'X'));
    }

    // Linux gives the id of the debugger, or 0 if there is none. Other systems have no such file.
    let status = Process::with_id(std::process::id()).read("status");
    let tracer = status
        .lines()
        .find_map(|line| line.strip_prefix("TracerPid:"));
    tracer.is_some_and(|id| id.trim() != "0")
}

/// Aborts at the memory limit. A debugger stops at an abort, and can show where the solver was.
fn guard_memory() {
    while Process::with_id(std::process::id()).used_mib() <= RUST_MEMORY_MIB {
        thread::sleep(POLL_INTERVAL);
    }

    eprintln!("The solver has taken over {RUST_MEMORY_MIB} MiB of memory, so it is stopped.");
    std::process::abort();
}
