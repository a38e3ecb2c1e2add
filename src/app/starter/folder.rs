//! A starter's files, and writing them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use crate::app::error::{At, CommandError, Result};
use crate::app::save::{Draft, make_folder};

/// The files of a starter, in memory.
#[derive(Default, Hash)]
pub struct Starter {
    /// Each file's path within the starter, with `/` between folders, and its text.
    files: Vec<(String, String)>,
    /// The first command to run in it.
    pub first_command: String,
}

impl Starter {
    /// A starter with no files yet.
    pub(super) fn new(first_command: impl Into<String>) -> Starter {
        Starter {
            files: Vec::new(),
            first_command: first_command.into(),
        }
    }

    /// Adds a file. Nothing is written yet.
    pub fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.push((path.into(), text.into()));
    }

    /// Writes the files into a folder of `parent` that is named after their content, unless that is
    /// there already. Cargo then finds its earlier build of them, and builds nothing again.
    pub fn create_once(&self, parent: &Path) -> Result<PathBuf> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(self);
        let name = PathBuf::from(format!("package-{hash:x}"));

        if !parent.join(&name).exists() {
            // If another run was quicker, its folder is just as good.
            let _ = self.draft(parent, &name)?.publish();
        }
        Ok(parent.join(name))
    }

    /// Writes the starter into `folder`, which may exist but must hold none of the starter's names.
    pub fn create(&self, folder: &Path) -> Result<()> {
        let top_level = self
            .files
            .iter()
            .filter_map(|(path, _)| path.split('/').next());
        let paths = top_level.map(|name| folder.join(name));

        // `exists` would miss a broken link.
        let taken = paths.filter(|path| path.symlink_metadata().is_ok());
        if let Some(path) = taken.min() {
            let problem = "this exists, and `new` overwrites nothing; choose another folder";
            return Err(CommandError::at(&path, problem));
        }

        self.draft(folder, Path::new(""))?.publish().at(folder)
    }

    /// Writes the files out of sight. Publishing the draft then moves them to `inner` within `folder`.
    fn draft(&self, folder: &Path, inner: &Path) -> Result<Draft> {
        make_folder(folder)?;
        let draft = Draft::new(folder).at(folder)?;
        for (path, text) in &self.files {
            draft.add(&inner.join(path), text).at(folder)?;
        }
        Ok(draft)
    }
}
