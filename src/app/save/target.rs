//! What stands behind the name of an output, and so how it may be written.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Linux gives up on a chain of links at this length.
const MOST_LINKS: usize = 40;

pub(super) enum Target {
    /// An ordinary file that we may write, or a name that is free. Only this is ever replaced.
    /// The path is the end of any chain of links, so a link stays a link.
    File {
        path: PathBuf,
        existing: Option<Metadata>,
    },
    /// A file that the shell opened for our standard output or error, perhaps to append to.
    StandardOutput,
    StandardError,
    /// A device, a pipe, or another file that is already open. It is only added to.
    Stream,
}

impl Target {
    pub fn of(name: &Path) -> io::Result<Target> {
        let existing = match fs::metadata(name) {
            Ok(existing) => Some(existing),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        match &existing {
            Some(existing) if !existing.is_file() && !existing.is_dir() => {
                return Ok(Target::Stream);
            }
            Some(_) if is_open_as(name, Handle::stdout()) => return Ok(Target::StandardOutput),
            Some(_) if is_open_as(name, Handle::stderr()) => return Ok(Target::StandardError),
            _ if name.is_dir() || name.to_string_lossy().ends_with(std::path::is_separator) => {
                return Err(io::Error::other(
                    "this is a folder; give the name of a file",
                ));
            }
            _ => {}
        }
        let Some(path) = follow_links(name)? else {
            return Ok(Target::Stream);
        };
        if let Some(existing) = &existing {
            // The system would let root write a read-only file, so look at the mode too.
            if existing.permissions().readonly() {
                return Err(io::Error::other("this file is read-only; choose another"));
            }
            File::options().write(true).open(&path)?;
        }
        Ok(Target::File { path, existing })
    }
}

/// Whether this is an ordinary file, and the one behind a standard stream.
pub(super) fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    // Opening a pipe to compare it could wait for ever.
    path.is_file() && matches!((Handle::from_path(path), stream), (Ok(a), Ok(b)) if a == b)
}

/// One spelling for the place that a name leads to, through any links. It need not exist yet.
pub fn final_path(name: &Path) -> PathBuf {
    let path = std::path::absolute(name).unwrap_or(name.into());
    match fs::canonicalize(&path) {
        Ok(real) => return real,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        // Nothing can be written there, as with links that make a loop.
        Err(_) => return path,
    }
    // If a link leads nowhere yet, writing to it makes the file that it names.
    match (path.parent(), path.file_name(), fs::read_link(&path)) {
        (Some(folder), _, Ok(next)) => final_path(&folder.join(next)),
        (Some(folder), Some(name), Err(_)) => final_path(folder).join(name),
        _ => path,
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
