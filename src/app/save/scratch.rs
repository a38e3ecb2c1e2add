//! A temporary folder to build in. It is removed when the command ends, on Ctrl-C too.

use std::path::Path;

use tempfile::TempDir;

use crate::app::error::{At, Result};
use crate::app::save::temporary_folder;

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let parent = std::env::temp_dir();
        let parent = std::path::absolute(&parent).at(&parent)?;
        temporary_folder(&parent, "powermaze-")
            .map(Scratch)
            .at(&parent)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A new empty folder inside this one. It is removed when it is dropped.
    pub fn subfolder(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("")
            .rand_bytes(10)
            .tempdir_in(self.path())
            .at(self.path())
    }
}
