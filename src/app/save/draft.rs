//! Files that wait in a hidden folder until all of them are whole, and then take their places.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::interrupt::{temporary_folder, uninterrupted};
use super::target::final_path;

/// A draft that is dropped, or cut short by Ctrl-C, leaves nothing behind.
pub struct Draft {
    destination: PathBuf,
    hidden: TempDir,
}

impl Draft {
    /// For files that are to go into this folder. If it does not exist yet, its parent must.
    pub fn new(destination: &Path) -> io::Result<Draft> {
        let destination = final_path(destination);
        // A file can be renamed only within one file system.
        let nearest = match destination.parent() {
            Some(parent) if !destination.is_dir() => parent,
            _ => &destination,
        };
        // Unlike the next step's error, this one does not name the hidden folder.
        fs::metadata(nearest)?;
        Ok(Draft {
            hidden: temporary_folder(nearest, ".powermaze-")?,
            destination,
        })
    }

    /// Where the file waits that will have this path within the destination.
    pub(super) fn place_of(&self, name: &Path) -> PathBuf {
        self.hidden.path().join(name)
    }

    /// Adds a file by its path within the destination.
    pub fn add(&self, name: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
        let file = self.place_of(name);
        // This must not make the hidden folder again after Ctrl-C has removed it.
        uninterrupted(|| fs::create_dir_all(file.parent().unwrap_or(&file)))?;
        fs::write(file, content)
    }

    /// Moves every file to the destination, where it replaces any file of its name.
    pub fn publish(self) -> io::Result<()> {
        uninterrupted(|| self.move_files())
    }

    pub(super) fn destination(&self) -> &Path {
        &self.destination
    }

    /// The caller must hold off Ctrl-C.
    pub(super) fn move_files(&self) -> io::Result<()> {
        let entries: Vec<_> = fs::read_dir(self.hidden.path())?.collect::<io::Result<_>>()?;
        fs::create_dir_all(&self.destination)?;
        for entry in entries {
            fs::rename(entry.path(), self.destination.join(entry.file_name()))?;
        }
        Ok(())
    }
}
