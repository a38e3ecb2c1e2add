//! What several parts need to know about files: their kinds, their names, and safe ways to read them.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::{At, Result};
use super::starter::LIBRARY_FOLDER;

/// A file itself, or the files below a folder by name, without links and clutter.
pub fn files_below(path: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> + use<> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.file_name()))
        .filter(|entry| entry.as_ref().map_or(true, is_file))
        .map(|entry| entry.map(DirEntry::into_path))
}

fn is_file(entry: &DirEntry) -> bool {
    // The path that the user gave may be a link.
    entry.file_type().is_file() || (entry.depth() == 0 && entry.path().is_file())
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// What tools leave in a student's folder.
pub fn is_clutter(name: &OsStr) -> bool {
    is_hidden(name) || name == "target" || name == LIBRARY_FOLDER
}

/// Whether the name ends in one of these, in upper or lower case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| found.eq_ignore_ascii_case(known))
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Whether the file's name says that it holds other files.
pub fn is_archive(path: &Path) -> bool {
    has_extension(
        path,
        &["zip", "tar", "gz", "tgz", "xz", "bz2", "zst", "7z", "rar"],
    )
}

/// Whether the file's name says that it is a list or a note, such as platforms and instructors leave
/// among submissions.
pub fn is_paperwork(path: &Path) -> bool {
    has_extension(
        path,
        &[
            "csv", "tsv", "xlsx", "html", "json", "xml", "yml", "yaml", "md", "log", "ini", "db",
        ],
    ) || path
        .file_stem()
        .is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
}

/// All of a stream, or `None` if it passes the limit.
pub fn read_at_most(stream: impl Read, most_mib: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let size = stream.take((most_mib << 20) + 1).read_to_end(&mut bytes)?;
    Ok((size as u64 <= most_mib << 20).then_some(bytes))
}

/// All of a file, or `None` if it passes the limit.
pub fn read_small_file(path: &Path, most_mib: u64) -> io::Result<Option<Vec<u8>>> {
    // A file that is known to be too large is not read at all.
    if fs::metadata(path)?.len() > most_mib << 20 {
        return Ok(None);
    }
    read_at_most(fs::File::open(path)?, most_mib)
}

/// Writes a file in a folder of our own, and makes the folders that it needs.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).at(path)?;
    fs::write(path, content).at(path)
}

/// The first of `name`, `name (2)`, `name (3)` and so on that `claim` accepts.
pub fn unique_name(name: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !claim(&candidate) {
        number += 1;
        candidate = format!("{name} ({number})");
    }
    candidate
}
