//! Writing a file whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::command_error::{At, CommandError, Result};

pub fn save_text(path: &Path, text: impl Display) -> Result<()> {
    save(path, |out| write!(out, "{text}"))
}

/// Writes a file whole or not at all, so that a failure leaves an existing one as it was.
pub fn save(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        content(&mut out).and_then(|()| out.flush())
    };
    match draft(path)? {
        None => File::create(path).and_then(|file| fill(&file)).at(path),
        Some((draft, target)) => {
            fill(draft.as_file()).at(path)?;
            draft.persist(target).map(drop).map_err(|error| error.error).at(path)
        }
    }
}

/// Fails if [`save`] could not even begin, and changes nothing.
pub fn check_writable(path: &Path) -> Result<()> {
    draft(path).map(drop)
}

/// An empty file, with the one that it is to replace. A device or a pipe has none, since it must be
/// written to.
fn draft(path: &Path) -> Result<Option<(NamedTempFile, PathBuf)>> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(existing) if existing.is_dir() => {
            return Err(CommandError::at(path, "this is a folder; give the name of a file"));
        }
        Some(existing) if !existing.is_file() => return Ok(None),
        _ => {}
    }
    // A link stays a link, and the file that it points to changes.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder =
        target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::metadata(folder).at(path)?;
    let draft = tempfile::Builder::new()
        .prefix(".powermaze-")
        .make_in(folder, |draft| File::create_new(draft));
    let draft = draft.at(path)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions()).at(path)?;
    }
    Ok(Some((draft, target)))
}

/// Whether both exist, and are one file or folder.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}
