//! Looking through a student's folder.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use super::Unchecked;
use crate::command_error::{At, CommandError};

const MOST_ENTRIES: usize = 50_000;
const LARGEST_SOURCE: u64 = 4 << 20;

/// The plain files below a folder, nearest first and then by name. It follows no links, and leaves
/// out hidden files and what tools leave behind. An error leaves naming the folder to the caller.
pub fn below(root: &Path) -> Result<Vec<PathBuf>, String> {
    if root.is_file() {
        return Err("this is a file; give the folder that holds it".into());
    }
    let mut files = Vec::new();
    let mut folders = VecDeque::from([root.to_owned()]);
    let mut seen = 0;
    while let Some(folder) = folders.pop_front() {
        let entries = fs::read_dir(&folder).map_err(|error| match folder.strip_prefix(root) {
            Ok(inner) if folder != root => CommandError::at(inner, error).0,
            _ => error.to_string(),
        })?;
        let mut entries: Vec<_> = entries.flatten().take(MOST_ENTRIES).collect();
        seen += entries.len();
        if seen >= MOST_ENTRIES {
            return Err(format!("it holds {MOST_ENTRIES} files or more"));
        }
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(b".") || name == "target" || name == "__MACOSX" {
                continue;
            }
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => folders.push_back(entry.path()),
                Ok(kind) if kind.is_file() => files.push(entry.path()),
                _ => {}
            }
        }
    }
    Ok(files)
}

/// A source file's bytes, or none for one too large to be code.
pub fn read_source(path: &Path) -> Result<Vec<u8>, Unchecked> {
    let read =
        || if fs::metadata(path)?.len() > LARGEST_SOURCE { Ok(Vec::new()) } else { fs::read(path) };
    read().at(path).map_err(|failure| Unchecked::Unrecognised(failure.0))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["zip", "tar", "gz", "tgz", "7z", "rar"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether the file's name says that it is code in one of our languages.
pub fn is_source_file(path: &Path) -> bool {
    ["java", "py", "rs", "cpp"].iter().any(|extension| has_extension(path, extension))
}
