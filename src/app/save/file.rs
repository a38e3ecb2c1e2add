//! Writing one file whole or not at all.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use super::draft::Draft;
use super::interrupt::uninterrupted;
use super::target::Target;
use crate::app::error::{At, Result};

pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    save(path, |out| out.write_all(bytes))
}

pub fn save_text(path: &Path, text: impl Display) -> Result<()> {
    save(path, |out| write!(out, "{text}"))
}

/// Writes a file whole or not at all, so that a failure leaves an existing one as it was.
///
/// Only an ordinary file that we may write is replaced, and it keeps its owner and permissions. A
/// link is followed. A device, a pipe or a file that the shell has opened for us is written to.
pub fn save(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |out: &mut dyn Write| {
        let mut out = BufWriter::new(out);
        content(&mut out).and_then(|()| out.flush())
    };
    let saved = Target::of(path).and_then(|target| match target {
        Target::File { path, existing } => replace(&path, existing, fill),
        Target::StandardOutput => fill(&mut io::stdout().lock()),
        Target::StandardError => fill(&mut io::stderr().lock()),
        Target::Stream => fill(&mut File::options().append(true).open(path)?),
    });
    saved.at(path)
}

/// Fails if [`save`] could not even begin, and changes nothing.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    match Target::of(path).at(path)? {
        Target::File { path: file, .. } => {
            tempfile::tempfile_in(folder_of(&file)).map(drop).at(path)
        }
        _ => Ok(()),
    }
}

/// Whether both exist, and are one file or folder.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}

fn replace(
    path: &Path,
    existing: Option<Metadata>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let draft = Draft::new(folder_of(path))?;
    let waiting = draft.place_of(path.file_name().unwrap_or_default().as_ref());
    let mut file = File::create_new(&waiting)?;
    let mut has_owner = true;
    if let Some(existing) = existing {
        has_owner = give_owner(&file, &existing).is_ok();
        file.set_permissions(existing.permissions())?;
    }
    fill(&mut file)?;

    if has_owner {
        // Windows cannot rename a file that is open.
        drop(file);
        return draft.publish();
    }
    // The file is someone else's. It stays theirs only if the draft is copied into it.
    file.rewind()?;
    uninterrupted(|| io::copy(&mut file, &mut File::create(path)?).map(drop))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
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
