//! Writing a command's files whole, and all of them or none.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::interrupt::uninterrupted;
use super::target::{Target, final_path};
use crate::app::error::{At, Result};

/// Files that wait as drafts until the last of them is whole. If it is dropped, nothing has changed.
///
/// Only an ordinary file that we may write is replaced, and it keeps its owner and permissions. A
/// link is followed. A device, a pipe or a file that the shell has opened for us is written to at once.
#[derive(Default)]
pub struct Batch {
    /// Each with the name that its errors give.
    drafts: Vec<(PathBuf, Draft)>,
    copies: Vec<Copy>,
}

/// A draft for a file that is someone else's. That stays theirs only if the draft is copied into it.
struct Copy {
    content: File,
    into: PathBuf,
    _draft: Draft,
}

impl Batch {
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

    pub fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.add(path, |out| out.write_all(bytes))
    }

    pub fn add_text(&mut self, path: &Path, text: impl Display) -> Result<()> {
        self.add(path, |out| write!(out, "{text}"))
    }

    /// Adds the files of a folder. If that is new, later files of the batch may lie in it too.
    pub fn add_folder(&mut self, path: &Path, draft: Draft) {
        self.drafts.push((path.into(), draft));
    }

    /// Gives each file its place. Ctrl-C waits until all have theirs.
    pub fn publish(mut self) -> Result<()> {
        uninterrupted(|| {
            // A copy needs room on the disk, which a rename does not, so those go first.
            for Copy { content, into, .. } in &mut self.copies {
                content.rewind().at(into)?;
                io::copy(content, &mut File::create(&into).at(into)?).at(into)?;
            }
            for (name, draft) in &self.drafts {
                draft.move_files().at(name)?;
            }
            Ok(())
        })
    }

    fn place_in_new_folder(&self, path: &Path) -> Option<PathBuf> {
        let path = final_path(path);
        let folder = path.parent().filter(|folder| !folder.exists())?;
        let mut drafts = self.drafts.iter();
        let (_, draft) = drafts.find(|(_, draft)| draft.destination() == folder)?;
        Some(draft.place_of(path.file_name()?.as_ref()))
    }

    fn add_file(
        &mut self,
        path: PathBuf,
        existing: Option<Metadata>,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let draft = Draft::new(path.parent().unwrap_or(&path))?;
        let waiting = draft.place_of(path.file_name().unwrap_or_default().as_ref());
        let file = File::create_new(&waiting)?;
        let mut has_owner = true;
        if let Some(existing) = existing {
            has_owner = give_owner(&file, &existing).is_ok();
            fs::set_permissions(&waiting, existing.permissions())?;
        }
        fill(&file, content)?;

        if has_owner {
            self.drafts.push((path, draft));
        } else {
            self.copies.push(Copy {
                content: file,
                into: path,
                _draft: draft,
            });
        }
        Ok(())
    }
}

/// A batch of one file.
fn save(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut batch = Batch::default();
    batch.add(path, content)?;
    batch.publish()
}

pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    save(path, |out| out.write_all(bytes))
}

pub fn save_text(path: &Path, text: impl Display) -> Result<()> {
    save(path, |out| write!(out, "{text}"))
}

fn fill(out: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    content(&mut out)?;
    out.flush()
}

#[cfg(unix)]
fn give_owner(draft: &File, existing: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(draft, Some(existing.uid()), Some(existing.gid()))
}

#[cfg(not(unix))]
fn give_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
