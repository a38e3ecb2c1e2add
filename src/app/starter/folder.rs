//! A starter's files, and writing them.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::app::error::{At, CommandError, Result};
use crate::app::save::write_file;

#[derive(Default, Hash)]
pub struct Starter {
    /// Each file's path within the starter, with `/` between folders, and its text.
    files: Vec<(String, String)>,
    /// The first command to run in it.
    pub first_command: String,
}

impl Starter {
    pub(super) fn new(first_command: impl Into<String>) -> Starter {
        Starter {
            files: Vec::new(),
            first_command: first_command.into(),
        }
    }

    pub fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.push((path.into(), text.into()));
    }

    /// Writes the files into a folder of `parent` that is named after their content, unless that is
    /// there already. Cargo then finds its earlier build of them, and builds nothing again.
    pub fn create_once(&self, parent: &Path) -> Result<PathBuf> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(self);
        let folder = parent.join(format!("package-{hash:x}"));
        if !folder.exists() {
            let draft = self.draft_in(parent)?;
            // If another run was quicker, its folder is just as good.
            let _ = fs::rename(draft.path(), &folder);
        }
        Ok(folder)
    }

    fn draft_in(&self, parent: &Path) -> Result<TempDir> {
        fs::create_dir_all(parent).at(parent)?;
        let draft = tempfile::tempdir_in(parent).at(parent)?;
        for (path, text) in &self.files {
            write_file(&draft.path().join(path), text)?;
        }
        Ok(draft)
    }

    /// Writes the starter into `folder`, which may exist but must hold none of the starter's names.
    pub fn create(&self, folder: &Path) -> Result<()> {
        let top_level: BTreeSet<&str> = self
            .files
            .iter()
            .filter_map(|(path, _)| path.split('/').next())
            .collect();
        let mut paths = top_level.iter().map(|name| folder.join(name));
        if let Some(path) = paths.find(|path| path.symlink_metadata().is_ok()) {
            let problem = "this exists, and `new` overwrites nothing; choose another folder";
            return Err(CommandError::at(&path, problem));
        }

        // The files go into a temporary folder first, so that a full disk leaves no half of a starter.
        let draft = self.draft_in(folder)?;
        for name in top_level {
            fs::rename(draft.path().join(name), folder.join(name)).at(folder)?;
        }
        Ok(())
    }
}
