//! Reading the files of a submission.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::source::SourceFile;
use crate::app::error::{At, CommandError, Result};
use crate::app::system::names::{is_clutter, is_source_file, language_of};
use crate::app::system::read::read_small_file;
use crate::check::Language;

const MOST_ENTRIES: usize = 50_000;
/// A larger file is data, whatever it is called.
const LARGEST_SOURCE_MIB: u64 = 4;
const MOST_SOURCE_BYTES: usize = 64 << 20;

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
        let is_one_file = root.is_file();
        let base = root.parent().filter(|_| is_one_file).unwrap_or(root);
        let found = if is_one_file {
            vec![root.to_owned()]
        } else {
            walk(root)?
        };
        let mut files = Files {
            is_one_file,
            base: base.into(),
            ..Files::default()
        };
        let mut source_bytes = 0;
        for file in &found {
            let path = file.strip_prefix(base).unwrap_or(file);
            files.paths.push(path.to_owned());
            let Some(language) = language_of(path) else {
                continue;
            };
            let Some(bytes) = read_small_file(file, LARGEST_SOURCE_MIB).at(path)? else {
                continue;
            };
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

    /// A file with this word in it or as its name, which is not named as source code, such as a notebook.
    pub fn other_file_with(&self, word: &str) -> Option<&Path> {
        let mut paths = self.paths.iter();
        if let Some(path) = paths.find(|path| path.file_stem() == Some(word.as_ref())) {
            return Some(path);
        }
        for path in self.paths.iter().filter(|path| !is_source_file(path)) {
            if let Ok(Some(bytes)) = read_small_file(&self.base.join(path), LARGEST_SOURCE_MIB) {
                if encoding_rs::UTF_8.decode(&bytes).0.contains(word) {
                    return Some(path);
                }
            }
        }
        None
    }

    pub fn sources_that(&self, is_wanted: impl Fn(&SourceFile) -> bool) -> Vec<&SourceFile> {
        self.sources.iter().filter(|file| is_wanted(file)).collect()
    }

    pub fn in_language(&self, language: Language) -> impl Iterator<Item = &SourceFile> {
        self.sources
            .iter()
            .filter(move |file| file.language == language)
    }
}

/// Python's own folders hold other people's code, and so no solver.
fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    entry.depth() == 0 || !(is_clutter(name) || name == "__pycache__" || name == "site-packages")
}

fn walk(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(root).into_iter().filter_entry(is_wanted);
    for (count, entry) in entries.enumerate() {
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

/// The name of the file's language, if that is a well-known one that we do not build.
pub fn other_language(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    Some(match extension.as_str() {
        "c" => "C",
        "cs" => "C#",
        "dart" => "Dart",
        "go" => "Go",
        "groovy" => "Groovy",
        "hs" => "Haskell",
        "jl" => "Julia",
        "js" => "JavaScript",
        "kt" => "Kotlin",
        "lua" => "Lua",
        "m" => "MATLAB",
        "ml" => "OCaml",
        "php" => "PHP",
        "r" => "R",
        "rb" => "Ruby",
        "scala" => "Scala",
        "swift" => "Swift",
        "ts" => "TypeScript",
        _ => return None,
    })
}
