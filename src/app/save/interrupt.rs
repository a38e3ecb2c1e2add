//! Removing temporary folders on Ctrl-C.
//!
//! A process has only one handler for Ctrl-C, so everything temporary is listed here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, Once};
use std::{fs, io};

use tempfile::TempDir;

use crate::judge::panics::lock;

/// The handler locks both of these, in this order, and keeps them until the process exits.
static EXITING: Mutex<()> = Mutex::new(());
static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes a new folder, which is removed when it is dropped, or if the command is interrupted.
pub(super) fn temporary_folder(parent: &Path, prefix: &str) -> io::Result<TempDir> {
    handle_signals();
    let mut temporary = lock(&TEMPORARY);
    let folder = TempDir::with_prefix_in(prefix, parent)?;
    temporary.push(folder.path().to_owned());
    Ok(folder)
}

fn handle_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // A limit on the size of files sends a signal that ends the process. If that is caught, the
        // write fails like any other, and the draft is removed.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

        // This fails if a signal is ignored. A background job ignores Ctrl-C, and must still clean up
        // when it is ended. Under `nohup` there is no handler, since it would catch the hang-up too.
        if ctrlc::try_set_handler(clean_up_and_exit).is_err() && !ignores_hang_up() {
            let _ = ctrlc::set_handler(clean_up_and_exit);
        }
    });
}

/// A child inherits what is ignored, so a shell that survives its own hang-up shows it.
fn ignores_hang_up() -> bool {
    let shell = Command::new("/bin/sh")
        .args(["-c", "kill -s HUP $$"])
        .status();
    shell.is_ok_and(|status| status.success())
}

/// Hold this while saving a result, so that Ctrl-C waits. After Ctrl-C it never returns: temporary
/// folders are being removed, so any new result would be wrong.
pub fn hold_off_interruption() -> MutexGuard<'static, ()> {
    lock(&EXITING)
}

/// Runs a step that Ctrl-C must not cut short. The caller may hold [`hold_off_interruption`].
pub(super) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _temporary = lock(&TEMPORARY);
    step()
}

fn clean_up_and_exit() {
    let _exiting = hold_off_interruption();
    let temporary = lock(&TEMPORARY);
    for path in temporary.iter() {
        // Try a few times, since a compiler may still be adding files.
        let _ = (0..5).find(|_| fs::remove_dir_all(path).is_ok());
    }
    std::process::exit(130);
}
