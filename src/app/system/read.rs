//! Listing and reading files that may be of any number and size.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::names::is_clutter;

/// The bytes in one MiB.
pub const MIB: u64 = 1 << 20;

/// The files below a folder, sorted by name, without links and clutter. For a file, it gives just that
/// file.
pub fn files_below(path: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> + use<> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();

    // Depth 0 is `path` itself, which is wanted whatever its name. Errors are passed on to the caller.
    entries
        .filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.file_name()))
        .filter(|entry| entry.as_ref().map_or(true, is_file))
        .map(|entry| entry.map(DirEntry::into_path))
}

fn is_file(entry: &DirEntry) -> bool {
    // The path that the user gave may be a link. Any other link could lead out of the submission.
    entry.file_type().is_file() || (entry.depth() == 0 && entry.path().is_file())
}

/// All of a stream, or `None` if it passes the limit.
pub fn read_at_most(stream: impl Read, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    // Reading one byte more than the limit shows whether there is more.
    let mut bytes = Vec::new();
    let size = stream.take(most_bytes + 1).read_to_end(&mut bytes)?;

    if size as u64 > most_bytes {
        return Ok(None);
    }
    Ok(Some(bytes))
}

/// All of a file, or `None` if it passes a limit in MiB.
pub fn read_small_file(path: &Path, most_mib: u64) -> io::Result<Option<Vec<u8>>> {
    read_file_at_most(path, most_mib * MIB)
}

/// All of a file, or `None` if it passes a limit in bytes.
pub fn read_file_at_most(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    // A file that is known to be too large is not read at all.
    if fs::metadata(path)?.len() > most_bytes {
        return Ok(None);
    }

    // A pipe or a device has no size that is known, so the reading needs the limit too.
    read_at_most(fs::File::open(path)?, most_bytes)
}
