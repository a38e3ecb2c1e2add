//! What stands behind the name of an output, and so how it may be written.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Linux gives up on a chain of links at this length.
const MOST_LINKS: usize = 40;

/// The kinds of thing that an output can be.
pub(super) enum Target {
    /// An ordinary file that we may write, or a name that is free. Only this is ever replaced.
    /// The path is the end of any chain of links, so a link stays a link.
    File {
        path: PathBuf,
        /// Describes the file that is there now, if there is one.
        existing: Option<Metadata>,
    },
    /// A file that the shell opened for our standard output, perhaps to append to. Replacing it would
    /// lose what we print.
    StandardOutput,
    /// The same, for standard error.
    StandardError,
    /// A device, a pipe, or another file that is already open. It is only added to.
    Stream,
}

impl Target {
    /// Finds out what a name stands for. It fails for a folder, and for a file that we may not write.
    pub fn of(name: &Path) -> io::Result<Target> {
        let existing = match fs::metadata(name) {
            Ok(existing) => Some(existing),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };

        if let Some(existing) = &existing {
            if !existing.is_file() && !existing.is_dir() {
                return Ok(Target::Stream);
            }
            if is_open_as(name, Handle::stdout()) {
                return Ok(Target::StandardOutput);
            }
            if is_open_as(name, Handle::stderr()) {
                return Ok(Target::StandardError);
            }
        }

        if name.is_dir() || name.to_string_lossy().ends_with(std::path::is_separator) {
            let problem = "this is a folder; give the name of a file";
            return Err(io::Error::other(problem));
        }

        let Some(path) = follow_links(name)? else {
            return Ok(Target::Stream);
        };
        if let Some(existing) = &existing {
            check_permission(&path, existing)?;
        }
        Ok(Target::File { path, existing })
    }
}

/// Fails if we may not write this file. A rename would replace it all the same, so we must ask.
fn check_permission(path: &Path, existing: &Metadata) -> io::Result<()> {
    // The system would let root write a read-only file, so look at the mode too.
    if existing.permissions().readonly() {
        return Err(io::Error::other("this file is read-only; choose another"));
    }

    File::options().write(true).open(path)?;
    Ok(())
}

/// Whether this is an ordinary file, and the one behind a standard stream.
pub(super) fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    // Opening a pipe to compare it could wait for ever.
    if !path.is_file() {
        return false;
    }

    match (Handle::from_path(path), stream) {
        (Ok(file), Ok(stream)) => file == stream,
        _ => false,
    }
}

/// The absolute path that a name leads to, through any links, so that two names for one place are
/// equal. Unlike [`fs::canonicalize`], it also works for a file that does not exist yet.
pub fn final_path(name: &Path) -> PathBuf {
    let path = std::path::absolute(name).unwrap_or(name.into());
    match fs::canonicalize(&path) {
        Ok(real) => return real,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        // Nothing can be written there, as with links that make a loop.
        Err(_) => return path,
    }

    let Some(folder) = path.parent() else {
        return path;
    };
    // If a link leads nowhere yet, writing to it makes the file that it names.
    if let Ok(linked) = fs::read_link(&path) {
        return final_path(&folder.join(linked));
    }
    match path.file_name() {
        Some(name) => final_path(folder).join(name),
        None => path,
    }
}

/// Where a chain of links ends, whether or not a file is there. It is `None` if the chain leads to
/// an open file descriptor, as `/dev/fd/3` does.
fn follow_links(name: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(name)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")) {
            return Ok(None);
        }

        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("too many levels of links"))
}
