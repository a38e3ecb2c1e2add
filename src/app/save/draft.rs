//! Files that wait in a hidden folder until all of them are whole, and then take their places.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::interrupt::{temporary_folder, uninterrupted};
use super::target::final_path;

/// New files for one folder. A draft that is dropped, or cut short by Ctrl-C, leaves nothing behind.
pub struct Draft {
    /// The folder that the files will go into.
    destination: PathBuf,
    /// The folder that they wait in.
    hidden: TempDir,
}

impl Draft {
    /// An empty draft for this folder. If the folder does not exist yet, its parent must.
    pub fn new(destination: &Path) -> io::Result<Draft> {
        // Links are followed, since the files must wait near the place where they will really go.
        let destination = final_path(destination);

        // A file can be renamed only within one file system, so the hidden folder goes as near to
        // the destination as it can.
        let nearest = match destination.parent() {
            Some(parent) if !destination.is_dir() => parent,
            _ => &destination,
        };

        // If that folder is missing, the next step would fail too. But its error would name the hidden
        // folder, which means nothing to the user.
        fs::metadata(nearest)?;
        Ok(Draft {
            hidden: temporary_folder(nearest, ".powermaze-")?,
            destination,
        })
    }

    /// Where a file waits. `name` is the path that it will have within the destination.
    pub(super) fn place_of(&self, name: &Path) -> PathBuf {
        self.hidden.path().join(name)
    }

    /// Adds a file by its path within the destination.
    pub fn add(&self, name: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
        let file = self.place_of(name);

        // This could make the hidden folder again after Ctrl-C has removed it. But once the handler
        // for Ctrl-C has begun to remove folders, `uninterrupted` never starts another step.
        uninterrupted(|| fs::create_dir_all(file.parent().unwrap_or(&file)))?;
        fs::write(file, content)
    }

    /// Moves every file to the destination, where it replaces any file of its name.
    pub fn publish(self) -> io::Result<()> {
        uninterrupted(|| self.move_files())
    }

    /// The folder that the files will go into, with every link followed.
    pub(super) fn destination(&self) -> &Path {
        &self.destination
    }

    /// The work of [`Draft::publish`], for a caller that is already inside [`uninterrupted`].
    pub(super) fn move_files(&self) -> io::Result<()> {
        // The list is made first, so that the folder does not change while it is read.
        let entries: Vec<_> = fs::read_dir(self.hidden.path())?.collect::<io::Result<_>>()?;

        fs::create_dir_all(&self.destination)?;
        for entry in entries {
            fs::rename(entry.path(), self.destination.join(entry.file_name()))?;
        }
        Ok(())
    }
}
