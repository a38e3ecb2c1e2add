//! Removing temporary folders on Ctrl-C.
//!
//! A process has only one handler for Ctrl-C, so everything temporary is listed here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, Once};
use std::{fs, io};

use tempfile::TempDir;

use crate::judge::panics::lock;

/// Shells expect 128 plus the number of the signal, which is 2 for Ctrl-C.
const INTERRUPTED_STATUS: i32 = 130;
/// How often we try to remove a folder. One try can fail because a compiler is still adding files.
const REMOVAL_TRIES: usize = 5;

// The handler takes both of these locks, in this order, and keeps them until the process exits.
// Other code that needs both must take them in the same order, or the two could wait for each other.

/// Held while a result is saved, and by the handler.
static EXITING: Mutex<()> = Mutex::new(());
/// Every temporary folder that was made. Some may be gone already.
static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes a new folder, which is removed when it is dropped, or if the command is interrupted.
pub(super) fn temporary_folder(parent: &Path, prefix: &str) -> io::Result<TempDir> {
    handle_signals();

    // The lock comes first, so that Ctrl-C cannot fall between making the folder and listing it.
    let mut temporary = lock(&TEMPORARY);
    let folder = TempDir::with_prefix_in(prefix, parent)?;
    temporary.push(folder.path().to_owned());
    Ok(folder)
}

/// Installs our handlers, the first time that it is called.
fn handle_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // A limit on the size of files sends a signal that ends the process. If that is caught, the
        // write fails like any other, and the draft is removed.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

        // `try_set_handler` fails if we were started with one of its signals ignored. A background job
        // ignores Ctrl-C, but must still clean up when it is ended, so we then insist. Under `nohup`
        // we do without a handler, since it would also end us when the terminal closes.
        if ctrlc::try_set_handler(clean_up_and_exit).is_err() && !ignores_hang_up() {
            let _ = ctrlc::set_handler(clean_up_and_exit);
        }
    });
}

/// Whether this process ignores the hang-up signal, as under `nohup`.
///
/// Asking the system needs unsafe code. But a child ignores the same signals as its parent, so we
/// start a shell that sends itself the signal, and see whether it survives.
fn ignores_hang_up() -> bool {
    let shell = Command::new("/bin/sh")
        .args(["-c", "kill -s HUP $$"])
        .status();
    shell.is_ok_and(|status| status.success())
}

/// Makes Ctrl-C wait while the guard is held, so that a result can be saved.
///
/// If Ctrl-C has come already, this never returns. Temporary folders are then being removed under the
/// running solvers, so any new result would be wrong.
pub fn hold_off_interruption() -> MutexGuard<'static, ()> {
    lock(&EXITING)
}

/// Runs a step that Ctrl-C must not cut short. The caller may hold [`hold_off_interruption`].
pub(super) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _temporary = lock(&TEMPORARY);
    step()
}

/// The handler for Ctrl-C, and for the signals that ask a process to end.
fn clean_up_and_exit() {
    let _exiting = hold_off_interruption();
    let temporary = lock(&TEMPORARY);

    for folder in temporary.iter() {
        for _ in 0..REMOVAL_TRIES {
            if fs::remove_dir_all(folder).is_ok() {
                break;
            }
        }
    }
    std::process::exit(INTERRUPTED_STATUS);
}
