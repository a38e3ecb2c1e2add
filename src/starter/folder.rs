//! A starter's files, and writing them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::command_error::{At, CommandError, Result};

pub struct Starter {
    /// Each file's path within the starter, with `/` between folders, and its text.
    files: Vec<(String, String)>,
    /// The first command to run in it.
    pub first_command: String,
}

impl Starter {
    pub(super) fn new(first_command: impl Into<String>) -> Starter {
        Starter { files: Vec::new(), first_command: first_command.into() }
    }

    pub(super) fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.push((path.into(), text.into()));
    }

    /// Writes the starter into `folder`, which may exist but must hold none of the starter's names.
    pub fn create(&self, folder: &Path) -> Result<()> {
        let top_level: BTreeSet<&str> =
            self.files.iter().filter_map(|(path, _)| path.split('/').next()).collect();
        let mut paths = top_level.iter().map(|name| folder.join(name));
        if let Some(path) = paths.find(|path| path.symlink_metadata().is_ok()) {
            let problem = "this exists, and `new` overwrites nothing; choose another folder";
            return Err(CommandError::at(&path, problem));
        }

        // The files go into a temporary folder first, so that a full disk leaves no half of a starter.
        fs::create_dir_all(folder).at(folder)?;
        let draft = tempfile::tempdir_in(folder).at(folder)?;
        write(draft.path(), &self.files)?;
        for name in top_level {
            fs::rename(draft.path().join(name), folder.join(name)).at(folder)?;
        }
        Ok(())
    }
}

/// Writes files into a folder of our own, making the folders that they need.
pub fn write(folder: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    for (path, content) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).at(&path)?;
        fs::write(&path, content).at(&path)?;
    }
    Ok(())
}
