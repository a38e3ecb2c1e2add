//! Reading the files of a submission.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::source::SourceFile;
use crate::app::error::{At, CommandError, Result};
use crate::app::starter::LIBRARY_FOLDER;
use crate::check::Language;

const MOST_ENTRIES: usize = 50_000;
/// A larger file is data, whatever it is called.
const LARGEST_SOURCE: u64 = 4 << 20;
const MOST_SOURCE_BYTES: usize = 64 << 20;
/// Folders that tools make.
const SKIPPED: [&str; 5] = [
    "target",
    "__MACOSX",
    "__pycache__",
    "site-packages",
    LIBRARY_FOLDER,
];

/// The files in a folder and below it, nearest first and then by name.
#[derive(Default)]
pub struct Files {
    pub sources: Vec<SourceFile>,
    /// Every file, by its path within the folder.
    pub paths: Vec<PathBuf>,
    /// Whether the user gave one file, and not a folder.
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
            vec![root.to_owned()]
        } else {
            walk(root)?
        };
        let base = root.parent().filter(|_| files.is_one_file).unwrap_or(root);
        files.base = base.to_owned();
        let mut source_bytes = 0;
        for file in &found {
            let path = file.strip_prefix(base).unwrap_or(file);
            files.paths.push(path.to_owned());
            let Some(language) = language_of(path) else {
                continue;
            };
            if fs::metadata(file).at(path)?.len() > LARGEST_SOURCE {
                continue;
            }
            let bytes = fs::read(file).at(path)?;
            source_bytes += bytes.len();
            if source_bytes > MOST_SOURCE_BYTES {
                let most = MOST_SOURCE_BYTES >> 20;
                return Err(CommandError(format!(
                    "it holds over {most} MiB of source code"
                )));
            }
            // This reads UTF-16 too, if the file starts with a byte-order mark.
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            files.sources.push(SourceFile::new(path, language, &text));
        }
        Ok(files)
    }

    /// A file with this word in it that is not named as source code, such as a notebook.
    pub fn other_file_with(&self, word: &str) -> Option<&Path> {
        let has_word = |path: &&Path| {
            let file = self.base.join(path);
            fs::metadata(&file).is_ok_and(|data| data.len() <= LARGEST_SOURCE)
                && fs::read(&file)
                    .is_ok_and(|bytes| encoding_rs::UTF_8.decode(&bytes).0.contains(word))
        };
        self.paths
            .iter()
            .map(PathBuf::as_path)
            .filter(|path| !is_source_file(path))
            .find(has_word)
    }

    pub fn in_language(&self, language: Language) -> impl Iterator<Item = &SourceFile> {
        self.sources
            .iter()
            .filter(move |file| file.language == language)
    }
}

fn walk(root: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || SKIPPED.contains(&&*name))
    };
    let mut files = Vec::new();
    for (count, entry) in WalkDir::new(root)
        .into_iter()
        .filter_entry(is_wanted)
        .enumerate()
    {
        let entry = entry.map_err(|error| {
            let cause = error
                .io_error()
                .map_or(error.to_string(), ToString::to_string);
            match error.path().and_then(|path| path.strip_prefix(root).ok()) {
                Some(path) if error.depth() > 0 => CommandError::at(path, cause),
                _ => CommandError(cause),
            }
        })?;
        if count >= MOST_ENTRIES {
            return Err(CommandError(format!(
                "it holds {MOST_ENTRIES} files or more"
            )));
        }
        if entry.file_type().is_file() {
            files.push((entry.depth(), entry.into_path()));
        }
    }
    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

fn language_of(path: &Path) -> Option<Language> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    // Editors and browsers add `.txt`.
    match name
        .strip_suffix(".txt")
        .unwrap_or(&name)
        .rsplit_once('.')?
        .1
    {
        "java" => Some(Language::Java),
        "py" => Some(Language::Python),
        "rs" => Some(Language::Rust),
        "cpp" | "cc" | "cxx" => Some(Language::Cpp),
        _ => None,
    }
}

/// Whether the file's name says that it is code in one of our languages.
pub fn is_source_file(path: &Path) -> bool {
    language_of(path).is_some()
}

/// Whether the file's name says that it holds other files.
pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["zip", "tar", "gz", "tgz", "7z", "rar"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
