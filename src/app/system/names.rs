//! What a file's name says about it, and finding a name that is free.

use std::ffi::OsStr;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::check::Language;

/// The folder of a Rust starter that holds the library. It is hidden, since it has the answer in it.
pub const LIBRARY_FOLDER: &str = ".powermaze/library";
/// Where the starters of earlier releases have it.
const VISIBLE_LIBRARY_FOLDER: &str = "powermaze-library";

const ARCHIVES: [&str; 9] = ["zip", "tar", "gz", "tgz", "xz", "bz2", "zst", "7z", "rar"];
const PAPERWORK: [&str; 12] = [
    "csv", "tsv", "xlsx", "html", "json", "xml", "yml", "yaml", "md", "log", "ini", "db",
];

/// Text in the one form in which names are compared, Unicode's NFC. macOS unpacks a zip with its
/// names taken apart, so that `é` is `e` and an accent.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// What tools leave in a student's folder.
pub fn is_clutter(name: &OsStr) -> bool {
    is_hidden(name) || name == "target" || name == VISIBLE_LIBRARY_FOLDER
}

/// Whether the name ends in one of these, in upper or lower case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| found.eq_ignore_ascii_case(known))
}

/// The language of a source file, if it is one that we build.
pub fn language_of(path: &Path) -> Option<Language> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    // Editors and browsers add `.txt`.
    let (_, extension) = name
        .strip_suffix(".txt")
        .unwrap_or(&name)
        .rsplit_once('.')?;
    match extension {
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

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Whether the file's name says that it holds other files.
pub fn is_archive(path: &Path) -> bool {
    has_extension(path, &ARCHIVES)
}

/// Whether the file's name says that it is a list or a note, such as platforms and instructors leave
/// among submissions.
pub fn is_paperwork(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    has_extension(path, &PAPERWORK) || stem.eq_ignore_ascii_case("readme")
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

impl Language {
    /// The usual extension of its source files.
    pub(in crate::app) fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::Python => "py",
            _ => self.name(),
        }
    }
}
