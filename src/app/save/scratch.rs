//! A temporary folder to build in. It is removed when the command ends, on Ctrl-C too.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::interrupt::temporary_folder;
use crate::app::error::{At, Result};

/// The length of a subfolder's name, which is random so that it is hard to guess.
const SUBFOLDER_NAME_LENGTH: usize = 10;

/// A folder of our own, inside the system's temporary folder. Dropping it removes it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        // The path must be absolute, since compilers and solvers are started in other folders.
        let parent = std::env::temp_dir();
        let parent = std::path::absolute(&parent).at(&parent)?;

        let folder = temporary_folder(&parent, "powermaze-").at(&parent)?;
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A new empty folder inside this one. It is removed when it is dropped.
    pub fn subfolder(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("")
            .rand_bytes(SUBFOLDER_NAME_LENGTH)
            .tempdir_in(self.path())
            .at(self.path())
    }
}

/// Writes a file in a folder of our own, and makes the folders that it needs.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).at(path)?;
    fs::write(path, content).at(path)
}

/// Makes a folder and those above it, unless they exist.
pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).at(path)
}
