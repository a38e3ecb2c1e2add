//! Writing a command's files whole, and all of them or none.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::interrupt::uninterrupted;
use super::target::{Target, final_path};
use crate::app::error::{At, Result};

/// Files that wait as drafts until all are complete. If the batch is dropped before
/// [`Batch::publish`], no file has changed.
///
/// Only an ordinary file that we may write is replaced, and it keeps its owner and permissions. A
/// link is followed. A device, a pipe or a file that the shell has opened for us is written to at once.
#[derive(Default)]
pub struct Batch {
    renames: Vec<PendingRename>,
    copies: Vec<PendingCopy>,
}

/// A draft that is published by renaming its files, which replaces each old file in one step.
struct PendingRename {
    /// The path that an error names.
    path: PathBuf,
    draft: Draft,
}

/// A draft for a file that another user owns. A rename would make us the owner, so the draft's content
/// is copied into the old file.
struct PendingCopy {
    content: File,
    into: PathBuf,
    /// Keeps the hidden folder, which holds `content`, until the copy is done.
    _draft: Draft,
}

impl Batch {
    /// Adds a file, and lets `content` write what is in it.
    pub fn add(
        &mut self,
        path: &Path,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        if let Some(place) = self.place_in_new_folder(path) {
            let file = File::create_new(place).at(path)?;
            return fill(file, content).at(path);
        }

        let written = match Target::of(path).at(path)? {
            Target::File { path, existing } => self.add_file(path, existing, content),
            Target::StandardOutput => fill(io::stdout().lock(), content),
            Target::StandardError => fill(io::stderr().lock(), content),
            Target::Stream => fill(File::options().append(true).open(path).at(path)?, content),
        };
        written.at(path)
    }

    /// Adds a file that holds these bytes.
    pub fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.add(path, |out| out.write_all(bytes))
    }

    /// Adds a file that holds this text.
    pub fn add_text(&mut self, path: &Path, text: impl Display) -> Result<()> {
        self.add(path, |out| write!(out, "{text}"))
    }

    /// Adds a folder's draft. If the folder is new, files that are added later may lie in it too.
    pub fn add_folder(&mut self, path: &Path, draft: Draft) {
        let path = path.to_owned();
        self.renames.push(PendingRename { path, draft });
    }

    /// Moves each file to its real place. Ctrl-C waits until all are there.
    pub fn publish(mut self) -> Result<()> {
        uninterrupted(|| {
            // A copy can fail on a full disk, which a rename cannot. So the copies go first, while
            // the other files are still unchanged.
            for PendingCopy { content, into, .. } in &mut self.copies {
                content.rewind().at(into)?;
                io::copy(content, &mut File::create(&into).at(into)?).at(into)?;
            }

            for PendingRename { path, draft } in &self.renames {
                draft.move_files().at(path)?;
            }
            Ok(())
        })
    }

    /// Where to write a file whose folder exists only as a draft in this batch. It is `None` for any
    /// other file.
    fn place_in_new_folder(&self, path: &Path) -> Option<PathBuf> {
        let path = final_path(path);
        let folder = path.parent()?;
        if folder.exists() {
            return None;
        }

        let mut drafts = self.renames.iter().map(|rename| &rename.draft);
        let draft = drafts.find(|draft| draft.destination() == folder)?;
        Some(draft.place_of(path.file_name()?.as_ref()))
    }

    /// Writes the draft of an ordinary file. `existing` describes the file that it will replace.
    fn add_file(
        &mut self,
        path: PathBuf,
        existing: Option<Metadata>,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let draft = Draft::new(path.parent().unwrap_or(&path))?;
        let draft_path = draft.place_of(path.file_name().unwrap_or_default().as_ref());
        let file = File::create_new(&draft_path)?;

        // The permissions are set before the content is written, so that a private file stays private.
        let mut has_right_owner = true;
        if let Some(existing) = existing {
            has_right_owner = give_same_owner(&file, &existing).is_ok();
            fs::set_permissions(&draft_path, existing.permissions())?;
        }
        fill(&file, content)?;

        if has_right_owner {
            self.renames.push(PendingRename { path, draft });
        } else {
            self.copies.push(PendingCopy {
                content: file,
                into: path,
                _draft: draft,
            });
        }
        Ok(())
    }
}

/// Saves one file, as a batch of its own.
fn save(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut batch = Batch::default();
    batch.add(path, content)?;
    batch.publish()
}

/// Saves bytes as one file, whole or not at all.
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    save(path, |out| out.write_all(bytes))
}

/// Saves text as one file, whole or not at all.
pub fn save_text(path: &Path, text: impl Display) -> Result<()> {
    save(path, |out| write!(out, "{text}"))
}

/// Lets `content` write to `out` through a buffer.
fn fill(out: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    content(&mut out)?;

    // Dropping the buffer would flush it too, but would hide an error such as a full disk.
    out.flush()
}

/// Gives a draft the owner and group of the file that it replaces. Only root may give a file away.
#[cfg(unix)]
fn give_same_owner(draft: &File, existing: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(draft, Some(existing.uid()), Some(existing.gid()))
}

#[cfg(not(unix))]
fn give_same_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
