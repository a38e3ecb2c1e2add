//! A folder to build in, which goes when we do, on Ctrl-C too.

use std::fs;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::command_error::{At, Result};

/// Held from an interruption until the process ends.
static ENDING: Mutex<()> = Mutex::new(());

pub struct Scratch(TempDir);

impl Scratch {
    /// A process makes one at most.
    pub fn new() -> Result<Scratch> {
        let folder =
            tempfile::Builder::new().prefix("powermaze-").tempdir().at(&std::env::temp_dir())?;
        let path = folder.path().to_owned();
        // Without the handler, all that is lost is the tidying up.
        let _ = ctrlc::set_handler(move || {
            let _ending = hold_off_interruption();
            // A compiler may still be adding files.
            let _ = (0..5).find(|_| fs::remove_dir_all(&path).is_ok());
            std::process::exit(130);
        });
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

/// Take this to save a result. Once the scratch folder is being removed, results mean nothing, and
/// this never returns.
pub fn hold_off_interruption() -> MutexGuard<'static, ()> {
    ENDING.lock().unwrap_or_else(PoisonError::into_inner)
}
