//! Reading the files of a submission.
//!
//! The submission is only ever read. The limits here keep a huge one from using up our time or memory.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::source::SourceFile;
use crate::app::error::{At, CommandError, Result};
use crate::app::system::names::{is_clutter, is_source_file, language_of};
use crate::app::system::read::{MIB, read_small_file};
use crate::check::Language;

/// A submission with this many files and folders is refused.
const MOST_ENTRIES: usize = 50_000;
/// A larger file is data, whatever it is called.
const LARGEST_SOURCE_MIB: u64 = 4;
/// All the source code is held in memory, so a submission with more than this is refused.
const MOST_SOURCE_MIB: u64 = 64;

/// The files in a folder and below it, nearest first and then by name.
#[derive(Default)]
pub struct Files {
    /// The files that are source code, with their text.
    pub sources: Vec<SourceFile>,
    /// Every file, by its path within the folder.
    pub paths: Vec<PathBuf>,
    /// Whether the user gave one file, and not a folder. That is built without its neighbours.
    pub is_one_file: bool,
    /// The folder that the paths start from.
    pub base: PathBuf,
}

impl Files {
    /// Reads a folder or one file. It follows no links in a folder, and leaves out hidden files.
    /// An error does not name `root`, since the caller does.
    pub fn read(root: &Path) -> Result<Files> {
        let mut files = Files {
            is_one_file: root.is_file(),
            ..Files::default()
        };
        let found = if files.is_one_file {
            files.base = root.parent().unwrap_or(root).into();
            vec![root.to_owned()]
        } else {
            files.base = root.into();
            walk(root)?
        };

        let mut source_bytes = 0;
        for file in &found {
            let path = file.strip_prefix(&files.base).unwrap_or(file);
            files.paths.push(path.to_owned());
            let Some(language) = language_of(path) else {
                continue;
            };
            let Some(bytes) = read_small_file(file, LARGEST_SOURCE_MIB).at(path)? else {
                continue;
            };

            source_bytes += bytes.len() as u64;
            if source_bytes > MOST_SOURCE_MIB * MIB {
                return Err(CommandError(format!(
                    "it holds over {MOST_SOURCE_MIB} MiB of source code"
                )));
            }

            // This reads UTF-16 too, if the file starts with a byte-order mark.
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            files.sources.push(SourceFile::new(path, language, &text));
        }
        Ok(files)
    }

    /// A file that may hold code which we cannot see. Either `word` is its name, as with a `.class`
    /// file, or it is not source code and has `word` in it, as with a notebook.
    pub fn other_file_with(&self, word: &str) -> Option<&Path> {
        let mut paths = self.paths.iter();
        if let Some(path) = paths.find(|path| path.file_stem() == Some(word.as_ref())) {
            return Some(path);
        }

        for path in self.paths.iter().filter(|path| !is_source_file(path)) {
            let Ok(Some(bytes)) = read_small_file(&self.base.join(path), LARGEST_SOURCE_MIB) else {
                continue;
            };
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            if text.contains(word) {
                return Some(path);
            }
        }
        None
    }

    /// The source files that pass this test, nearest first.
    pub fn sources_that(&self, is_wanted: impl Fn(&SourceFile) -> bool) -> Vec<&SourceFile> {
        self.sources.iter().filter(|file| is_wanted(file)).collect()
    }

    /// The source files in this language, nearest first.
    pub fn in_language(&self, language: Language) -> impl Iterator<Item = &SourceFile> {
        self.sources
            .iter()
            .filter(move |file| file.language == language)
    }
}

/// The files in a folder and below it, nearest first and then by name.
fn walk(root: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(root).into_iter().filter_entry(may_be_own_work);

    let mut files = Vec::new();
    for (count, entry) in entries.enumerate() {
        let entry = entry.map_err(|error| walk_error(&error, root))?;
        if count >= MOST_ENTRIES {
            return Err(CommandError(format!(
                "it holds {MOST_ENTRIES} files or more"
            )));
        }

        // This leaves out links, which could lead to any file of the grader's.
        if entry.file_type().is_file() {
            files.push((entry.depth(), entry.into_path()));
        }
    }

    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

/// Whether a file or a folder may be the student's work, and not something that a tool left there.
fn may_be_own_work(entry: &DirEntry) -> bool {
    // The user named the top folder, so it is read whatever it is called.
    if entry.depth() == 0 {
        return true;
    }

    let name = entry.file_name();
    !is_clutter(name) && name != "__pycache__" && name != "site-packages"
}

/// Words an error of [`walk`] with a path that starts below `root`.
fn walk_error(error: &walkdir::Error, root: &Path) -> CommandError {
    let cause = match error.io_error() {
        Some(cause) => cause.to_string(),
        None => error.to_string(),
    };

    match error.path().and_then(|path| path.strip_prefix(root).ok()) {
        Some(path) if error.depth() > 0 => CommandError::at(path, cause),
        _ => CommandError(cause),
    }
}
